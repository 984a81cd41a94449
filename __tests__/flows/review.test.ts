import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { GITHUB_TOKEN } from '../support/github/github.ts'
import { setResolved } from '../support/github/graphql.ts'
import {
  blockIn,
  cart,
  finding,
  findingsOf,
  numbered,
  onPullRequest,
  push,
  review,
  shown,
  statusOf,
  updateBranch,
} from '../support/github/reviewing.ts'
import { API_KEY } from '../support/job.ts'
import { liveParts } from '../support/markdown.ts'
import { neverAnswer } from '../support/model.ts'
import { waitFor } from '../support/step.ts'

test('each finding gets a thread, on its lines if they are in the diff, and all are in the status and the outputs', async () => {
  const job = await onPullRequest()
  const findings = [
    finding({ severity: 'critical', start_line: 10, line: 11, suggestion: 'fixed 10\nfixed 11' }),
    finding({ title: 'Spans two hunks', start_line: 10, line: 50, suggestion: 'all of it' }),
    finding({ severity: 'low', title: 'A caller breaks', line: 30 }),
  ]

  const step = await review(job, findings.toReversed(), { prompt: 'Mind the rounding.' })

  expectSuccess(step)
  const { sha } = job.event.pull_request.head
  const { reviews, reviewComments, comments } = job.github
  expect(reviews[0]).toMatchObject({ commit_id: sha, state: 'COMMENTED' })
  expect(reviewComments).toMatchObject([
    { start_line: 10, line: 11, body: expect.stringContaining('```suggestion\nfixed 10\nfixed 11\n```') },
    { path: 'cart.js', line: 50, body: expect.not.stringContaining('```suggestion') },
    { path: 'cart.js', subject_type: 'file', body: expect.stringContaining(`/blob/${sha}/cart.js#L30`) },
  ])
  expect(comments).toMatchObject([{ html_url: step.outputs['comment-url'] }])
  for (const { id } of reviewComments) expect(statusOf(job)).toContain(`/pull/1#discussion_r${id})`)
  expect(statusOf(job)).toContain(`Last read ${sha.slice(0, 7)}`)
  expect(findingsOf(step)).toEqual(findings.map(({ quote, ...rest }) => ({ id: expect.any(String), ...rest })))
  expect(step.outputs['unreviewed-files']).toBe('[]')
  expect(step.summary).toMatch(/3 open findings: 1 critical, 1 high, 1 low.*A caller breaks/s)
  expect(job.model.prompt()).toMatch(/real defects.*Mind the rounding\..*\n {3}10 \+changed 10/s)
})

test('the life of a pull request, as a required check', async () => {
  const job = await onPullRequest({ fork: 'visitor/widgets' })
  const { github, model } = job
  const { repository, reviewComments } = github
  const inputs = { mode: 'review', 'fail-on': 'high' }
  const read = (findings, fixed) => review(job, findings, { ...inputs, fixed })
  const lastDiff = () => blockIn(model.prompt(-1), 'diff')
  const open = (step) => findingsOf(step).map(({ id, line }) => [id, line])
  async function withoutModel() {
    const calls = model.requests.length
    const step = await job.step(inputs)
    expect(model.requests).toHaveLength(calls)
    return step
  }

  // 1. It is opened, with two defects.
  const rounding = finding({ title: 'Rounds twice', line: 50 })
  let step = await read([finding(), rounding])
  expectFailure(step, 'findings', '2 open findings of high severity')
  const [total, rounds] = findingsOf(step).map(({ id }) => id)

  // 2. A re-run has the same result.
  step = await withoutModel()
  expectFailure(step, 'findings', '2 open findings')
  expect(statusOf(job)).toContain('It changes the cart.')

  // 3. A push touches something else, and the model wrongly calls both fixed.
  github.reviewComments.push(
    github.post({ number: 1, in_reply_to_id: reviewComments[1].id, user: { login: 'visitor' }, body: 'On purpose.' }),
  )
  push(job, { 'notes.js': 'note()\n' })
  step = await read([], [total, rounds])
  expectFailure(step, 'findings', '2 open findings')
  expect(lastDiff()).toBe('--- /dev/null\n+++ b/notes.js\n@@ -0,0 +1 @@\n    1 +note()')
  expect(blockIn(model.prompt(-1), 'earlier findings')).toMatch(
    new RegExp(`${rounds} \\(open.*visitor.*On purpose`, 's'),
  )

  // 4. The author resolves a thread, which counts for nothing.
  setResolved(reviewComments[1], 'visitor')
  expectFailure(await withoutModel(), 'findings', '2 open findings')

  // 5. A push fixes one defect, and its run is cancelled.
  const mended = (edit) => `// Cart.\n${cart({ 10: 'mended 10', ...edit })}`
  push(job, { 'cart.js': mended() })
  const status = statusOf(job)
  model.will(neverAnswer)
  const cancelled = job.step(inputs)
  await waitFor(() => model.requests.length === 3)
  cancelled.child.kill('SIGINT')
  expectFailure(await cancelled, 'cancelled')
  expect(statusOf(job)).toBe(status)

  // 6. The next push gets both read. The model repeats the other finding, which has moved.
  push(job, { 'notes.js': 'note(2)\n' })
  step = await read([{ ...rounding, line: 51 }], [total])
  expect(lastDiff()).toMatch(/-changed 10\n +11 \+mended 10.*\+note\(2\)/s)
  expect(lastDiff()).not.toContain('changed 50')
  expect(open(step)).toEqual([[rounds, 51]])
  expect(JSON.parse(step.outputs['final-message']).fixed).toEqual([total])
  expect(shown(reviewComments[0])).toMatch(`✅ Fixed in ${repository.resolve('feature').slice(0, 7)}`)
  expect(reviewComments[0].resolvedBy).toBe(github.login)

  // 7. The base changes the same file, and is merged in.
  const onBase = (text) => text.replace('line 30\n', 'base 30\nbase 31\n')
  repository.commit('main', { 'cart.js': onBase(numbered(60)), 'other.js': 'other()\n' })
  updateBranch(repository)
  job.onPullRequest(1)
  expect(open(await withoutModel())).toEqual([[rounds, 52]])

  // 8. A maintainer dismisses the finding, and runs the job again.
  setResolved(reviewComments[1], 'maintainer')
  expectSuccess(await withoutModel())
  expect(statusOf(job)).toContain('No open findings · 1 fixed · 1 dismissed')

  // 9. A force-push rebases and squashes it.
  repository.commit('main', { 'other.js': 'other(2)\n' })
  updateBranch(repository, { rebase: true })
  job.onPullRequest(1)
  expectSuccess(await withoutModel())

  // 10. A lock file changes.
  push(job, { 'package-lock.json': '{}\n' })
  expectSuccess(await withoutModel())
  expect(statusOf(job)).toContain(`Last read ${repository.resolve('feature').slice(0, 7)}`)
  const { event, env } = { event: job.event, env: { ...job.env } }

  // 11. A push brings a worse defect under the dismissed one's title. The model also rewords the dismissed one.
  push(job, { 'cart.js': onBase(mended({ 20: 'broken 20' })) })
  step = await read([
    { ...rounding, line: 52, title: 'Cents get lost' },
    { ...rounding, line: 21, quote: 'broken 20', severity: 'critical' },
  ])
  expectFailure(step, 'findings', '1 open finding')
  expect(findingsOf(step)).toMatchObject([{ line: 21, severity: 'critical' }])

  // 12. Someone re-runs the job of the commit before, which must not undo the newer review.
  const posts = JSON.stringify([github.comments, reviewComments])
  Object.assign(job, { event, env })
  expectSuccess(await read([], [findingsOf(step)[0].id]))
  expect(JSON.stringify([github.comments, reviewComments])).toBe(posts)

  expect(github.comments).toHaveLength(1)
  expect(reviewComments.filter(({ in_reply_to_id }) => !in_reply_to_id).map(({ line }) => line)).toEqual([10, 50, 21])
}, 120_000)

