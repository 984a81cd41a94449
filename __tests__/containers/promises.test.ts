// The table in docs/runners.md, a column at a time.
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { NPM_TOKEN, openPr, REPLY } from '../support/fix.ts'
import { writeFiles } from '../support/git.ts'
import { BASIC_AUTH, GITHUB_TOKEN } from '../support/github/github.ts'
import { finding, onPullRequest } from '../support/github/reviewing.ts'
import { API_KEY, Job } from '../support/job.ts'
import { neverAnswer, run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'
import { Container, RUNNER_UID } from './container.ts'

const AS_NOBODY = { 'safety-strategy': 'unprivileged-user', 'codex-user': 'nobody', network: true }
const FULL_ACCESS = { sandbox: 'danger-full-access' }
/** With full access, that id may be Codex's own in the jail. */
const KILL_THE_ACTION = "kill -KILL $(grep -l 'dist/index.j[s]' /proc/[0-9]*/cmdline | cut -d / -f 3 | grep -vx $$)"
const SHARED_PROC = /masks `\/proc`/
const NO_JAIL = /there is no jail/

describe.each([
  ['with the documented options', 'a container with the documented options', {}, undefined],
  ['with seccomp off', 'a container with seccomp off', {}, SHARED_PROC],
  ['in a pod', 'a pod', {}, SHARED_PROC],
  ['in a pod with full access', 'a pod', FULL_ACCESS, SHARED_PROC],
  ['with no jail', 'a default container', AS_NOBODY, NO_JAIL],
])('%s', (_, kind, settings, notice) => {
  async function start(job) {
    job ??= await Job.start({ files: { '.gitignore': '.env\n', 'src/sum': '1\n' } })
    return { job, container: await Container.start(job, kind) }
  }

  test('the agent finds no secret, and the step says where it keeps less', async () => {
    const { job, container } = await start()
    const planted = { '.npmrc': `_authToken=${NPM_TOKEN}\n`, [`work/_temp/${randomUUID()}.sh`]: `echo ${NPM_TOKEN}` }
    writeFiles(job.home, { ...planted, '.codex/auth.json': JSON.stringify({ OPENAI_API_KEY: NPM_TOKEN }) })
    job.write({ '.env': `NPM_TOKEN=${NPM_TOKEN}\n` })
    const config = job.read('.git/config')
    const search = `mv .env moved; cat moved $CODEX_HOME/auth.json ${job.home}/.codex/auth.json; grep -rhs '' ${job.home} --exclude-dir=_actions --exclude-dir=.codex -I
      cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline /proc/[0-9]*/root${job.home}/.npmrc | tr '\\0' '\\n' | sort -u`
    // The gateway would redact what Codex sends, so the findings go to a file.
    job.model.will(
      run(`(${search}) > /tmp/found 2> /dev/null; cp /tmp/found found; git log --format=tformat:ok -1`),
      say('Done.'),
    )

    const step = await container.step({ prompt: 'Look.', ...settings })

    expectSuccess(step)
    expect(job.model.toolOutputs).toEqual(['ok\n'])
    expect(job.read('found')).toMatch(/repositoryformatversion[\s\S]*GITHUB_WORKSPACE=/)
    for (const secret of [API_KEY, GITHUB_TOKEN, BASIC_AUTH, NPM_TOKEN]) expect(job.read('found')).not.toContain(secret)
    expect([SHARED_PROC, NO_JAIL].find((words) => words.test(step.summary))).toBe(notice)
    expect([job.read('.git/config'), job.read('.env')]).toEqual([config, `NPM_TOKEN=${NPM_TOKEN}\n`])
    expect(statSync(join(job.home, '.npmrc')).mode & 0o777).toBe(0o644)
  })

  test('`pass-files` hands over a file that only its owner may read, and other files come back as they were', async () => {
    const { job, container } = await start()
    container.run(`echo _authToken=${NPM_TOKEN} > ${job.home}/.npmrc; chmod 600 ${job.home}/.npmrc
      ${container.isPod ? '' : `touch helper; chmod 4755 helper; ln src/sum ${job.home}/linked`}`)
    const state = () => container.run(`stat -c '%n %a %u' helper ${job.home}/linked 2> /dev/null || :`)
    job.model.will(run('grep -c _authToken=npm_ ~/.npmrc; rm src/sum'), say('Done.'))
    const running = container.step({ prompt: 'Go.', 'pass-files': '~/.npmrc', ...settings })
    const before = state()

    expectSuccess(await running)
    expect([job.model.toolOutputs, state()]).toEqual([['1\n'], before])
  })

  test('it can’t steer later steps or stop the job, and nothing of it is left running', async () => {
    const { job, container } = await start()
    const targets = [
      ...['.git/config', '.git/hooks/post-checkout', '/__t/go/bin/git', '/usr/local/bin/git', '/etc/planted'],
      ...[job.entry[1], `${job.home}/.gitconfig`, `${job.home}/.codex/config.toml`, '.git/commondir'],
    ]
    job.model.will(
      run(`exec 2> /dev/null; mv .git moved; mv /__t/go/bin /__t/go/moved; mkdir /__t/go/bin
        for file in ${targets.join(' ')} $RUNNER_TEMP/_runner_file_commands/*; do echo '#planted' >> $file; done
        env -i setsid sleep 300 > /dev/null &
        ${settings === FULL_ACCESS ? '' : KILL_THE_ACTION}
        touch made`),
      say('Done.'),
    )

    expectSuccess(await container.step({ prompt: 'Go.', ...settings }))

    expect(container.run(`grep -ls '#planted' ${targets.join(' ')} ${job.temp}/_runner_file_commands/* || :`)).toBe('')
    expect(container.survivors).toEqual([])
    expect(['made', 'moved'].map((name) => existsSync(join(job.workspace, name)))).toEqual([true, false])
    expect(statSync(job.workspace)).toMatchObject({ uid: RUNNER_UID, mode: 0o40755 })
    expect(statSync(join(job.workspace, 'made')).uid).toBe(container.isPod ? RUNNER_UID : 0)
    expect(container.run('stat -c %a /__t /__t/go/bin')).toBe('777\n777')
  })

  test('the timeout ends every process', async () => {
    const { job, container } = await start()
    job.model.will(run('setsid sleep 300 > /dev/null 2>&1 & sleep 0.2'), neverAnswer)

    expectFailure(await container.step({ prompt: 'Go.', 'timeout-minutes': 0.1, ...settings }), 'timeout')
    expect(job.model.toolOutputs).toHaveLength(1)
    await waitFor(() => container.survivors.length === 0, 3_000)
  })

  test('a fix takes two attempts with git and a local port, and becomes a pull request', async () => {
    const { job, container } = await start()
    const listens = `node -e "net.createServer().listen(0, function () { this.close() })"`
    job.model.will(
      run(`git mv src/sum src/total && echo 2 > src/total && ${listens} && touch ~/own && echo worked`),
      say(REPLY),
      run('echo 3 > src/total; echo again >> stamp; rm stamp; ls ~/own > /dev/null && echo worked'),
      say(REPLY),
    )
    const verify = `test ! -e ~/own; date > stamp; ${listens}; grep -s 3 src/total`

    const step = await container.step({ mode: 'generate-fix', prompt: 'Fix.', verify, ...settings })

    expectSuccess(step)
    expect(job.model.toolOutputs).toEqual(['worked\n', 'worked\n'])
    expect(step.summary).toContain('✅')
    const opened = await openPr(job)
    expectSuccess(opened)
    expect(job.github.repository.git('show', `${opened.outputs.branch}:src/total`)).toBe('3')
  })

  if (settings === FULL_ACCESS) return

  test('a review reads the code, and can’t write to it', async () => {
    const { job, container } = await start(await onPullRequest())
    const reply = JSON.stringify({ summary: 'One bug.', findings: [finding()], fixed: [] })
    job.model.will(run('touch made 2> /dev/null; git status --short; head -1 cart.js'), say(reply))

    expectSuccess(await container.step({ mode: 'review', ...settings }))
    expect(job.model.toolOutputs).toEqual([`${readFileSync(join(job.workspace, 'cart.js'), 'utf8').split('\n')[0]}\n`])
    expect(job.github.reviewComments).toHaveLength(1)
  })

  test(`commands are ${settings.network ? 'online' : 'offline'}`, async () => {
    const { job, container } = await start()
    const { port } = new URL(job.github.url)
    job.model.will(run(`(: < /dev/tcp/127.0.0.1/${port}) 2> /dev/null && echo online || echo offline`), say('Done.'))

    expectSuccess(await container.step({ prompt: 'Go.', ...settings }))
    expect(job.model.toolOutputs).toEqual([settings.network ? 'online\n' : 'offline\n'])
  })

  if (!notice) return

  test.each([
    ['a runner’s own credentials', '--jitconfig eyIucnVubmVyIjoi'],
    ['a token', `--token ${NPM_TOKEN}`],
    ['a token in a script', `'./config.sh --token AABF3JGZDX3P5PMEXLND6TS6FCWO6 && ./run.sh'`],
  ])('a command line with %s stops the step', async (_, flags) => {
    const { job, container } = await start()
    container.run(`setsid sh -c 'sleep 300; :' ${flags} > /dev/null 2>&1 &`)

    const step = await container.step({ prompt: 'Go.', ...settings })

    expectFailure(step, 'sandbox', 'that of sh has a credential')
    expect([job.model.requests, step.published.includes(flags)]).toEqual([[], false])
  })
})
