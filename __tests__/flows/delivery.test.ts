import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { generateFix, openPr, REPLY } from '../support/fix.ts'
import { Reply } from '../support/github/reply.ts'
import { finding, once, onPullRequest, review } from '../support/github/reviewing.ts'
import { Job } from '../support/job.ts'
import { say } from '../support/model.ts'

/** Once the model has been paid, the calls that match get 502 for that long. */
function outage(job, seconds, pattern = /./) {
  const clock = fastClock(job)
  const isDown = clock.lasting(seconds)
  const reply = new Reply(502, undefined, { 'x-github-request-id': 'AB:12' })
  job.github.intercept = (call) => job.model.requests.length > 0 && pattern.test(call) && isDown() && reply
  return clock
}

const footerOf = ({ model }, effort) => `\`${model.requests[0].body.model}\` at \`${effort}\` effort`

test.each([6, 500])('a comment is posted though GitHub answers 502 for %i s, with the model', async (seconds) => {
  const job = await onPullRequest()
  const clock = outage(job, seconds)
  job.model.will(say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.', comment: true, effort: 'high' }))
  expect(clock.waited()).toBeGreaterThanOrEqual(seconds * 1000)
  expect(job.github.comments).toMatchObject([{ body: expect.stringContaining(footerOf(job, 'high')) }])
})

test('a review is posted once though its POST fails for minutes, with the model', async () => {
  const job = await onPullRequest()
  outage(job, 200, /^POST .*reviews$/)

  expectSuccess(await review(job, [finding()], { effort: 'medium' }))
  expect(job.github.reviews).toMatchObject([{ body: expect.stringContaining(footerOf(job, 'medium')) }])
})

test('a comment that can’t be posted in ten minutes is in the outputs and the summary', async () => {
  const job = await onPullRequest()
  const clock = outage(job, Number.POSITIVE_INFINITY)
  job.model.will(say('The answer.'))

  const step = await job.step({ prompt: 'Go.', comment: true })

  expectFailure(step, 'github', '502 from GitHub, request id AB:12')
  expect(Math.round(clock.waited() / 60_000)).toBe(10)
  expect(step.outputs['final-message']).toBe('The answer.')
  expect(step.summary).toContain('The answer.')
})

test('a fix is uploaded, pushed and opened through an outage at each stage, with the model', async () => {
  const job = await Job.start()
  outage(job, 120, /CreateArtifact/)
  expectSuccess(await generateFix(job, 'echo 3 > sum.txt', { effort: 'high' }))

  const clock = fastClock(job)
  const stages = [/receive-pack/, /^POST .*pulls$/].map((pattern) => [pattern, clock.lasting(100)])
  job.github.intercept = (call) => stages.some(([pattern, isDown]) => pattern.test(call) && isDown()) && new Reply(502)

  expectSuccess(await openPr(job))
  expect(clock.waited()).toBeGreaterThanOrEqual(200_000)
  expect(job.github.pulls).toMatchObject([{ body: expect.stringContaining(footerOf(job, 'high')) }])
})

test('an upload that took effect, though every reply was lost, is not taken for another step’s', async () => {
  const job = await Job.start()
  fastClock(job)
  const first = once(/Finalize/, 'lose-reply')
  job.github.intercept = (call) => first(call) ?? (/Finalize/.test(call) && new Reply(502))

  const step = await generateFix(job, 'echo 3 > sum.txt')

  expectSuccess(step)
  expect(step.outputs['has-patch']).toBe('true')
})

test('a fix that can’t be uploaded is in the outputs and the summary', async () => {
  const job = await Job.start()
  outage(job, Number.POSITIVE_INFINITY, /Artifact/)

  const step = await generateFix(job, 'echo three > sum.txt')

  expectFailure(step, 'artifact', 'could not be uploaded')
  expect(step.outputs['final-message']).toBe(REPLY)
  for (const text of ['It subtracted.', '+three']) expect(step.summary).toContain(text)
})

const graphqlRefusal = (type) => new Reply(200, { data: null, errors: [{ type, message: 'Not for you' }] })

test('when GraphQL refuses to name the token, the workflow’s own comment is still found', async () => {
  const job = await onPullRequest()
  job.github.intercept = (call) => call.endsWith('/graphql') && graphqlRefusal('FORBIDDEN')
  job.model.will(say('First.'), say('Second.'))

  for (const _ of [1, 2]) expectSuccess(await job.step({ prompt: 'Go.', comment: true }))
  expect(job.github.calls).toContain('POST /graphql')
  expect(job.github.comments).toMatchObject([{ body: expect.stringContaining('Second.') }])
})

test('a refusal by GraphQL is reported as one', async () => {
  const job = await onPullRequest()
  job.model.otherwise = say('Done.')
  expectSuccess(await job.step({ prompt: 'Go.', comment: true }))
  job.github.intercept = (call) => call.endsWith('/graphql') && graphqlRefusal('UNPROCESSABLE')

  expectFailure(await job.step({ prompt: 'Go.', comment: true }), 'github', 'UNPROCESSABLE from GitHub', 'Not for you')
})
