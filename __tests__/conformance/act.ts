import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect } from '@jest/globals'
import { parse } from 'yaml'
import { onCleanUp, temporaryFolder } from '../support/cleanup.ts'
import { ROOT, TARGET, TESTED_VERSION, tarballOf } from '../support/codex.ts'
import { RUNTIME_TOKEN } from '../support/github/artifacts.ts'
import { GITHUB_TOKEN, REPOSITORY } from '../support/github/github.ts'
import { API_KEY } from '../support/job.ts'
import { Registry } from '../support/registry.ts'
import { tlsProxy } from '../support/tls-proxy.ts'

// The recording is that of `npm test` alone, and is being read.
delete process.env.TRAFFIC_FILE

/** act opens a socket to the outside as it starts, and runs the steps on this machine, `drop-sudo` included. */
function requireIsolation() {
  const isOffline = Object.values(networkInterfaces()).every((addresses) => addresses.every(({ internal }) => internal))
  if (!isOffline || process.getuid() !== 0)
    throw new Error('act may start only as root and with no network but loopback. Run `npm run conformance` as root.')
}

/** Only what a user's runner downloads and needs: no node_modules, and no source. */
function publishAction() {
  const folder = temporaryFolder()
  for (const name of ['action.yml', 'dist']) cpSync(join(ROOT, name), join(folder, name), { recursive: true })
  return folder
}

const each = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])

/**
 * Runs a file of examples/ under act, on `job`'s event and stand-ins. Each job's token has just the permissions that
 * the file gives it. Resolves to the log, and the result of each job that ran.
 */
export async function runExample(name, job, { actor = 'maintainer', packagesAt = () => ({}) } = {}) {
  requireIsolation()
  const { github, model, env } = job
  const file = join(ROOT, 'examples', name)
  const workflow = parse(readFileSync(file, 'utf8'))
  if (!(env.GITHUB_EVENT_NAME in workflow.on)) throw new Error(`${name} does not run on ${env.GITHUB_EVENT_NAME}.`)

  const proxy = await tlsProxy({ 'api.openai.com': (request, response) => model.handle(request, response) })
  // The tool cache starts empty, as on a hosted runner.
  const registry = await Registry.start()
  registry.publish(`${TESTED_VERSION}-${TARGET}`, tarballOf(`${TESTED_VERSION}-${TARGET}`))
  registry.others = packagesAt(registry.url)
  const eventFile = join(job.temp, 'event.json')
  const repository = { full_name: REPOSITORY, default_branch: 'main' }
  writeFileSync(eventFile, JSON.stringify({ repository, sender: { login: actor, type: 'User' }, ...job.event }))

  const args = [
    env.GITHUB_EVENT_NAME,
    ...['--workflows', file, '--eventpath', eventFile, '--actor', actor, '--json'],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ...['--no-cache-server', '--no-skip-checkout'],
    ...each('--local-repository', {
      'OWNER/codex-exec-action@v1': publishAction(),
      'actions/checkout@v7': join(ROOT, '__tests__/conformance/checkout'),
    }),
    ...each('--secret', { GITHUB_TOKEN, OPENAI_API_KEY: API_KEY }),
    ...each('--env', {
      ...proxy.env,
      NO_PROXY: '127.0.0.1,github.localhost',
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_REF: env.GITHUB_REF,
      SHA_REF: env.GITHUB_SHA,
      // act's own artifact server does not work with today's client.
      ACTIONS_RESULTS_URL: `${github.url}/`,
      ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
      npm_config_registry: registry.url,
      npm_config_audit: false,
      npm_config_update_notifier: false,
    }),
  ]
  const act = spawn('act', args, {
    cwd: job.workspace,
    env: { PATH: process.env.PATH, HOME: job.home, ACT_DISABLE_VERSION_CHECK: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  onCleanUp(() => act.kill('SIGKILL'))

  const lines = []
  const jobs = {}
  for (const stream of [act.stdout, act.stderr]) {
    createInterface(stream).on('line', (line) => {
      const { msg = line, jobID, jobResult, step } = line.startsWith('{') ? JSON.parse(line) : {}
      lines.push(msg.trimEnd())
      if (step) github.permissions = workflow.jobs[jobID].permissions
      if (jobResult && jobResult !== 'skipped') jobs[jobID] = jobResult
    })
  }
  const [exitCode] = await once(act, 'close')
  return { exitCode, jobs, log: lines.join('\n') }
}

/** The workflow passed, and exactly these jobs ran. The log is in the message, since it says why not. */
export function expectPassed({ exitCode, jobs, log }, ...names) {
  if (exitCode !== 0) throw new Error(`The workflow failed:\n${log.slice(-6000)}`)
  expect(jobs).toEqual(Object.fromEntries(names.map((name) => [name, 'success'])))
}
