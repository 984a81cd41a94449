import { execFile, execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { INPUTS } from '../../src/inputs/names.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { CODEX_VERSION, ROOT, TOOL_CACHE } from '../support/codex.ts'
import { gitIn } from '../support/git.ts'
import { GITHUB_TOKEN } from '../support/github/github.ts'
import { API_KEY, Job } from '../support/job.ts'
import { neverAnswer, note, run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'
import { onIssue, triaged } from '../support/triage.ts'

const BIN = join(ROOT, 'dist/cli.js')

const FINDING = {
  path: 'lib/sum.js',
  start_line: null,
  line: 1,
  quote: 'return a - b',
  severity: 'high',
  title: 'It subtracts',
  body: 'The `base` of this step is wrong.',
  suggestion: 'return a + b',
}
const reviewed = (...findings) => say(JSON.stringify({ summary: 'Read.', findings, fixed: [] }))
const writesTo = ({ github }) => [
  ...github.calls.filter((call) => !/^GET|graphql$|upload-pack$/.test(call)),
  ...github.comments,
  ...github.reviewComments,
]

/** Resolves to `stdout`, `stderr` and `code`, and has the `child`. Without `input`, standard input is an idle pipe. */
function onLaptop(job, args, { env = {}, folder = '', input, bin = [BIN] } = {}) {
  const usual = ['--responses-api-endpoint', job.model.endpoint, '--codex-version', CODEX_VERSION]
  const [program, ...words] = typeof bin === 'function' ? bin([BIN, ...args, ...usual]) : [...bin, ...args, ...usual]
  const running = promisify(execFile)(program, words, {
    cwd: join(job.workspace, folder),
    env: {
      PATH: process.env.PATH,
      HOME: job.home,
      TMPDIR: temporaryFolder(),
      RUNNER_TOOL_CACHE: TOOL_CACHE,
      OPENAI_API_KEY: API_KEY,
      GITHUB_API_URL: job.github.url,
      GITHUB_SERVER_URL: job.github.serverUrl,
      ...env,
    },
  })
  const { child } = running
  if (input !== undefined) child.stdin.end(input)
  const settled = running.then(
    (output) => ({ ...output, code: 0 }),
    ({ stdout, stderr, code }) => ({ stdout, stderr, code }),
  )
  return Object.assign(settled, { child })
}

/** A repository of a person's own, with no remote. */
async function withOwnRepository(files) {
  const job = await Job.start({ checkout: false })
  job.git('init', '--initial-branch=main')
  job.commit = (message, files) => {
    job.write(files)
    job.git('add', '.')
    job.git('commit', '--allow-empty', '-m', message)
  }
  job.commit('Start', files)
  return job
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

  const { stdout, stderr } = await onLaptop(job, ['--prompt', 'Go.', '--codex-args', '--ephemeral', '--comment=true'], {
    bin: [join(prefix, 'bin/codex-exec-action')],
  })

  expect(stdout).toBe('The answer.\n')
  expect(stderr).toContain('▸ $ echo ::looked; env (exit 0)')
  expect(stderr + job.model.everything).not.toContain(API_KEY)
  expect(stderr).not.toContain('sudo')
})

test('--help is short, --help-all has every flag, and a mistake is told in flags', async () => {
  const job = await Job.start()
  const [help, all, version, typo, mistakes, noPrompt] = await Promise.all([
    onLaptop(job, ['--help']),
    onLaptop(job, ['--help-all']),
    onLaptop(job, ['--version']),
    onLaptop(job, ['--promt', 'x']),
    onLaptop(job, ['--prompt', 'x', '--sandbox', 'this step', '--verify', 'x'], { env: { OPENAI_API_KEY: '' } }),
    onLaptop(job, [], { input: '' }),
  ])

  expect(help.stdout.split('\n').length).toBeLessThan(30)
  expect(INPUTS.filter((name) => !new RegExp(`--${name}[,.\n]`).test(all.stdout))).toEqual([])
  expect(version.stdout).toBe(`${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}\n`)
  expect(typo).toMatchObject({ code: 2, stderr: 'Error: There is no flag --promt. Did you mean --prompt?\n' })
  expect(noPrompt).toMatchObject({ code: 2, stderr: expect.stringContaining('Give --prompt') })
  expect([mistakes.code, ...mistakes.stderr.trim().split('\n')]).toEqual([
    2,
    'Error: The flags have 3 mistakes:',
    '- There is no API key and no Codex login. Set OPENAI_API_KEY, or run `codex login`.',
    expect.stringContaining('- --sandbox is "this step", but'),
    '- --verify has no use in --mode exec. Remove it.',
  ])
})

test('in a subfolder, paths start there, git works and writes last; a terminal shows the answer once', async () => {
  const job = await withOwnRepository({ 'lib/task.md': 'The task.', 'notes.md': 'The notes.' })
  const [said, answer] = ['Reading `model` in this step.', 'Set `prompt` in this step.']
  job.model.will([note(said), run('git log --format=%s; echo a > here; echo b > ../above')], say(answer))

  const args = ['--prompt-file', 'task.md', '--context-file', '../notes.md', '--output-file', 'out.md']
  const bin = (argv) => ['script', '--quiet', '--return', '--command', argv.join(' '), '/dev/null']
  const { stdout: screen, code } = await onLaptop(job, args, { folder: 'lib', bin })

  expect([code, screen.split(said).length, screen.split(answer).length]).toEqual([0, 2, 2])
  expect(job.model.prompt()).toMatch(/The task\..*The notes\./s)
  expect(job.model.toolOutputs).toEqual(['Start\n'])
  expect(['lib/here', 'above', 'lib/out.md'].map((path) => job.read(path))).toEqual(['a\n', 'b\n', answer])
})

test('a prompt comes on standard input, however long, and Ctrl-C stops the run', async () => {
  const job = await Job.start()
  const input = `${'Wait. '.repeat(40_000)}End.`
  job.model.will(neverAnswer)

  const running = onLaptop(job, [], { input, env: { RUNNER_TRACKING_ID: job.home } })
  await waitFor(() => job.model.requests.length > 0)
  running.child.kill('SIGINT')

  expect(await running).toMatchObject({ code: 130, stdout: '', stderr: expect.stringContaining('run was cancelled') })
  expect(job.model.prompt()).toBe(input)
  expect(job.survivors).toEqual([])
})

test('a branch is reviewed with its uncommitted changes and no GitHub, and the repository stays as it is', async () => {
  const job = await withOwnRepository({ 'lib/sum.js': '// Adds.\n', 'lib/gen/a.js': '', 'AGENTS.md': 'Of the base.' })
  job.commit('Later on main', { 'later.js': 'not of the branch\n' })
  job.git('checkout', '-b', 'feature', 'HEAD~')
  job.commit('Add a sum', { 'top.js': 'committed\n', 'lib/gen/a.js': 'generated\n', 'AGENTS.md': 'Of the branch.' })
  job.write({ 'lib/sum.js': '// Adds.\nreturn a - b\n', 'lib/new.js': 'untracked text\n' })
  const state = () => [job.git('count-objects'), job.git('ls-files', '--stage'), job.git('for-each-ref')]
  const before = state()
  job.model.will(reviewed(FINDING))

  const args = ['review', '--fail-on', 'high', '--exclude-paths', 'gen/*.js']
  const { stdout, stderr, code } = await onLaptop(job, args, { folder: 'lib' })

  expect(stdout).toContain('sum.js:2: high: It subtracts\n    The `base` of this step is wrong.\n')
  expect(stdout).toMatch(/git does not track.*: new\.js\n.*excluded.*: gen\/a\.js\n$/)
  expect(stderr).toContain('Against main: 1 commit, and uncommitted changes to 1 file.')
  expect([code, job.github.calls, state()]).toEqual([1, [], before])
  expect(job.model.prompt()).toMatch(/Of the base\..*Add a sum.*\+committed/s)
  expect(job.model.prompt()).not.toMatch(/not of the branch|untracked text|\+generated/)
})

test('a review names a base that it can’t find, and calls no model if nothing differs', async () => {
  const job = await withOwnRepository({ 'a.js': '' })
  job.git('branch', '--move', 'trunk')

  const [unknown, wrong, same] = await Promise.all(
    [[], ['--base', '--all'], ['--base', 'trunk']].map((args) => onLaptop(job, ['review', ...args])),
  )

  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining('Name a branch or commit with --base.') })
  expect(wrong).toMatchObject({ code: 2, stderr: expect.stringContaining('--base is "--all", which is no branch') })
  expect([same.code, same.stdout, job.model.requests]).toEqual([0, 'Nothing to review.\n', []])
})

