// `delivery: commit`, and what `open-pr` tells the place that started the run.
import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { changesOn, generateFix, onFailedRun, openPr, refsOf, storeFix } from '../support/fix.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'

const AS_COMMIT = { delivery: 'commit', comment: true }
const FAILED_BEFORE = { command: 'make test', passed: true, before: 'failed' }

/** A failed run on `feature`, which is pull request 1. */
async function onFeature() {
  const job = await Job.start({ files: { 'sum.txt': '1\n' }, checkout: false })
  const tip = job.github.repository.commit('feature', { 'feature.txt': 'new\n' })
  job.github.openPull({ head: 'feature' })
  onFailedRun(job, 'feature', { pull_requests: [{ number: 1 }] })
  return { job, github: job.github, repository: job.github.repository, tip }
}

const storeSum = (job) => storeFix(job, { 'sum.txt': '3\n' }, { on: 'feature', verify: FAILED_BEFORE })

test.each([false, true])(
  'one commit is added to the pull request, once, and it is told (signed: %s)',
  async (signed) => {
    const { job, github, repository, tip } = await onFeature()
    storeSum(job)
    for (const _ of ['first', 'again']) {
      const step = await openPr(job, { ...AS_COMMIT, 'sign-commits': signed })
      expectSuccess(step)
      expect(step.outputs).toMatchObject({
        branch: 'feature',
        'commit-sha': repository.resolve('feature'),
        'pull-request-number': '1',
        'comment-url': github.comments[0].html_url,
      })
      expect(repository.resolve('feature^')).toBe(tip)
      expect(github.comments).toMatchObject([
        { body: expect.stringMatching(/Codex added.*Fix the sum[\s\S]*It subtracted[\s\S]*✅/) },
      ])
    }
    expect(github.pulls).toMatchObject([{ title: 'A change', body: '' }])
    expect(refsOf(job)).toEqual(['refs/heads/feature', 'refs/heads/main'])
  },
)

test('a push at the last moment is kept, and the fix goes on top of it with no ✅', async () => {
  const { job, github, repository } = await onFeature()
  storeSum(job)
  let theirs
  github.intercept = (_, { url }) => {
    if (url.endsWith('/git-receive-pack')) theirs ??= repository.commit('feature', { 'theirs.txt': 'x\n' })
  }

  expectSuccess(await openPr(job, AS_COMMIT))
  expect(repository.resolve('feature^')).toBe(theirs)
  expect(changesOn(job, 'feature', theirs)).toEqual(['M\tsum.txt'])
  expect(repository.commits('-1', 'feature')[0].commit.message).toMatch(/^Fix the sum\n\n.*not checked again/)
  expect(github.comments[0].body).toMatch(/⚠️[\s\S]*not checked again/)
})

test.each([
  ['`feature` has no open pull request', ({ github }) => github.closePull(1)],
  [
    'a rule for `feature` refused',
    ({ repository }) => repository.refusePushes('heads/feature', 'GH013: Repository rule violations found'),
  ],
  [
    '`main` is the default branch',
    ({ job, github }) => {
      github.openPull({ head: 'main', base: 'feature' })
      storeFix(onFailedRun(job, 'main'), { 'sum.txt': '3\n' })
    },
  ],
])('it opens a pull request, and says so, when %s', async (reason, arrange) => {
  const scene = await onFeature()
  const { job, github, repository, tip } = scene
  storeSum(job)
  await arrange(scene)

  expect((await openPr(job, AS_COMMIT)).outputs['pull-request-operation']).toBe('created')
  expect(github.pulls.at(-1).body).toContain(`not a commit, because ${reason}`)
  expect(github.pulls.at(-1).body).toContain('/actions/runs/7)')
  expect([repository.resolve('feature'), repository.resolve('main')]).toEqual([tip, job.env.GITHUB_SHA])
})

test('the action fixes its own commit only when a person asks', async () => {
  const { job, github, repository } = await onFeature()
  storeSum(job)
  await openPr(job, AS_COMMIT)
  const [first, told] = [repository.resolve('feature'), github.comments[0].body]

  for (const start of [
    () => onFailedRun(job, 'feature', { pull_requests: [{ number: 1 }] }).checkout('feature'),
    () => job.onPullRequest(1),
  ]) {
    github.artifacts.stored.clear()
    expectSuccess(await generateFix(start(), []), 'skipped')
  }
  expectSuccess(await openPr(job, AS_COMMIT))
  expect(github.comments).toMatchObject([{ body: told }])

  github.artifacts.stored.clear()
  job.on('issue_comment', { issue: { number: 1, pull_request: {} } }).checkout('feature')
  expectSuccess(await generateFix(job, 'echo 4 > sum.txt'))
  expectSuccess(await openPr(job, AS_COMMIT))
  expect(repository.resolve('feature^')).toBe(first)
})

test('a commit that a person has reverted is not added again', async () => {
  const { job, repository } = await onFeature()
  storeSum(job)
  const added = (await openPr(job, AS_COMMIT)).outputs['commit-sha']
  const message = `Revert "Fix the sum"\n\nThis reverts commit ${added}.`
  const revert = repository.commit('feature', { 'sum.txt': '1\n' }, { message })
  storeSum(job)

  expect((await openPr(job, AS_COMMIT)).summary).toContain('has just been reverted')
  expect(repository.resolve('feature')).toBe(revert)
})

test('a pull request links to its cause, and that is told of it', async () => {
  const { job, github } = await onFeature()
  storeSum(job)
  await openPr(job, { comment: true })
  expect(github.pulls[1].body).toMatch(/actions\/runs\/7\)\. It belongs to #1\./)
  expect(github.comments).toMatchObject([{ number: 1, body: expect.stringContaining('Pull request [#2]') }])

  github.issues.push({ number: 9 })
  storeFix(job.on('issues', { issue: { number: 9 } }), { 'sum.txt': '3\n' })
  await openPr(job)
  expect(github.pulls[2].body).toContain('\nCloses #9.')
})

test('whoever asked hears Codex’s diagnosis when there is no fix, and of any failure', async () => {
  const { job, github } = await onFeature()
  const told = () => github.comments.map(({ body }) => body)
  expectFailure(await openPr(job, AS_COMMIT), 'artifact')
  expect(told()).toEqual([expect.stringContaining('failed before there was a fix')])

  job.model.will(run('true'), say('No fix\n\nThe registry is down, @maintainer.'))
  expectFailure(await generateFix(job.checkout('feature'), [], { verify: 'false', 'max-attempts': 1 }), 'verify')
  expectFailure(await openPr(job, AS_COMMIT), 'artifact', 'failed (verify)')
  expect(told()).toEqual([expect.stringMatching(/no fix that passes[\s\S]*The registry is down, (?!@maintainer)/)])

  storeFix(job, {}, { status: 'unchanged', tree: null, description: 'It is right as it is.' })
  expectSuccess(await openPr(job, AS_COMMIT))
  expect(told()).toEqual([expect.stringMatching(/changed nothing[\s\S]*It is right as it is/)])

  storeFix(job, { CODEOWNERS: 'x\n' }, { on: 'feature' })
  expectFailure(await openPr(job, AS_COMMIT), 'policy')
  expect(told()).toEqual([expect.stringMatching(/could not be delivered[\s\S]*CODEOWNERS[\s\S]*The patch\]/)])
})
