import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { Reply } from '../support/github/reply.ts'
import { Job } from '../support/job.ts'
import { say } from '../support/model.ts'

async function attempt(actor, inputs = {}, prepare = () => {}) {
  const job = await Job.start({ checkout: false })
  job.github.bots = ['Copilot']
  job.model.otherwise = say('Done.')
  prepare(job)
  return { job, step: await job.step({ prompt: 'Go.', ...inputs }, { env: { GITHUB_ACTOR: actor } }) }
}

test.each([
  ['Visitor', { 'allow-users': 'someone, visitor' }],
  ['visitor', { 'allow-users': '*' }],
  ['github-actions[bot]', { 'allow-bots': true }],
  ['github-merge-queue[bot]', { 'allow-bot-users': 'github-merge-queue' }],
  ['github-merge-queue[bot]', { 'allow-bot-users': 'github-merge-queue[bot]' }],
  ['Copilot', { 'allow-bot-users': 'copilot' }],
])('%s is admitted with %j', async (actor, inputs) => {
  expectSuccess((await attempt(actor, inputs)).step)
})

test.each([
  ['visitor', {}, '`allow-users`'],
  ['stranger', {}, 'no write access'],
  ['github-actions[bot]', {}, '`allow-bots: true`'],
  ['x[bot]', { 'allow-bots': true, 'allow-bot-users': 'y' }, '`allow-bot-users: x`'],
  ['renovate', { 'allow-bot-users': 'renovate' }, 'no write access'],
])('%s is refused with %j, and Codex never runs', async (actor, inputs, words) => {
  const { job, step } = await attempt(actor, inputs)

  expectFailure(step, 'forbidden', words)
  expect(job.model.requests).toEqual([])
})

test('a schedule runs though its actor has lost write access', async () => {
  expectSuccess((await attempt('visitor', {}, (job) => job.on('schedule', {}))).step)
})

test('a look-up that gives 500 once is retried', async () => {
  const { job, step } = await attempt('maintainer', {}, ({ github }) => {
    github.intercept = () => github.calls.length === 1 && new Reply(500)
  })

  expectSuccess(step)
  expect(job.github.calls).toHaveLength(2)
})

test('a look-up that gives 403 names the permission', async () => {
  const { step } = await attempt('maintainer', {}, ({ github }) => {
    github.intercept = () => new Reply(403)
  })

  expectFailure(step, 'github', '`metadata: read`')
})
