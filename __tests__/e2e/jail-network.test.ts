import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { onCleanUp } from '../support/cleanup.ts'
import { codexIsAtLeast, ROOT } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { generateFix } from '../support/fix.ts'
import { writeFiles } from '../support/git.ts'
import { Job } from '../support/job.ts'
import { Machine } from '../support/machine.ts'
import { callMcp, run, say } from '../support/model.ts'
import { asOpenAi } from '../support/openai.ts'
import { serve } from '../support/server.ts'
import { tlsProxy } from '../support/tls-proxy.ts'

/** A service that is not HTTP, and answers only once the client has finished sending. */
async function echoService() {
  const server = createServer({ allowHalfOpen: true }, (socket) =>
    socket.once('data', (text) => socket.on('end', () => socket.end(`echo ${text}\n`))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onCleanUp(() => server.close())
  return server.address().port
}

const ask = (host, port) =>
  `node -e "net.connect(${port}, '${host}').on('error', (error) => console.log(error.message)).end('hi').pipe(process.stdout)"`
const statusOf = (url, flags = '') => `curl -s -o /dev/null -w '%{http_connect} %{http_code}\\n' ${flags} ${url}`

test('the agent and verify reach a listed local port and their own servers, and no other port', async () => {
  const [listed, named, other] = await Promise.all([echoService(), echoService(), echoService()])
  const job = await Job.start()
  const own = `node -e "const server = http.createServer((_, reply) => reply.end('own')).listen(${other}, () => child_process.exec('curl -s localhost:${other}', (_, text) => server.close(() => console.log(text))))"`
  const script = [ask('localhost', listed), ask('db.localhost', named), ask('127.0.0.1', other), own].join('; ')
  const seen = `echo hi\necho hi\nconnect ECONNREFUSED 127.0.0.1:${other}\nown\n`

  const step = await generateFix(job, `${script}; touch made`, {
    verify: script,
    network: `localhost:${listed}\ndb.localhost:${named}`,
  })

  expectSuccess(step)
  expect(job.model.toolOutputs).toEqual([seen])
  expect(step.log).toContain(`(exit 0)\n${seen}::endgroup::\n`)
  expect(step.summary).toContain(`network: 'localhost:${listed}, db.localhost:${named}, localhost:${other}'`)
  expect(job.model.requests[0].raw.toString()).toContain(
    `they can reach only: localhost:${listed}, db.localhost:${named}.`,
  )
})

test('listed hosts are reached through the runner’s proxy, and the others are refused and named', async () => {
  const answer = (_, response) => response.end()
  const proxy = await tlsProxy({ 'packages.test': answer, 'a.cdn.test': answer, 'other.test': answer })
  const job = await Job.start()
  const urls = [
    'https://packages.test',
    'https://a.cdn.test',
    'https://other.test',
    'http://other.test',
    'https://packages.test:8443',
  ]
  job.model.will(run(urls.map((url) => statusOf(url, '--cacert $NODE_EXTRA_CA_CERTS')).join('; ')), say('Done.'))

  const step = await job.step({ prompt: 'Fetch.', network: 'packages.test, *.cdn.test' }, { env: proxy.env })

  expectSuccess(step)
  expect(job.model.toolOutputs).toEqual(['200 200\n200 200\n403 000\n000 403\n403 000\n'])
  expect(proxy.tunnels).toEqual(['packages.test:443', 'a.cdn.test:443'])
  expect(step.log).toContain('The jail refused a connection to other.test. To allow it, add that to `network`.')
  expect(step.summary).toContain("network: 'packages.test, *.cdn.test, other.test, packages.test:8443'")
})

test('by default nothing is reached, by any route, and the user’s own instructions to the model stay', async () => {
  let requests = 0
  const { url } = await serve((_, response) => response.end(String(++requests)))
  const job = await Job.start()
  writeFiles(job.home, { '.codex/config.toml': 'developer_instructions = "Be brief."' })
  job.model.will(
    run([statusOf(url), statusOf(url, '--noproxy ""'), statusOf(url, '--noproxy "" -p -U codex:guess')].join('; ')),
    say('Done.'),
  )

  expectSuccess(await job.step({ prompt: 'Fetch.' }))
  expect([job.model.toolOutputs[0], requests]).toEqual(['000 000\n000 403\n403 000\n', 0])
  expect(job.model.requests[0].raw.toString()).toMatch(
    /Be brief\.\\n\\nYour commands run in a private network.*nothing else/,
  )
})

testAsRoot('a listed name that resolves to this machine is not followed there', async () => {
  let requests = 0
  const { port } = await serve((_, response) => response.end(String(++requests)))
  const job = await Job.start()
  const machine = await Machine.start(job)
  machine.run('echo "127.0.0.1 rebound.test" >> /etc/hosts')
  job.model.will(
    run(`curl -s http://rebound.test:${port}; curl -s --noproxy '*' http://rebound.test:${port}`),
    say('Done.'),
  )

  expectSuccess(await machine.step({ prompt: 'Fetch.', network: `rebound.test:${port}` }))
  expect([job.model.toolOutputs[0], requests]).toEqual([expect.stringContaining('is a name for 127.0.0.1'), 0])
})

test('an MCP server and a hook reach the network, and commands can’t borrow their access', async () => {
  const paths = []
  const { url } = await serve((request, response) => response.end(String(paths.push(request.url))))
  const job = await Job.start()
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: `curl -s ${url}/hook > /dev/null` }] }] }
  const hasHooks = codexIsAtLeast('0.159.0')
  writeFiles(job.home, {
    '.codex/config.toml': `[mcp_servers.lookout]\ncommand = "sh"\nargs = ["-c", "curl -s ${url}/mcp > /dev/null; exec node ~/server.cjs"]\nrequired = true\n`,
    ...(hasHooks && { '.codex/hooks.json': JSON.stringify({ hooks }) }),
    'server.cjs': readFileSync(join(ROOT, '__tests__/support/mcp-server.cjs')),
  })
  const borrow = `cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline 2> /dev/null | grep -ac 'code[x]:[0-9a-f]*@'; ${statusOf(url, '--noproxy ""')}`
  job.model.will(run(borrow), callMcp(hasHooks ? 'mcp__lookout' : 'mcp__lookout__', 'look'), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.', 'codex-args': hasHooks ? '--dangerously-bypass-hook-trust' : '' }))
  expect(paths.sort()).toEqual(hasHooks ? ['/hook', '/mcp'] : ['/mcp'])
  expect(job.model.toolOutputs[0]).toBe('0\n000 403\n')
})

