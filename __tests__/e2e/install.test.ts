import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/cleanup.ts'
import { CODEX_VERSION, TARGET, TESTED_VERSION, tarballOf } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { writeFiles } from '../support/git.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'
import { Registry } from '../support/registry.ts'
import { tlsProxy } from '../support/tls-proxy.ts'

/** A package with Codex's layout and none of its bulk, for tests of the download alone. */
function smallPackage(version) {
  const folder = temporaryFolder()
  const layout = JSON.stringify({ entrypoint: 'bin/codex', resourcesDir: 'codex-resources', pathDir: 'codex-path' })
  writeFiles(join(folder, 'package'), {
    'package.json': JSON.stringify({ name: '@openai/codex', version }),
    'vendor/triple/codex-package.json': layout,
    'vendor/triple/bin/codex': version.repeat(1000),
  })
  execFileSync('tar', ['-czf', 'codex.tgz', 'package'], { cwd: folder })
  return join(folder, 'codex.tgz')
}

async function coldJob(...versions) {
  const job = await Job.start()
  const registry = await Registry.start()
  for (const version of versions) {
    registry.publish(version)
    registry.publish(`${version}-${TARGET}`, smallPackage(`${version}-${TARGET}`))
  }
  const tools = temporaryFolder()
  Object.assign(job.env, { npm_config_registry: registry.url, RUNNER_TOOL_CACHE: tools, PATH: process.env.PATH })
  const install = (version, env) =>
    job.step({ mode: 'setup', 'safety-strategy': 'unsafe', 'codex-version': version }, { env })
  return { job, registry, install, cache: join(tools, 'codex') }
}

test('a cold step installs the real Codex, retries a download that is cut, and the next step finds it', async () => {
  const { job, registry, cache } = await coldJob()
  registry.publish(`${CODEX_VERSION}-${TARGET}`, tarballOf(`${CODEX_VERSION}-${TARGET}`))
  registry.sabotage.push((response, bytes) => response.write(bytes.subarray(0, 10e6), () => response.destroy()))
  job.model.will(run('rg --count sample README.md'), say('One.'), say('Two.'))

  expectSuccess(await job.step({ prompt: 'Go.' }))
  expect(job.model.toolOutputs).toEqual(['1\n'])
  expect(registry.requests.filter((path) => path.endsWith('.tgz'))).toHaveLength(2)
  expect(readdirSync(cache)).toEqual([CODEX_VERSION])
  expect(existsSync(join(cache, CODEX_VERSION, TARGET, 'codex-resources/voice'))).toBe(false)
  expect(statSync(join(cache, CODEX_VERSION, TARGET)).mode & 0o777).toBe(0o755)

  registry.requests.length = 0
  expectSuccess(await job.step({ prompt: 'Go.' }))
  expect(registry.requests).toEqual([])
})

test('context is fetched while Codex downloads', async () => {
  const { job, registry } = await coldJob('0.150.0')
  job.github.issues.push({ number: 7, title: 'A bug', body: '' })
  // Were one to wait for the other, neither would ever be answered.
  const [downloading, fetching] = [Promise.withResolvers(), Promise.withResolvers()]
  registry.sabotage.push((response, bytes) => {
    downloading.resolve()
    fetching.promise.then(() => response.end(Buffer.alloc(bytes.length)))
  })
  job.github.intercept = (call) => call.endsWith('/comments') && downloading.promise.then(fetching.resolve)

  expectFailure(
    await job.step({ prompt: 'Go.', context: 'issue', number: 7, 'codex-version': '0.150.0' }),
    'install',
    'SHA-512',
  )
})

test('the tested release must match its built-in hash, whatever the registry says', async () => {
  const { install, cache } = await coldJob(TESTED_VERSION)

  expectFailure(await install(undefined), 'install', 'does not match its SHA-512 hash')
  expect(readdirSync(cache)).toEqual([])
})

test('a corrupt download of another release fails on its hash, and leaves nothing', async () => {
  const { registry, install, cache } = await coldJob('0.150.0')
  registry.sabotage.push((response, bytes) => response.end(Buffer.from(bytes).fill(0xff, 20, 60)))

  expectFailure(await install('0.150.0'), 'install', 'does not match its SHA-512 hash')
  expect(readdirSync(cache)).toEqual([])
})

test.each([
  ['^0.150.0', '0.150.2'],
  ['>=0.140', '0.151.0'],
  ['v0.150.0', '0.150.0'],
  ['latest', '0.150.2'],
])('codex-version %s installs %s', async (wanted, version) => {
  const { registry, install, cache } = await coldJob('0.150.0', '0.150.2', '0.151.0')
  registry.tags.latest = '0.150.2'

  const step = await install(wanted)

  expectSuccess(step)
  expect(step.outputs['codex-version']).toBe(version)
  expect(readFileSync(join(cache, version, TARGET, 'bin/codex'), 'utf8')).toContain(version)
})

test.each([
  ['0.120.x', 'from 0.133.0 up'],
  ['newest', 'matches no release'],
  ['0.999.0', 'Check `codex-version`'],
])('codex-version %s is refused', async (wanted, words) => {
  const { install } = await coldJob('0.120.0')

  expectFailure(await install(wanted), 'install', words)
})

test('a mirror from the user’s .npmrc works with its credentials, and the checkout’s .npmrc counts for nothing', async () => {
  const { job, registry, install } = await coldJob('0.150.0')
  registry.token = 'made-up-mirror-token'
  registry.tags.latest = '0.150.0'
  writeFiles(job.home, {
    '.npmrc': `registry=${registry.url}/\n${registry.url.slice('http:'.length)}/:_authToken=${registry.token}\n`,
  })
  job.write({ '.npmrc': 'registry=http://127.0.0.1:9/\n', 'package.json': '{}' })

  const step = await install('latest', { npm_config_registry: undefined })

  expectSuccess(step)
  expect(step.outputs['codex-version']).toBe('0.150.0')
})

test('a registry behind a proxy works', async () => {
  const { registry, install } = await coldJob('0.150.0')
  const proxy = await tlsProxy({
    'mirror.test': (request, response) => response.writeHead(302, { location: registry.url + request.url }).end(),
  })

  expectSuccess(await install('0.150.0', { ...proxy.env, npm_config_registry: 'https://mirror.test' }))
  expect(proxy.tunnels).toContain('mirror.test:443')
})

test('with no registry and no npm, the error names the variable', async () => {
  const { install } = await coldJob()

  expectFailure(
    await install('0.150.0', { npm_config_registry: undefined, PATH: '/nowhere' }),
    'install',
    'npm_config_registry',
  )
})

test('a tool cache that can’t be written is named as the cause', async () => {
  const { install } = await coldJob('0.150.0')

  expectFailure(await install('0.150.0', { RUNNER_TOOL_CACHE: '/dev/null/tools' }), 'install', 'RUNNER_TOOL_CACHE')
})

test('jobs side by side can fill one tool cache', async () => {
  const { install, cache } = await coldJob('0.150.0')

  for (const step of await Promise.all([1, 2, 3].map(() => install('0.150.0')))) expectSuccess(step)
  expect(readdirSync(cache)).toEqual(['0.150.0'])
})
