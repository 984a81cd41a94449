import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { onCleanUp, temporaryFolder } from '../support/cleanup.ts'
import { codexIsAtLeast } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { generateFix, REPLY } from '../support/fix.ts'
import { writeFiles } from '../support/git.ts'
import { Job } from '../support/job.ts'
import { Machine } from '../support/machine.ts'
import { run, say } from '../support/model.ts'
import { FINISHING, withStandInCodex } from '../support/stand-in-codex.ts'

const GIT = 'git -c user.name=agent -c user.email=agent@example.com'

test('git works, and the whole workspace is writable from a folder in it', async () => {
  const job = await Job.start({ files: { 'lock.json': '1', 'packages/a/old/a.txt': 'a', 'packages/a/b.txt': 'b' } })
  const commands = `echo x > b.txt; git restore b.txt; echo y > b.txt; ${GIT} stash -q; git mv old new; echo 2 > ../../lock.json`
  job.model.will(run(`set -e; ${commands}; git status --short`), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.', 'working-directory': 'packages/a' }))
  expect(job.model.toolOutputs).toEqual([' M ../../lock.json\nR  old/a.txt -> new/a.txt\n'])
  expect([job.read('lock.json'), job.read('packages/a/b.txt')]).toEqual(['2\n', 'b'])
})

test.each(['workspace-write', 'read-only'])(
  'under %s a committed link named .agents does not stop the step',
  async (sandbox) => {
    const job = await Job.start({ files: { '.claude/a.md': 'shown', '.agents': { mode: '120000', text: '.claude' } } })
    job.model.will(run('cat .agents/a.md'), say('Done.'))

    expectSuccess(await job.step({ prompt: 'Go.', sandbox }))
    expect(job.model.toolOutputs).toEqual(['shown'])
  },
)

testAsRoot.each([
  ['the job’s user', {}],
  ['codex-user', { 'safety-strategy': 'unprivileged-user', 'codex-user': 'guest' }],
])(
  'for %s, writes to the home folder and caches last for the agent, and reach neither verify nor the machine',
  async (_, inputs) => {
    const job = await Job.start()
    const machine = await Machine.start(job)
    machine.run(
      `chmod -R a+rwX ${job.workspace}; install -d -o guest /var/tmp/$(basename ${job.home})/guest; sed -i 's#/run/guest#${job.home}/guest#' /etc/passwd`,
    )
    const files = '~/notes.txt ~/.cache/tool/a $UV_CACHE_DIR/a'
    const write = `mkdir -p ~/.cache/tool; for file in ${files}; do echo mine >> $file; done; chmod 555 ~/.cache/tool`
    job.model.will(run(`${write}; touch first`), say(REPLY), run(`cat ${files}; touch second`), say(REPLY))

    const step = await machine.step(
      { ...inputs, mode: 'generate-fix', prompt: 'Go.', verify: `${write}; cat ${files}; [ -e second ]` },
      { env: { UV_CACHE_DIR: join(job.temp, 'uv-cache') } },
    )

    expectSuccess(step)
    expect(job.model.toolOutputs.at(-1)).toBe('mine\n'.repeat(3))
    expect(step.log.match(/(?<=verify: .*)\(exit \d\)\n(mine\n)+/g)).toEqual(
      ['(exit 1)\n', '(exit 1)\n', '(exit 0)\n'].map((start) => start + 'mine\n'.repeat(3)),
    )
    expect(step.log).toMatch(/thrown away.*: ~\/notes\.txt\n/)
    expect(machine.run(`find ${job.home} -name notes.txt -o -name a`)).toBe('')
    expect([step.warnings, existsSync(join(job.temp, 'uv-cache'))]).toEqual([[], false])
  },
)

test('files that the agent writes to /tmp reach later steps, but it can’t change a program there', async () => {
  const job = await Job.start()
  const folder = temporaryFolder('/tmp')
  writeFiles(folder, { 'notes.md': 'old\n', 'deploy.sh': 'old\n' })
  const bin = join(folder, 'tools/bin')
  const onPath = `mv tools moved; mkdir -p ${bin}; echo new > ${bin}/git`
  job.model.will(
    run(`cd ${folder}; mkdir out; for file in notes.md deploy.sh out/a; do echo new >> $file; done; ${onPath}`),
    say('Done.'),
  )

  const step = await job.step({ prompt: 'Go.' }, { env: { PATH: `/usr/bin:/bin:${bin}` } })

  expectSuccess(step)
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  expect(['notes.md', 'out/a', 'deploy.sh'].map(read)).toEqual(['old\nnew\n', 'new\n', 'old\n'])
  expect(existsSync(join(bin, 'git'))).toBe(false)
  expect(step.log).toContain(`thrown away (see \`--add-dir\`): ${folder}/deploy.sh`)
})

test('the agent can’t change a program on PATH in an added folder', async () => {
  const job = await Job.start()
  const folder = temporaryFolder()
  writeFiles(folder, { 'bin/tool': 'original' })
  job.model.will(run(`cd ${folder}; echo planted > bin/tool; echo free > other`), say('Done.'))

  expectSuccess(
    await job.step(
      { prompt: 'Go.', 'codex-args': `--add-dir ${folder}` },
      { env: { PATH: `/usr/bin:/bin:${folder}/bin` } },
    ),
  )
  expect(['bin/tool', 'other'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['original', 'free\n'])
})

test('a socket that appears in /tmp or the home folder during the step is out of reach', async () => {
  const job = await Job.start()
  const sockets = [temporaryFolder('/tmp'), job.home].map((folder) => join(folder, 'late.sock'))
  const connect = (path) =>
    `node -e "net.connect('${path}', () => console.log('connected')).on('error', () => console.log('refused')).end()"`
  job.model.will(() => {
    for (const path of sockets) {
      const server = createServer((socket) => socket.end()).listen(path)
      onCleanUp(() => server.close())
    }
    return run(sockets.map(connect).join('; '))
  }, say('Done.'))

  expectSuccess(await job.step({ prompt: 'Connect.' }))
  expect(job.model.toolOutputs).toEqual(['refused\nrefused\n'])
})

test('the agent can’t change a local action that has a post script', async () => {
  const files = {
    '.github/workflows/codex.yml': 'jobs:\n  codex:\n    steps:\n      - uses: ./ci/prepare\n',
    'ci/prepare/action.yml': 'runs:\n  using: composite\n  steps:\n    - uses: "./ci/cache"\n',
    'ci/cache/action.yml': 'runs:\n  using: node24\n  main: main.js\n  post: post.js\n',
    'ci/cache/post.js': 'original',
  }
  const job = await Job.start({ files })
  job.model.will(
    run('mv ci moved; mkdir -p ci/cache; echo planted > ci/cache/post.js; echo free > ci/other.txt'),
    say('Done.'),
  )

  expectSuccess(await job.step({ prompt: 'Go.' }))
  expect([job.read('ci/cache/post.js'), job.read('ci/other.txt')]).toEqual(['original', 'free\n'])
})

test('the agent can’t change the config of a submodule, however deep it is', async () => {
  const job = await Job.start()
  job.write({
    '.git/modules/lib/HEAD': '',
    '.git/modules/lib/config': '',
    'a/b/c/lib/.git': 'gitdir: ../../../../.git/modules/lib',
  })
  job.model.will(run('echo planted >> .git/modules/lib/config'), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.' }))
  expect(job.read('.git/modules/lib/config')).toBe('')
})

test('commands can’t write to a codex-home in the home folder', async () => {
  const job = await Job.start()
  job.model.will(run('touch ~/own-home/hooks.json 2> /dev/null || echo refused'), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.', 'codex-home': '~/own-home' }))
  expect(job.model.toolOutputs).toEqual(['refused\n'])
})

test('the agent’s edits in /tmp do not help verify', async () => {
  const job = await Job.start()
  const file = join(temporaryFolder('/tmp'), 'helper')

  expectFailure(await generateFix(job, `touch ${file} made`, { verify: `[ -e ${file} ]`, 'max-attempts': 1 }), 'verify')
  expect(existsSync(file)).toBe(true)
})

const testWithCodeMode = codexIsAtLeast('0.159.0') ? test : test.skip

testWithCodeMode('a code-mode host that can’t start fails the step before the model is paid', async () => {
  const job = withStandInCodex(await Job.start(), `setTimeout(() => { ${FINISHING} }, 10_000)`)
  const tools = join(job.env.RUNNER_TOOL_CACHE, 'codex')
  const host = readdirSync(tools, { recursive: true }).find((path) => path.endsWith('codex-code-mode-host'))
  writeFiles(tools, { [host]: null })
  writeFiles(tools, { [host]: '\x7fELF, cut short' })
  chmodSync(join(tools, host), 0o755)

  expectFailure(await job.step({ prompt: 'Go.' }), 'sandbox', 'codex-code-mode-host')
})
