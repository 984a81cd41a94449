import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { changesOn, fixAndOpen, generateFix, onFailedRun, openPr, refsOf, storeFix } from '../support/fix.ts'
import { Job } from '../support/job.ts'

/** `feature` and `main` have each gained a commit. */
async function withFeature() {
  const job = await Job.start({ files: { 'app/sum.txt': '1\n' } })
  job.github.repository.commit('feature', { 'feature.txt': 'new\n' })
  job.github.repository.commit('main', { 'later.txt': 'later\n' })
  return job.on('push', {}).checkout()
}

test('on a merge commit, from a subfolder, the pull request has only the change, against the head branch', async () => {
  const job = await withFeature()
  job.onPullRequest(job.github.openPull({ head: 'feature' }).number)
  const { branch } = await fixAndOpen(job, 'echo 3 > sum.txt', { 'working-directory': 'app' })

  expect(job.github.pulls[1]).toMatchObject({ head: branch, base: 'feature' })
  expect(changesOn(job, branch, 'feature')).toEqual(['M\tapp/sum.txt'])
})

test('a change to what only the merge commit has is a conflict that says which ref to check out', async () => {
  const job = await withFeature()
  job.onPullRequest(job.github.openPull({ head: 'feature' }).number)
  storeFix(job, { 'later.txt': 'changed\n' }, { on: job.env.GITHUB_SHA })

  expectFailure(await openPr(job), 'conflict', 'later.txt', 'ref: refs/pull/1/head')
})

test('a comment on a pull request targets its branch', async () => {
  const job = await withFeature()
  const { number } = job.github.openPull({ head: 'feature' })
  job.on('issue_comment', { issue: { number, pull_request: {} } })
  expectFailure(await generateFix(job, []), 'target', 'ref: refs/pull/1/head')

  storeFix(job, { 'app/sum.txt': '3\n' }, { on: 'feature' })
  expectSuccess(await openPr(job))
  expect(job.github.pulls[1].base).toBe('feature')
})

test('workflow_run with the default branch checked out gives the ref to use, which then works', async () => {
  const job = onFailedRun(await withFeature(), 'feature')
  expectFailure(await generateFix(job, []), 'target', 'ref: ${{ github.event.workflow_run.head_sha }}')
  expect(job.model.requests).toEqual([])

  const { branch } = await fixAndOpen(job.checkout('feature'), 'echo 3 > app/sum.txt')
  expect(job.github.pulls).toMatchObject([{ head: branch, base: 'feature' }])
  expect(changesOn(job, branch, 'feature')).toEqual(['M\tapp/sum.txt'])
})

test.each([
  ['run', (job) => onFailedRun(job, 'feature', { head_repository: { full_name: 'stranger/widgets' } })],
  [
    'pull request',
    (job) => job.onPullRequest(job.github.openPull({ head: 'feature', fork: 'stranger/widgets' }).number),
  ],
])('both jobs refuse a fork’s %s, though a branch here has the same name', async (_, trigger) => {
  const job = trigger(await withFeature()).checkout('feature')
  const refs = refsOf(job)
  expectFailure(await generateFix(job, []), 'target', 'fork stranger/widgets')
  expect(job.model.requests).toEqual([])

  storeFix(job, { 'app/sum.txt': '3\n' }, { on: 'feature' })
  expectFailure(await openPr(job), 'target', 'fork stranger/widgets')
  expect(refsOf(job)).toEqual(refs)
})

test('a tag is refused, unless base names a branch', async () => {
  const job = await withFeature()
  job.github.repository.git('tag', 'v1', 'feature')
  expectFailure(await generateFix(onFailedRun(job, 'v1'), []), 'target', 'v1', '`base`')
  job.on('push', {}, { ref: 'refs/tags/v1' }).checkout('feature')
  expectFailure(await generateFix(job, []), 'target', 'refs/tags/v1', '`base`')

  expectSuccess(await generateFix(job, 'echo 3 > app/sum.txt', { base: 'feature' }))
  expectSuccess(await openPr(job, { base: 'feature' }))
  expect(job.github.pulls[0].base).toBe('feature')
})

test('generate-fix with no checkout says to make one', async () => {
  const job = await Job.start({ checkout: false })
  expectFailure(await generateFix(job, []), 'invalid-input', 'actions/checkout')
})

test.each([
  ['its failed run', undefined, (job, branch) => onFailedRun(job, branch).checkout(branch), {}],
  ['its failed run, with base set', undefined, (job, branch) => onFailedRun(job, branch), { base: 'main' }],
  ['the merge commit of one that the user named', 'bot/fix', (job) => job.onPullRequest(1), {}],
])('fixes never stack on a fix branch: %s', async (_, branch, trigger, inputs) => {
  const job = await Job.start()
  storeFix(job, { 'sum.txt': '3\n' })
  trigger(job, (await openPr(job, { branch })).outputs.branch)
  job.github.artifacts.stored.clear()

  expectSuccess(await generateFix(job, [], inputs, { env: { GITHUB_ACTOR: 'github-actions[bot]' } }), 'skipped')
  expect(job.model.requests).toEqual([])
  expect(job.github.artifacts.manifest().status).toBe('unchanged')
})

test('a merge queue’s failed run is skipped, and leaves both jobs green', async () => {
  const job = await withFeature()
  onFailedRun(job, 'feature', { head_branch: 'gh-readonly-queue/main/pr-1-0123abc' })
  expectSuccess(await generateFix(job, [], {}, { env: { GITHUB_ACTOR: 'github-merge-queue[bot]' } }), 'skipped')
  expectSuccess(await openPr(job, { comment: true }))
  expect([job.model.requests, job.github.pulls, job.github.comments]).toEqual([[], [], []])
})

test('GitHub Enterprise Server is refused before the model is paid', async () => {
  const job = await Job.start()
  const env = { GITHUB_SERVER_URL: job.github.url }
  expectFailure(await generateFix(job, [], {}, { env }), 'artifact', 'Enterprise Server', '`mode: exec`')
  expect(job.model.requests).toEqual([])
})