test('all that is posted is sanitised and redacted', async () => {
  const job = await onPullRequest()
  const text = `\` @octocat <img src=x> ![a](http://a.test/b) ${API_KEY} ${GITHUB_TOKEN}`
  const body = `${text}\n\n\`\`\`suggestion\nunplaced`

  const step = await review(job, [finding({ title: text, body }), finding({ title: text, body, path: text })])
  expectSuccess(step)
  expect(job.github.reviewComments).toHaveLength(2)
  for (const post of [statusOf(job), ...job.github.reviewComments.map(shown), step.summary]) {
    expect(liveParts(post.replace(/<\/?sub>/g, ''))).toEqual([])
    for (const unwanted of [API_KEY, GITHUB_TOKEN, '```suggestion']) expect(post).not.toContain(unwanted)
  }
})

test('`fail-on` fails the step at or above its level, after posting', async () => {
  const job = await onPullRequest()

  const step = await review(job, [finding()], { 'fail-on': 'high' })
  expectFailure(step, 'findings', '1 open finding of high severity', '`fail-on`')
  expect(job.github.comments).toMatchObject([{ html_url: step.outputs['comment-url'] }])
  expectFailure(await job.step({ mode: 'review', 'fail-on': 'medium' }), 'findings')
  expectSuccess(await job.step({ mode: 'review', 'fail-on': 'critical' }))
})

test('a read-only token is an error that keeps the result, and is enough with `comment: false`', async () => {
  const job = await onPullRequest()
  job.github.permissions = { contents: 'read', 'pull-requests': 'read' }

  const quiet = await review(job, [finding()], { comment: false })
  expectSuccess(quiet)
  expect(job.github.calls.filter((call) => !/^GET|graphql$|upload-pack$/.test(call))).toEqual([])

  const refused = await review(job, [finding()])
  expectFailure(refused, 'github', '`pull-requests: write`')
  expect(findingsOf(refused)).toEqual(findingsOf(quiet))
  for (const step of [quiet, refused]) expect(step.summary).toContain('The total is wrong')
})

test('a stranger’s copy of the status does not get code past the review', async () => {
  const job = await onPullRequest()
  expectSuccess(await review(job, []))
  job.github.comments[0].user = { login: 'visitor' }

  expectFailure(await review(job, [finding()], { 'fail-on': 'high' }), 'findings')
})

test('with only a lock file changed, or in a merge queue, no model is called and the step is green', async () => {
  const job = await onPullRequest({ head: { 'cart.js': numbered(60), 'package-lock.json': '{}\n' } })
  const inputs = { mode: 'review', 'fail-on': 'low' }

  expectSuccess(await job.step(inputs), 'skipped')
  expect(statusOf(job)).toMatch(/Nothing to review.*`package-lock.json`/s)
  job.on('merge_group', { merge_group: {} }, { ref: 'refs/heads/gh-readonly-queue/main/pr-1-abc' })
  const queued = await job.step(inputs, { env: { GITHUB_ACTOR: 'github-merge-queue[bot]' } })
  expectSuccess(queued, 'skipped')
  expect(findingsOf(queued)).toEqual([])
  expect(job.model.requests).toEqual([])
})
