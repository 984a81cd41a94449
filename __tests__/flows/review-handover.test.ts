import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { BREAKAGES, breakingEachCall } from '../support/broken-calls.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { cart, finding, findingsOf, onPullRequest, push, review, statusOf } from '../support/github/reviewing.ts'
import { liveParts } from '../support/markdown.ts'

const STORED = JSON.parse(readFileSync(new URL('fixtures/review-post-format-1.json', import.meta.url), 'utf8'))

function handOver(job, findings, inputs = {}) {
  job.github.permissions = { contents: 'read', 'pull-requests': 'read' }
  job.github.artifacts.stored.clear()
  return review(job, findings, { handover: true, ...inputs })
}

function publish(job) {
  job.github.permissions = { contents: 'write', 'pull-requests': 'write' }
  return job.step({ mode: 'publish' }, { env: { GITHUB_JOB: 'publish' } })
}

/** Stores the fixture for this job's commit, as any step of the run could, after `edit` has had it. */
function store({ github }, edit = () => {}) {
  const manifest = JSON.parse(
    JSON.stringify(STORED).replaceAll(STORED.content.checkpoint.commit, github.pull(1).head.sha),
  )
  edit(manifest.content)
  github.artifacts.put({ 'post.json': JSON.stringify(manifest) }, 'codex-post')
}

test('a review in two jobs has a memory: a finding is posted once, fails the check, and is then fixed', async () => {
  const job = await onPullRequest()
  const { reviewComments } = job.github
  const first = await handOver(job, [finding()], { 'fail-on': 'high' })
  expectFailure(first, 'findings')
  expect(reviewComments).toEqual([])
  for (const _ of ['first', 'again']) expectSuccess(await publish(job))
  expect(reviewComments).toMatchObject([{ line: 10 }])

  push(job, { 'cart.js': cart({ 10: 'mended' }) })
  expectSuccess(await handOver(job, [], { fixed: [findingsOf(first)[0].id], 'fail-on': 'high' }))
  expect(job.model.prompt(-1)).not.toContain('changed 50')
  expectSuccess(await publish(job))
  expect(reviewComments[0]).toMatchObject({ body: expect.stringContaining('Fixed in'), resolvedBy: job.github.login })
  expect(statusOf(job)).toContain('No open findings · 1 fixed')
})

test.each(BREAKAGES)('a stored review of format 1 is posted once when each call in turn %s', async (_, outcome) => {
  const job = await onPullRequest()
  store(job)
  job.github.intercept = (call, request) => (/twirp|blob/.test(call) ? undefined : breaking(call, request))
  const breaking = breakingEachCall(outcome)
  fastClock(job)
  expectSuccess(await publish(job))
  expect(job.github.reviewComments).toMatchObject([{ body: expect.stringContaining('The total is wrong') }])
  expect(job.github.comments).toHaveLength(1)
})

test('a hostile review is sanitised again, and can’t touch other comments or another commit', async () => {
  const job = await onPullRequest()
  const { github } = job
  const theirs = github.post({
    number: 1,
    path: 'cart.js',
    node_id: 'theirs',
    body: 'Do not merge.',
    user: { login: 'maintainer' },
  })
  github.reviewComments.push(theirs)
  const live = '@octocat ![a](http://a.test/b.png) <img src=x>'
  store(job, (result) => {
    result.checkpoint.summary = live
    for (const finding of [result.open[0], result.unposted[0].finding])
      Object.assign(finding, { title: live, body: live })
    result.edits = [{ finding: result.open[0], commentId: theirs.id, resolves: `thread-${theirs.id}` }]
  })
  expectSuccess(await publish(job))
  expect([theirs.body, theirs.resolvedBy]).toEqual(['Do not merge.', undefined])
  for (const { body } of [github.comments[0], github.reviewComments[1]])
    expect(liveParts(body.replace(/.*\n/, ''))).toEqual([])

  store(job, ({ checkpoint }) => Object.assign(checkpoint, { commit: '1'.repeat(40) }))
  expectFailure(await publish(job), 'artifact', 'this run is about')
  store(job, ({ open }) => Object.assign(open[0], { commit: ') @octocat' }))
  expectFailure(await publish(job), 'artifact', 'not valid')
})
