import { execFile, execFileSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { INPUTS } from '../../src/inputs/names.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { CODEX_VERSION, ROOT, TOOL_CACHE } from '../support/codex.ts'
import { gitIn } from '../support/git.ts'
import { GITHUB_TOKEN } from '../support/github/github.ts'
import { withHistory } from '../support/history.ts'
import { API_KEY, Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'

const BIN = join(ROOT, 'dist/cli.js')

function onLaptop(job, bin, args, env = {}) {
  const options = {
    cwd: job.workspace,
    env: { PATH: process.env.PATH, HOME: job.home, RUNNER_TOOL_CACHE: TOOL_CACHE, OPENAI_API_KEY: API_KEY, ...env },
  }
  const usual = ['--responses-api-endpoint', job.model.endpoint, '--codex-version', CODEX_VERSION]
  return promisify(execFile)(bin, [...args, ...usual], options).catch((failure) => failure)
}

test.each([
  [
    'npm pack',
    (folder) => join(folder, execFileSync('npm', ['pack', '--silent', ROOT], { cwd: folder, encoding: 'utf8' }).trim()),
  ],
  [
    'a git URL',
    (folder) => {
      for (const name of ['action.yml', 'package.json', 'package-lock.json', 'dist'])
        cpSync(join(ROOT, name), join(folder, name), { recursive: true })
      for (const command of ['init', 'add .', 'commit -m Release']) gitIn(folder)(...command.split(' '))
      return `git+file://${folder}`
    },
  ],
])('installed from %s, the command runs one step and prints its final message', async (_, source) => {
  const prefix = temporaryFolder()
  execFileSync('npm', [
    'install',
    '--silent',
    '--offline',
    '--global',
    '--prefix',
    prefix,
    '--cache',
    join(prefix, 'cache'),
    source(temporaryFolder()),
  ])
  const job = await Job.start()
  job.model.will(run('echo ::looked; env'), say('The answer.'))

  const { stdout, stderr } = await onLaptop(job, join(prefix, 'bin/codex-exec-action'), [
    '--prompt',
    'Go.',
    '--codex-args',
    '--ephemeral',
    '--comment=true',
  ])

  expect(stdout).toBe('The answer.\n')
  expect(stderr).toContain('▸ $ echo ::looked; env (exit 0)')
  expect(stderr + job.model.everything).not.toContain(API_KEY)
  expect(stderr).not.toContain('sudo')
})

test('--help lists every input, and a mistake is an error', async () => {
  const job = await Job.start()

  const { stdout } = await onLaptop(job, BIN, ['--help'])
  expect(stdout.match(/(?<=^ {2}--)\S+/gm)).toEqual([...INPUTS])
  expect(await onLaptop(job, BIN, ['--promt', 'x'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no flag --promt'),
  })
  expect(await onLaptop(job, BIN, [])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Error: Set `prompt`'),
  })
})

test('a review and a fix can be tried, and nothing is posted or uploaded', async () => {
  const job = await Job.start()
  job.git('remote', 'add', 'origin', 'git@github.com:acme/widgets.git')
  job.github.repository.commit('feature', { 'new.js': 'code\n' })
  job.github.openPull({ head: 'feature' })
  job.model.will(say('{"summary":"Fine.","findings":[],"fixed":[]}'), run('echo fixed > README.md'), say('Fix it'))
  const env = {
    GH_TOKEN: GITHUB_TOKEN,
    GITHUB_API_URL: job.github.url,
    GITHUB_SERVER_URL: job.github.serverUrl,
    TMPDIR: temporaryFolder(),
  }

  expect((await onLaptop(job, BIN, ['--mode', 'review', '--number', '1'], env)).stdout).toContain('"Fine."')
  expect(
    (await onLaptop(job, BIN, ['--mode', 'generate-fix', '--prompt', 'Fix.', '--verify', 'grep fixed README.md'], env))
      .stderr,
  ).toContain('codex.patch')
  expect(job.github.calls.filter((call) => !/^GET|graphql$|upload-pack$/.test(call))).toEqual([])
})

test('--pass-env hands over GH_TOKEN, and a run that fails keeps its events', async () => {
  const job = await Job.start()
  job.model.will(run('echo $GH_TOKEN'), [])

  const { stderr } = await onLaptop(job, BIN, ['--prompt', 'Go.', '--pass-env', 'GH_TOKEN'], {
    GH_TOKEN: GITHUB_TOKEN,
    TMPDIR: temporaryFolder(),
  })

  expect(job.model.toolOutputs).toEqual([`${GITHUB_TOKEN}\n`])
  expect(readFileSync(/^Kept: (.*)/m.exec(stderr)[1], 'utf8')).toContain('turn.completed')
})

test('it prints release notes, and neither writes a release nor hands over', async () => {
  const job = await withHistory(['Old', 'v1.0.0'], ['New'])
  job.git('remote', 'add', 'origin', 'https://github.com/acme/widgets.git')
  job.model.will(say('Notes.'))

  const args = ['--mode', 'release-notes', '--release', 'true', '--handover', 'true']
  const { stdout, code } = await onLaptop(job, BIN, args, { GH_TOKEN: GITHUB_TOKEN, GITHUB_API_URL: job.github.url })

  expect([stdout, code]).toEqual(['Notes.\n', undefined])
  expect(job.github.calls.filter((call) => !call.startsWith('GET '))).toEqual([])
})
