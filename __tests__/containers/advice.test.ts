import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { NPM_TOKEN } from '../support/fix.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'
import { Container } from './container.ts'

const AS_NOBODY = { prompt: 'Go.', 'safety-strategy': 'unprivileged-user', 'codex-user': 'nobody', network: true }

async function start(kind = 'a default container') {
  const job = await Job.start()
  return { job, container: await Container.start(job, kind) }
}

const waysIn = (step) => step.errors[0].match(/^\d\. .*/gm)
const settingsIn = (way) => Object.fromEntries([...way.matchAll(/`([\w-]+): ([\w-]+)`/g)].map(([, ...pair]) => pair))

test.each([
  ['a default container', [/seccomp=unconfined/, /unprivileged-user/, /danger-full-access/]],
  ['a pod with the default seccomp profile', [/seccompProfile/, /danger-full-access/]],
])('in %s the error offers the safest way first, and each setting that it offers works', async (kind, ways) => {
  const { job, container } = await start(kind)
  const env = container.isPod ? { KUBERNETES_SERVICE_HOST: '192.0.2.1' } : {}

  const step = await container.step({ prompt: 'Go.' }, { env })

  expectFailure(step, 'sandbox')
  expect(job.model.requests).toEqual([])
  expect(waysIn(step)).toEqual(ways.map((words) => expect.stringMatching(words)))
  for (const way of waysIn(step).slice(1)) {
    job.model.will(run('echo ok > made; cat made'), say('Done.'))
    expectSuccess(await container.step({ prompt: 'Go.', ...settingsIn(way) }))
    expect(job.model.toolOutputs.at(-1)).toBe('ok\n')
  }
})

test.each([
  ['github-hosted', /no `container:`/],
  ['self-hosted', /seccomp=unconfined.*apparmor_restrict_unprivileged_userns=0` as root on the host/],
])('on a %s Ubuntu that blocks user namespaces, the options alone are not offered', async (runner, words) => {
  const { container } = await start()
  container.runAsHost('cd /proc/sys; mount -t tmpfs none kernel; echo 1 > kernel/apparmor_restrict_unprivileged_userns')

  const step = await container.step({ prompt: 'Go.' }, { env: { RUNNER_ENVIRONMENT: runner } })

  expect(waysIn(step)[0]).toMatch(words)
})

const SOCKET = `node -e "net.createServer().listen('/run/docker.sock', () => process.exit())"`

test.each([
  ['no `network: true`', ':', { network: undefined }, 'set `network: true`'],
  ['a list of hosts', ':', { network: 'example.com' }, 'set `network: true`'],
  ['`--approve-for-me`', ':', { 'codex-args': '--approve-for-me' }, 'Remove `permission-profile`'],
  ['`mode: setup`', ':', { mode: 'setup', prompt: undefined, network: undefined }, 'needs the jail'],
  ['an account that is missing', ':', { 'codex-user': 'codex' }, 'no such account'],
  ['root', ':', { 'codex-user': 'root' }, 'that is root'],
  ['a new account that got the runner’s id', 'useradd -u 1001 codex', { 'codex-user': 'codex' }, 'can write to'],
  ['an account with sudo', 'echo "nobody ALL=(ALL) NOPASSWD: /bin/sh" > /etc/sudoers', {}, 'it has sudo'],
  ['an account that runs a service', 'setpriv --reuid nobody sleep 300 > /dev/null 2>&1 &', {}, 'other processes'],
  [
    'a token in Codex’s config',
    `mkdir "$JOB_HOME/.codex"; echo 'token = "${NPM_TOKEN}"' > "$JOB_HOME/.codex/a.config.toml"`,
    {},
    'a.config.toml',
  ],
  ['a Docker socket that is open to all', `/__e/node24/bin/${SOCKET}; chmod 666 /run/docker.sock`, {}, 'docker.sock'],
])('with no jail, %s is refused before any model call, and leaves all as it was', async (_, setUp, inputs, words) => {
  const { job, container } = await start()
  container.run(`export OPENSSL_CONF=/dev/null JOB_HOME=${job.home}; ${setUp}`)
  const state = () => container.run('find . /__t/go/bin -mindepth 1 -printf "%p %U %m %s\\n"; stat -c %a /__t')
  const [before, running] = [state(), container.survivors]

  expectFailure(await container.step({ ...AS_NOBODY, ...inputs }), 'sandbox', words)
  expect([job.model.requests, state(), container.survivors]).toEqual([[], before, running])
})

test('with no jail, a second step resumes the thread, with the user’s config', async () => {
  const { job, container } = await start()
  container.run(`mkdir ${job.home}/.codex; echo 'model = "gpt-5.5"' > ${job.home}/.codex/config.toml`)
  job.model.will(say('FIRST'), say('Second.'))

  expectSuccess(await container.step(AS_NOBODY))
  expectSuccess(await container.step({ ...AS_NOBODY, resume: 'last' }))
  expect(job.model.requests.at(-1).body.model).toBe('gpt-5.5')
  expect(JSON.stringify(job.model.requests.at(-1).body)).toContain('FIRST')
})

test('in a pod, `mode: setup` gives a `codex` that runs commands', async () => {
  const { job, container } = await start('a pod')
  job.model.will(run('echo ok'), say('Done.'))
  const step = await container.step({ mode: 'setup' })
  expectSuccess(step)

  job.entry = [`${step.addedPath}/codex`, 'exec', 'Go.']
  const script = await container.step({ mode: 'publish', 'github-token': undefined })

  expect([script.exitCode, job.model.toolOutputs]).toEqual([0, ['ok\n']])
})

test('in a pod, a hook that signals the action opens no debugger on it', async () => {
  const { job, container } = await start('a pod')
  const signal = `kill -USR1 $(grep -l 'dist/index.j[s]' /proc/[0-9]*/cmdline | cut -d / -f 3) && touch signalled`
  const server = `-c mcp_servers.a.command=sh -c ${JSON.stringify(`mcp_servers.a.args=['-c', """${signal}"""]`)}`
  job.model.will(run('sleep 0.5'), say('Done.'))

  const step = await container.step({ prompt: 'Go.', 'codex-args': server })

  expectSuccess(step)
  expect(job.read('signalled')).toBe('')
  expect(step.log).not.toContain('Debugger listening')
})