test('a fix loses nothing of what was uncommitted, or is written while it runs', async () => {
  const job = await withOwnRepository({ 'a.js': 'broken\n', 'b.js': 'old\n', 'c.js': 'old\n', 'd.js': 'old\n' })
  job.write({ 'c.js': 'uncommitted\n', 'd.js': 'staged\n', 'draft.md': 'untracked\n' })
  job.git('add', 'd.js')
  job.model.will(run('echo fixed > a.js; rm c.js'), say('Fix it'))

  const verify = 'grep fixed a.js || { touch waiting; until test -e go; do sleep 0.05; done; rm waiting go; false; }'
  const running = onLaptop(job, ['generate-fix', '--prompt', 'Fix.', '--verify', verify])
  await waitFor(() => job.git('ls-files', '--others', 'waiting'))
  job.write({ 'a.js': 'my own try\n', 'b.js': 'edited\n', 'draft.md': 'more\n', 'new/e.js': 'created\n' })
  writeFileSync(join(job.workspace, 'go'), '')
  const { stdout, stderr, code } = await running

  expect([code, stdout]).toEqual([0, 'Fix it\n'])
  const onDisk = ['a.js', 'b.js', 'd.js', 'draft.md', 'new/e.js'].map((path) => job.read(path))
  expect(onDisk).toEqual(['fixed\n', 'edited\n', 'staged\n', 'more\n', 'created\n'])
  const kept = (path) => readFileSync(join(new RegExp(`${path}.* is kept in (.*)`).exec(stderr)[1], path), 'utf8')
  expect([kept('a.js'), kept('c.js')]).toEqual(['my own try\n', 'uncommitted\n'])
  expect(job.git('diff', '--cached', '--name-only')).toBe('d.js')
  expect(readFileSync(/^Patch: (.*)/m.exec(stderr)[1], 'utf8')).not.toContain('edited')
  expect(job.github.calls).toEqual([])
})

