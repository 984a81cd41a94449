import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { Reply } from '../support/github/reply.ts'
import { once, onPullRequest, withContext } from '../support/github/reviewing.ts'
import { Job } from '../support/job.ts'
import { say } from '../support/model.ts'

const TRIGGER = '2027-01-01T12:00:00Z'
const LATER = '2027-01-01T12:00:01Z'

test('a pull request comes as marked data: title, description, discussion and the diff less what is excluded', async () => {
  const head = { 'package-lock.json': 'LOCKED\n', 'docs/a.md': 'DOCUMENTED\n', 'logo.png': '\0' }
  const job = await onPullRequest({ head, title: 'Round totals', body: 'Why.<!-- HIDDEN -->' })
  const { github } = job
  for (let index = 1; index <= 101; index++) github.comment(1, { body: `Remark ${index}.` })
  github.reviews.push(github.post({ number: 1, body: 'A verdict.', submitted_at: github.now() }))
  github.reviewComments.push(github.post({ number: 1, body: 'On a line.', path: 'cart.js' }))
  github.intercept = once(/\/files$/, new Reply(503))
  job.onPullRequest(1)

  const step = await withContext(job, 'pull-request', { 'exclude-paths': 'docs/**' })

  expectSuccess(step)
  const [, , data] = /<(data-\w+) source="pull request #1">(.*)<\/\1>$/s.exec(job.model.prompt())
  expect(data).toMatch(/Round totals\n\nWhy\..*Remark 101\..*A verdict\..*on cart\.js\n\nOn a line\..*\+changed 10/s)
  expect(data).not.toMatch(/HIDDEN|LOCKED|DOCUMENTED/)
  for (const text of [data, step.summary, step.log])
    expect(text).toMatch(/`docs\/a\.md`, `package-lock\.json`.*`logo\.png`/s)
})

test.each([
  ['issue_comment', { issue: { number: 1, title: 'T', pull_request: {} }, comment: { updated_at: TRIGGER } }, {}],
  ['workflow_dispatch', {}, { number: 1 }],
])('a pull request is found on %s', async (name, event, inputs) => {
  const job = (await onPullRequest()).on(name, event)
  expectSuccess(await withContext(job, 'pull-request', inputs))
  expect(job.model.prompt()).toContain('+changed 10')
})

test('a large pull request stays within 400,000 characters, and each page of it is accounted for', async () => {
  const files = Array.from({ length: 250 }, (_, index) => [`src/${index}.js`, `${'x'.repeat(3_000)}\n`])
  const job = await onPullRequest({ head: Object.fromEntries(files) })
  for (const body of ['The first remark.', 'a'.repeat(65_000), 'b'.repeat(65_000)]) job.github.comment(1, { body })
  job.onPullRequest(1)

  const step = await withContext(job, 'pull-request')
  const prompt = job.model.prompt()
  expect(prompt.length).toBeLessThan(402_000)
  expect(prompt).toContain('The first remark.')
  const leftOut = 251 - prompt.match(/^\+\+\+ b/gm).length
  for (const text of [prompt, step.summary])
    expect(text).toMatch(new RegExp(`the end of 2 long comments.* ${leftOut} files for lack of room`, 's'))
})

test('an issue comes as it was at the trigger', async () => {
  const job = await Job.start()
  job.github.issues.push({ number: 7, title: 'LATE', body: 'LATE' })
  job.on('issue_comment', { issue: { number: 7, title: 'Crash', body: 'Steps.' }, comment: { updated_at: TRIGGER } })
  job.github.comment(7, { body: 'Please look.', created_at: TRIGGER, updated_at: TRIGGER })
  job.github.comment(7, { body: 'LATE edit', updated_at: LATER })
  job.github.comment(7, { body: 'LATE comment', created_at: LATER, updated_at: LATER })

  expectSuccess(await withContext(job, 'issue'))
  expect(job.model.prompt()).toMatch(/Issue #7: Crash\n\nSteps\..*Please look\..*2 comments written or edited after/s)
  expect(job.model.prompt()).not.toContain('LATE')
})

test('the action’s own comment is left out once it is edited after the trigger, until the next event', async () => {
  const job = await onPullRequest()
  const comment = () => withContext(job, 'pull-request', { comment: true })
  job.model.will(say('First result.'), say('Second result.'))
  expectSuccess(await comment())

  job.onPullRequest(1)
  expectSuccess(await comment())
  expect(job.model.prompt(1)).toContain('First result.')

  // A re-run has the same event.
  expectSuccess(await withContext(job, 'pull-request'))
  expect(job.model.prompt(2)).toContain('1 comment written or edited after the trigger')
  expect(job.model.prompt(2)).not.toMatch(/(First|Second) result/)

  expectSuccess(await withContext(job.onPullRequest(1), 'pull-request'))
  expect(job.model.prompt(3)).toContain('Second result.')
})

test('a pull request that `number` names keeps its description after a late comment, but not a late edit', async () => {
  const job = (await onPullRequest({ body: 'Why.' })).on('workflow_dispatch', {})
  job.github.runCreatedAt = job.github.clock.advance(60)
  job.github.comment(1, { body: 'LATE comment' })
  expectSuccess(await withContext(job, 'pull-request', { number: 1 }))
  job.github.edit(1, { body: 'LATE edit' })
  expectSuccess(await withContext(job, 'pull-request', { number: 1 }))

  expect(job.model.prompt(0)).toContain('Why.')
  expect(job.model.prompt(1)).toContain('[Left out: the description')
  expect(job.model.everything).not.toContain('LATE')
})

test('an issue that `number` names loses its description only if that was edited after the run began', async () => {
  const job = (await Job.start()).on('workflow_dispatch', {})
  job.github.issues.push({ number: 7, title: 'Crash', body: 'Steps.', updated_at: LATER })
  await withContext(job, 'issue', { number: 7 })
  job.github.editedAt[7] = LATER
  await withContext(job, 'issue', { number: 7 })

  expect(job.model.prompt(0)).toContain('Steps.')
  expect(job.model.prompt(1)).toMatch(/Crash\n\n\[Left out: the description/)
})

test('sources are fetched side by side', async () => {
  const job = await onPullRequest()
  job.github.jobs.push({ id: 1, run_id: 42, name: 'build', conclusion: 'failure', log: 'It broke.' })
  // Neither is answered until both have been asked for.
  const both = Promise.withResolvers()
  let asked = 0
  job.github.intercept = (call) => {
    if (!/\/(files|logs)$/.test(call)) return undefined
    if (++asked === 2) both.resolve()
    return both.promise
  }

  expectSuccess(await withContext(job, 'pull-request, failed-jobs'))
  expect(job.model.prompt()).toMatch(/\+changed 10.*It broke\./s)
})

test.each([
  ['pull-request', {}, 'invalid-input', '`push` event'],
  ['issue', {}, 'invalid-input', '`push` event'],
  ['pull-request', { number: 1 }, 'github', '`pull-requests: read`'],
  ['issue', { number: 1 }, 'github', '`issues: read`'],
  ['failed-jobs', {}, 'github', '`actions: read`'],
  ['unreleased', {}, 'github', '`contents: read`'],
])('%s with %j, on a push with no permissions, names what is missing', async (source, inputs, conclusion, words) => {
  const job = await Job.start({ checkout: false })
  job.github.permissions = {}
  expectFailure(await withContext(job, source, inputs), conclusion, words)
  expect(job.model.requests).toEqual([])
})
