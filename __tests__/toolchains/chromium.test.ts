import { testAsRoot } from '../support/as-root.ts'
import { expectToWork, startRunner } from './runner.ts'

testAsRoot('headless Chromium, with its own sandbox on, runs a page from a local server', async () => {
  const runner = await startRunner({
    'index.html': '<body><script>document.body.textContent = "sum is " + (2 + 3)</script>',
    'render.mjs': `
import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'

const server = createServer((_, response) => {
  response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync('index.html'))
}).listen(0, () => {
  const quiet = ['--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync']
  const args = ['--headless', '--disable-gpu', ...quiet, '--dump-dom', 'http://localhost:' + server.address().port]
  spawn('chromium', args, { stdio: 'inherit', timeout: 60000 }).on('exit', (code) => process.exit(code ?? 1))
})`,
  })

  await expectToWork(runner, 'node render.mjs', ['<body>sum is 5'])
})
