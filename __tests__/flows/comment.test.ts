import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { Reply } from '../support/github/reply.ts'
import { once, onPullRequest } from '../support/github/reviewing.ts'
import { API_KEY, Job } from '../support/job.ts'
import { say } from '../support/model.ts'

function comment(job, text, inputs = {}, env = {}) {
  if (text) job.model.will(say(text))
  return job.step({ prompt: 'Sum it up.', comment: true, ...inputs }, { env })
}
const bodies = (job) => job.github.comments.map(({ body }) => body)
const containing = (...texts) => texts.map((text) => expect.stringContaining(text))

test('two workflows that run twice beside 150 comments keep two comments, each up to date', async () => {
  const job = await onPullRequest()
  for (let index = 0; index < 150; index++) job.github.comment(1, { body: 'Nice.', user: { login: 'visitor' } })

  for (const round of [1, 2]) {
    for (const workflow of ['a', 'b']) {
      const env = { GITHUB_WORKFLOW_REF: `acme/widgets/.github/workflows/${workflow}.yml@refs/heads/branch-${round}` }
      expectSuccess(await comment(job, `Run ${round} of ${workflow}.`, {}, env))
    }
  }
  expect(bodies(job).slice(150)).toEqual(containing('Run 2 of a.', 'Run 2 of b.'))
})

test.each(['helper[bot]', 'maintainer'])('as %s, it leaves alone a marker in another’s comment', async (login) => {
  const job = await onPullRequest()
  job.github.login = login
  await comment(job, 'First.')
  job.github.comments.unshift({ ...job.github.comments[0], id: 1, user: { login: 'github-actions[bot]' } })

  const step = await comment(job, 'Second.')
  expect(bodies(job)).toEqual(containing('First.', 'Second.'))
  expect(step.outputs['comment-url']).toBe(job.github.comments[1].html_url)
})

test('a 70,000-character reply is sanitised and cut cleanly in the comment, and whole in the output', async () => {
  const job = await onPullRequest()
  const reply = `Ask @octocat <a>now</a>.\n\n${'A whole sentence.\n\n'.repeat(3_700)}The end.`

  const step = await comment(job, `${API_KEY} ${reply}`)
  expectSuccess(step)
  expect(step.outputs['final-message']).toBe(`*** ${reply}`)
  expect(bodies(job)[0]).toMatch(/-->\n\*\*\* Ask @\u200Boctocat &lt;a>.*sentence\.\n\n\*The rest was cut/s)
})

test('failures fold the old result under one warning, and the next success replaces both', async () => {
  const job = await onPullRequest()
  await comment(job, 'Old result.')
  await comment(job, undefined)
  expect((await comment(job, undefined, {}, { GITHUB_RUN_ID: '43' })).exitCode).toBe(1)
  expect(bodies(job)).toEqual([expect.stringMatching(/runs\/43\) failed.*out of date.*<details>.*Old result\./s)])
  expect(bodies(job)[0].match(/WARNING|<details>/g)).toHaveLength(2)

  await comment(job, 'New result.')
  expect(bodies(job)).toEqual(containing('New result.'))
  expect(bodies(job)[0]).not.toMatch(/Old|WARNING/)
})

test('a run that is cancelled still marks the old result', async () => {
  const job = await onPullRequest()
  await comment(job, 'Old result.')
  let step
  job.model.will(() => step.child.kill('SIGINT'))
  step = comment(job, undefined)

  expectFailure(await step, 'cancelled')
  expect(bodies(job)).toEqual(containing('out of date'))
})

test('a lost reply makes no second comment, and one that is deleted meanwhile is made anew', async () => {
  const job = await onPullRequest()
  job.github.intercept = once(/^POST .*\/comments$/, 'lose-reply')
  expectSuccess(await comment(job, 'First.'))
  expect(bodies(job)).toEqual(containing('First.'))

  job.github.intercept = (call) => call.startsWith('PATCH') && job.github.comments.pop() && new Reply(404)
  expectSuccess(await comment(job, 'Second.'))
  expect(bodies(job)).toEqual(containing('Second.'))
})

test('a rate limit is waited out, unless it lasts too long', async () => {
  const job = await onPullRequest()
  const times = []
  job.github.intercept = (call) =>
    /^POST .*\/comments$/.test(call) && times.push(Date.now()) === 1 && new Reply(429, {}, { 'retry-after': '1' })
  expectSuccess(await comment(job, 'First.'))
  expect(times[1] - times[0]).toBeGreaterThan(950)

  const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 3_600) }
  job.github.intercept = once(/^PATCH/, new Reply(403, { message: 'API rate limit exceeded' }, spent))
  expectFailure(await comment(job, 'Second.'), 'github', 'once the rate limit has lifted')
})

test('a read-only token is an error that names the permission, and the result is kept', async () => {
  const job = await Job.start()
  job.on('issues', { issue: { number: 7, title: 'Broken' } }).github.permissions = { issues: 'read' }

  const step = await comment(job, 'The result.')
  expectFailure(step, 'github', '`issues: write`')
  expect(step.outputs['final-message']).toBe('The result.')
  expect(step.summary).toContain('The result.')
})

test('an event with nothing to comment on is an error before any model call', async () => {
  const job = await Job.start()
  expectFailure(await comment(job, undefined), 'invalid-input', '`push`', '`number`')
  expect(job.model.requests).toEqual([])
})

test('after another workflow, the comment goes to this repository’s pull request, not a fork’s own', async () => {
  const job = await Job.start()
  const pull_requests = [9, 1].map((id) => ({ number: id * 10, base: { repo: { id } } }))
  job.on('workflow_run', { repository: { id: 1 }, workflow_run: { id: 5, head_sha: 'abc', pull_requests } })

  expectSuccess(await comment(job, 'The result.'))
  expect(job.github.comments).toMatchObject([{ number: 10 }])
})