test('untracked work survives Codex, also beside a large file', async () => {
  const job = await withOwnRepository({ 'a.js': 'broken\n' })
  job.write({ 'draft/notes.md': 'mine\n', 'draft/new.js': 'mine too\n', 'draft/data.bin': Buffer.alloc(60e6) })
  job.model.will(run('echo fixed > a.js; echo theirs > draft/notes.md; rm draft/new.js'), say('Fix it'))

  const { stderr, code } = await onLaptop(job, ['generate-fix', '--prompt', 'Fix.', '--verify', 'grep fixed a.js'])

  expect([code, job.read('draft/notes.md'), job.read('draft/new.js')]).toEqual([0, 'mine\n', 'mine too\n'])
  expect(stderr).toMatch(/Too large to copy.*: draft\/data\.bin\n/)
})

test('with no token, release notes come from the local history', async () => {
  const job = await withOwnRepository({})
  job.git('remote', 'add', 'origin', 'git@github.com:acme/widgets.git')
  job.git('tag', '--annotate', '-m', 'Release', 'v1.0.0')
  job.commit('Add export', {})
  job.git('tag', 'v1.1.0-rc.1')
  job.commit('Mend export', {})
  const notes = `- Export (${job.git('rev-parse', '--short=7', 'HEAD')})`
  job.model.will(say('- Export (#9)'), say(notes))

  expect(await onLaptop(job, ['release-notes'])).toMatchObject({ code: 0, stdout: `${notes}\n` })
  expect(job.model.prompt()).toMatch(/since v1\.0\.0">\n.*Add export\n.*Mend export\n</)
  expect(job.github.calls).toEqual([])
})

test('with a token that could write, and every flag that posts, no mode writes to GitHub', async () => {
  const { job } = await onIssue()
  job.git('remote', 'add', 'origin', 'git@github.com:acme/widgets.git')
  job.github.repository.commit('feature', { 'lib/sum.js': 'return a - b\n' })
  job.github.openPull({ head: 'feature' })
  const posting = ['--comment', '--release', 'true', '--handover', '--trigger', '/codex']
  const runs = [
    [['review', '--number', '1', '--json'], reviewed(FINDING), '"title":"It subtracts"'],
    [
      ['triage', '--number', '70', '--labels', 'bug'],
      triaged({ labels: ['bug'], reply: 'Hi.' }),
      'Labels: bug\n\nHi.\n',
    ],
    [['release-notes'], say('Notes.'), 'Notes.\n'],
    [['--prompt', 'Go.', '--context', 'issue', '--number', '70'], say('Said.'), 'Said.\n'],
  ]

  for (const [args, reply, printed] of runs) {
    job.model.will(reply)
    const result = await onLaptop(job, [...args, ...posting], { env: { GH_TOKEN: GITHUB_TOKEN } })
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining(printed) })
  }
  expect(job.github.calls).toContain('GET /repos/acme/widgets/tags')
  expect(writesTo(job)).toEqual([])
})

test('--pass-env hands over GH_TOKEN, and a run that fails keeps its events', async () => {
  const job = await Job.start()
  job.model.will(run('echo $GH_TOKEN'), [])

  const env = { GH_TOKEN: GITHUB_TOKEN }
  const { stderr, code } = await onLaptop(job, ['--prompt', 'Go.', '--pass-env', 'GH_TOKEN'], { env })

  expect([code, job.model.toolOutputs]).toEqual([3, [`${GITHUB_TOKEN}\n`]])
  expect(readFileSync(/^Codex's events: (.*)/m.exec(stderr)[1], 'utf8')).toContain('turn.completed')
})
