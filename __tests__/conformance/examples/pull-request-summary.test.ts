import { expect, test } from '@jest/globals'
import { onPullRequest } from '../../support/github/reviewing.ts'
import { say } from '../../support/model.ts'
import { expectPassed, runExample } from '../act.ts'

const start = (job) => runExample('pull-request-summary.yml', job)

test('the second job posts the summary, and marks it as out of date when a later run fails', async () => {
  const job = await onPullRequest()
  const { comments, artifacts } = job.github
  job.model.will(say('It changes the cart.'))

  expectPassed(await start(job), 'summarise', 'publish')
  expect(comments).toMatchObject([{ number: 1, body: expect.stringContaining('It changes the cart.') }])

  artifacts.stored.clear()
  expect((await start(job)).jobs).toEqual({ summarise: 'failure', publish: 'failure' })
  expect(comments).toMatchObject([{ body: expect.stringMatching(/out of date.*It changes the cart/s) }])
})
