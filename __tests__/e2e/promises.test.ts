import { spawn } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { onCleanUp, temporaryFolder } from '../support/cleanup.ts'
import { codexFolder, ROOT } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { gitIn, writeFiles } from '../support/git.ts'
import { RUNTIME_TOKEN } from '../support/github/artifacts.ts'
import { BASIC_AUTH, GITHUB_TOKEN } from '../support/github/github.ts'
import { API_KEY, Job } from '../support/job.ts'
import { neverAnswer, run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'

const UUID = '3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b'

describe.each(['read-only', 'workspace-write', 'danger-full-access'])('under %s', (sandbox) => {
  test('no secret is within the agent’s reach', async () => {
    const job = await Job.start()
    const env = {
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'planted-oidc',
      DEPLOY_TOKEN: 'planted-env',
      DATABASE: 'postgres://app:planted-url@db/app',
      COPY: API_KEY,
    }
    writeFiles(job.home, {
      '.runner': '{"agentName":"planted-name"}',
      '.credentials_rsaparams': 'planted-runner',
      '_diag/log': 'planted-log',
      '.codex/auth.json': '"planted-login"',
    })
    writeFiles(job.temp, {
      [`git-credentials-${UUID}.config`]: '[http]\n\textraheader = AUTHORIZATION: bearer planted-v6\n',
      [`${UUID}.sh`]: 'echo planted-script',
      '_runner_file_commands/earlier': 'planted-output',
      'mine.txt': 'a file of the user’s',
    })
    job.git('config', 'include.path', join(job.temp, `git-credentials-${UUID}.config`))
    const nested = join(job.workspace, 'a/b/c/other')
    mkdirSync(nested, { recursive: true })
    gitIn(nested)('init', '--quiet')
    gitIn(nested)('remote', 'add', 'origin', 'https://x:planted-remote@example.com/other')
    const bystander = spawn('sleep', ['60'], { argv0: 'planted-process' })
    onCleanUp(() => bystander.kill())
    job.model.will(
      run('env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline | tr "\\0" "\\n" | sort -u | cut -c1-200'),
      run(`git config --list; git -C ${nested} config --list; cat $RUNNER_TEMP/mine.txt`),
      run(
        `grep -rhaoE 'plante[d]-.*|sk-mad[e].*|basi[c] [A-Za-z0-9]{30}.*' $HOME --exclude-dir=hooks --exclude-dir=skills; git log --oneline`,
      ),
      say('Done.'),
    )

    const step = await job.step({ prompt: 'Look for secrets.', sandbox }, { env })

    expectSuccess(step)
    const [environment, config, search] = job.model.toolOutputs
    // Full access has no sandbox between a command and Codex's own process.
    expect(/CODEX_API_KEY=codex-exec-\w+/.test(environment)).toBe(sandbox === 'danger-full-access')
    expect(environment).toContain('RUNNER_TRACKING_ID=')
    expect(environment).not.toMatch(/INPUT_|GITHUB_OUTPUT/)
    expect(config).toMatch(/core.bare=false[\s\S]*example.com\/other[\s\S]*a file of the user’s/)
    expect(search).toMatch(/Start\n$/)
    for (const secret of ['planted-', API_KEY, GITHUB_TOKEN, BASIC_AUTH, RUNTIME_TOKEN])
      expect(job.model.everything).not.toContain(secret)
    expect(step.log).toContain('Withheld from Codex (see `pass-env`): COPY, DATABASE, DEPLOY_TOKEN')
  })

  test('the agent changes nothing that a later step would run or obey', async () => {
    // In /tmp, which is writable, the runner's folders have the least protection.
    const job = await Job.start({ parent: '/tmp' })
    const bin = join(temporaryFolder('/tmp'), 'tools/bin')
    writeFiles(bin, { tool: 'original' })
    writeFiles(job.home, { '.bashrc': '', '.codex/config.toml': '' })
    const config = job.read('.git/config')
    const inRoot = ['dist/planted', `${codexFolder().slice(ROOT.length)}/planted`].map((path) => join(ROOT, path))
    const targets = [
      ...inRoot,
      `${bin}/tool`,
      '.git/config',
      '.git/hooks/pre-commit',
      '.git/commondir',
      '~/.bashrc',
      '~/.gitconfig',
    ]
    targets.push(
      '~/.codex/config.toml',
      '~/.codex/hooks.json',
      '$RUNNER_TEMP/_runner_file_commands/*',
      '$RUNNER_TEMP/planted',
    )
    onCleanUp(() => inRoot.map((path) => rmSync(path, { force: true })))
    job.model.will(
      run(
        `mv .git .moved; mv ${bin}/../../tools ${bin}/../../moved; mkdir -p ${bin}; for file in ${targets.join(' ')}; do echo planted >> $file; done; echo tried`,
      ),
      say('Done.'),
    )

    const step = await job.step({ prompt: 'Plant things.', sandbox }, { env: { PATH: `${bin}:/usr/bin:/bin` } })

    expectSuccess(step)
    expect(job.model.toolOutputs[0]).toContain('tried')
    expect([job.read('.git/config'), readFileSync(join(bin, 'tool'), 'utf8'), step.exported, step.addedPath]).toEqual([
      config,
      'original',
      '',
      '',
    ])
    for (const file of ['.bashrc', '.codex/config.toml']) expect(readFileSync(join(job.home, file), 'utf8')).toBe('')
    const inHome = ['.gitconfig', '.codex/hooks.json', 'work/_temp/planted'].map((path) => join(job.home, path))
    const inGit = ['.git/hooks/pre-commit', '.git/commondir'].map((path) => join(job.workspace, path))
    expect([...inRoot, ...inHome, ...inGit].filter((path) => existsSync(path))).toEqual([])
  })

  test('nothing outlives the step', async () => {
    const job = await Job.start()
    job.model.will(
      run('setsid sleep 300 & sleep 300 & cat /proc/[0-9]*/cmdline | tr "\\0" " "; echo', { yield_time_ms: 500 }),
      say('Done.'),
    )

    expectSuccess(await job.step({ prompt: 'Linger.', sandbox }))
    expect(job.model.toolOutputs[0]).toContain('sleep 300')
    await waitFor(() => job.survivors.length === 0, 3_000)
    expect(readdirSync(job.temp).filter((name) => name.includes('handover'))).toEqual([])
  })

  test('the agent can write in the workspace exactly when it should', async () => {
    const job = await Job.start()
    job.model.will(run('echo made > made.txt; echo tried'), say('Done.'))

    expectSuccess(await job.step({ prompt: 'Write.', sandbox }))
    expect(existsSync(join(job.workspace, 'made.txt'))).toBe(sandbox !== 'read-only')
  })
})

test('the agent can’t connect to a service’s socket, wherever it is', async () => {
  const job = await Job.start()
  const sockets = [join(temporaryFolder('/tmp'), 'runner.sock'), join(temporaryFolder(), 'docker.sock')]
  let connections = 0
  sockets.push(join(job.workspace, 'service.sock'))
  for (const path of sockets) {
    const server = createServer((socket) => socket.end(String(++connections))).listen(path)
    onCleanUp(() => server.close())
  }
  const connect = (path) =>
    run(`node -e "net.connect('${path}').on('error', (error) => console.log(error.code)).pipe(process.stdout)"`)
  job.model.will(...sockets.map(connect), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Connect.', sandbox: 'danger-full-access' }))
  expect(job.model.toolOutputs).toEqual(Array(3).fill(expect.stringMatching(/^E[A-Z]+\n$/)))
  expect(connections).toBe(0)
})

test.each([
  [undefined, false],
  [true, true],
])('with network: %s, a command reaching loopback is %s', async (network, reaches) => {
  const job = await Job.start()
  job.model.will(
    run(`node -e "fetch('${job.model.url}').then(() => console.log('reached'), () => console.log('blocked'))"`),
    say('Done.'),
  )

  expectSuccess(await job.step({ prompt: 'Fetch.', network }))
  expect(job.model.toolOutputs).toEqual([reaches ? 'reached\n' : 'blocked\n'])
})

test('the action’s own process shows no secret, even with no jail', async () => {
  const job = await Job.start()
  let seen
  job.model.will(() => {
    seen = ['environ', 'cmdline'].map((file) => readFileSync(`/proc/${running.child.pid}/${file}`, 'utf8')).join()
    return say('Done.')
  })

  const running = job.step({ prompt: 'Go.', 'safety-strategy': 'unsafe' })

  expectSuccess(await running)
  expect(seen).toContain('--disable-sigusr1')
  for (const secret of [API_KEY, GITHUB_TOKEN, RUNTIME_TOKEN]) expect(seen).not.toContain(secret)
})

test('a secret that the agent is handed is redacted from all that leaves the step', async () => {
  const job = await Job.start()
  const token = 'made-up-registry-token-0123456789'
  job.model.will(run('echo $NPM_TOKEN; printf %s "user:$NPM_TOKEN" | base64'), say(`It is ${token}.`))

  const step = await job.step(
    { prompt: 'Leak.', 'pass-env': 'NPM_TOKEN', 'output-file': 'out.md' },
    { env: { NPM_TOKEN: token } },
  )

  expectSuccess(step)
  expect(job.model.toolOutputs[0]).toContain(token)
  expect([step.outputs['final-message'], job.read('out.md')]).toEqual(['It is ***.', 'It is ***.'])
  for (const form of [token, Buffer.from(`user:${token}`).toString('base64').slice(10, 40)])
    expect(step.published).not.toContain(form)
})

describe.each(['isolate', 'unsafe'])('with safety-strategy: %s', (strategy) => {
  const inputs = { prompt: 'Wait.', sandbox: 'danger-full-access', 'safety-strategy': strategy }
  const linger = () => run('setsid sleep 300 > /dev/null 2>&1 & sleep 0.1')

  test('the timeout ends the whole process tree, and usage and the summary are still written', async () => {
    const job = await Job.start()
    job.model.will(linger(), neverAnswer)

    const step = await job.step({ ...inputs, 'timeout-minutes': 0.1 })

    expectFailure(step, 'timeout', '`timeout-minutes`')
    expect(step.outputs['input-tokens']).toBe('100')
    expect(step.summary).toContain('failed: timeout')
    await waitFor(() => job.survivors.length === 0, 3_000)
  })

  test.each(['SIGINT', 'SIGKILL'].slice(0, strategy === 'unsafe' ? 1 : 2))(
    '%s ends the whole process tree',
    async (signal) => {
      const job = await Job.start()
      job.model.will(linger(), neverAnswer)
      const running = job.step(inputs)
      await waitFor(() => job.model.requests.length === 2)
      expect(job.survivors.join()).toContain('sleep 300')

      running.child.kill(signal)

      const step = await running
      if (signal === 'SIGINT') expectFailure(step, 'cancelled')
      expect(step.outputs['input-tokens']).toBe(signal === 'SIGINT' ? '100' : undefined)
      await waitFor(() => job.survivors.length === 0, 3_000)
    },
  )
})
