import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { generateFix, openPr, storeFix } from '../support/fix.ts'
import { Reply } from '../support/github/reply.ts'
import { Job } from '../support/job.ts'

const LIST = '1\n2\n3\n4\n5\n'
const isWrite = (call) => /receive-pack|^(POST|PATCH) \/repos/.test(call)

/** Names calls as "METHOD /path #n", since calls that overlap come in no fixed order. `act` may break one. */
function watch(github, act = () => undefined) {
  const seen = []
  github.intercept = (call) => {
    const kind = call.replace(/\/compare\/.*/, '/compare')
    seen.push(`${kind} #${seen.filter((name) => name.startsWith(`${kind} #`)).length + 1}`)
    return act(seen.at(-1))
  }
  return seen
}

/** A run that makes every kind of call: the base has moved, the commit is signed, and there are labels. */
async function longestRun() {
  const job = await Job.start({ files: { 'list.txt': LIST }, checkout: false })
  const { github } = job
  const { repository } = github
  storeFix(job, { 'list.txt': LIST.replace('1', 'one') })
  const tip = repository.commit('main', { 'list.txt': LIST.replace('5', 'five') })
  github.filesOf = () => []
  return {
    github,
    open: () => job.step({ mode: 'open-pr', branch: 'fix', labels: 'bot', 'sign-commits': true }),
    reset() {
      github.pulls.length = 0
      repository.git('update-ref', '-d', 'refs/heads/fix')
    },
    expectDone() {
      expect(github.pulls).toMatchObject([{ head: 'fix', base: 'main', labels: ['bot'] }])
      expect(repository.git('for-each-ref', '--format=%(refname) %(parent)', 'refs/heads/fix')).toBe(
        `refs/heads/fix ${tip}`,
      )
      expect(repository.read('fix', 'list.txt')).toBe('one\n2\n3\n4\nfive')
    },
  }
}

test('open-pr ends right when each call in turn is refused, and it is run again', async () => {
  const runs = [await longestRun(), await longestRun()]
  const calls = watch(runs[0].github)
  expectSuccess(await runs[0].open())
  expect(calls.filter(isWrite)).toHaveLength(6)

  // Two at a time, since the artifact client waits for seconds before it tries a download again.
  const remaining = [...calls]
  async function breakEach({ github, open, reset, expectDone }) {
    for (let broken = remaining.shift(); broken; broken = remaining.shift()) {
      reset()
      const seen = watch(github, (call) => (call === broken ? new Reply(403) : undefined))
      const step = await open()
      expect(seen).toContain(broken)
      if (step.exitCode !== 0) {
        expect(`${broken}: ${step.outputs.conclusion}`).toMatch(/: (github|artifact)$/)
        // Until something is written, a second run is the same as a first.
        if (!seen.some(isWrite)) continue
        watch(github)
        expectSuccess(await open())
      }
      expectDone()
    }
  }
  await Promise.all(runs.map(breakEach))
}, 240_000)

test('open-pr ends right by itself when each write takes effect and its reply is lost', async () => {
  const { github, open, expectDone } = await longestRun()
  const lost = []
  watch(github, (call) => {
    const isRepeat = /(commits|labels) #2|receive-pack #3/.test(call)
    if (!isWrite(call) || isRepeat) return undefined
    lost.push(call)
    return 'lose-reply'
  })

  expectSuccess(await open())
  expect(lost).toHaveLength(6)
  expectDone()
})

test('open-pr ends right when it is killed just after each write in turn, and run again', async () => {
  const { github, open, reset, expectDone } = await longestRun()
  const calls = watch(github)
  expectSuccess(await open())

  for (const last of calls.filter(isWrite)) {
    reset()
    const running = open()
    watch(github, (call) => void (call === last && running.child.kill('SIGKILL')))
    expect((await running).exitCode).toBeNull()
    watch(github)
    expectSuccess(await open())
    expectDone()
  }
}, 120_000)

test('a re-run loses neither fix when each call of its upload in turn is refused', async () => {
  const job = await Job.start()
  const { github } = job
  storeFix(job, { 'sum.txt': '1\n' })
  let attempt = 1
  function rerun(act) {
    job.env.GITHUB_RUN_ATTEMPT = String(++attempt)
    watch(github, act)
    return generateFix(job.checkout(), `echo ${attempt} > sum.txt`)
  }
  const refusing = (pattern) => (call) => (pattern.test(call) ? new Reply(400, { msg: 'Broken' }) : undefined)
  async function delivered() {
    watch(github)
    return github.repository.read((await openPr(job)).outputs.branch, 'sum.txt')
  }

  for (const broken of [/CreateArtifact/, /^PUT/, /Finalize/]) {
    const step = await rerun(refusing(broken))
    expectFailure(step, 'artifact', 'could not be uploaded', 'Run the job again')
    expect(step.outputs['has-patch']).toBe('false')
    expect(step.summary).toMatch(new RegExp(`It subtracted[\\s\\S]*\\n\\+${attempt}\\n`))
    expect(github.artifacts.manifest().runAttempt).toBe(1)
  }

  // In this order, each run starts from what the one before left half done.
  for (const broken of [/DeleteArtifact/, /CreateArtifact #2/]) {
    expectSuccess(await rerun(refusing(broken)))
    expect(await delivered()).toBe(String(attempt))
  }
  const killed = rerun((call) => void (/Finalize/.test(call) && killed.child.kill('SIGKILL')))
  await killed

  expectSuccess(await rerun())
  expect([...github.artifacts.stored.keys()]).toEqual(['codex-fix'])
  expect(await delivered()).toBe(String(attempt))
}, 120_000)