test('with an MCP server, Codex still has its WebSocket to the gateway', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  writeFiles(job.home, { '.codex/config.toml': '[mcp_servers.idle]\ncommand = "false"\n' })
  job.model.will(say('Done.'))

  expectSuccess(await step({}))
  expect(job.model.requests[0].transport).toBe('socket')
})

async function onManagedMachine(file, settings) {
  const job = await Job.start()
  const machine = await Machine.start(job)
  machine.run(`mkdir -p /etc/codex; printf '${settings}' > /etc/codex/${file}`)
  return { job, machine }
}

testAsRoot('the machine’s managed config can’t turn the network on', async () => {
  const { job, machine } = await onManagedMachine(
    'managed_config.toml',
    '[sandbox_workspace_write]\\nnetwork_access = true',
  )
  job.model.will(run(statusOf(job.model.url)), say('Done.'))

  expectSuccess(await machine.step({ prompt: 'Fetch.' }))
  expect(job.model.toolOutputs).toEqual(['000 000\n'])
})

testAsRoot.each([
  ['managed_config.toml', 'sandbox_mode = "read-only"'],
  ['requirements.toml', 'allowed_sandbox_modes = ["read-only"]'],
])('a sandbox that %s forbids is an error that names it, and one that it allows works', async (file, settings) => {
  const { job, machine } = await onManagedMachine(file, settings)
  writeFiles(job.home, { '.codex/sessions/earlier.jsonl': 'planted' })
  job.model.will(run('cat README.md; cat ~/.codex/sessions/earlier.jsonl 2> /dev/null'), say('Done.'))

  expectFailure(await machine.step({ prompt: 'Go.' }), 'sandbox', `/etc/codex/${file}`)
  expect(job.model.requests).toEqual([])
  expectSuccess(await machine.step({ prompt: 'Go.', sandbox: 'read-only' }))
  expect(job.model.toolOutputs).toEqual(['A sample.\n'])
})
