import { expect, test } from '@jest/globals'
import { finding, onPullRequest, statusOf, verdict } from '../../support/github/reviewing.ts'
import { expectPassed, runExample } from '../act.ts'

test('posts a review that a job with a read-only token made', async () => {
  const job = await onPullRequest()
  job.model.will(verdict([finding()]))

  expectPassed(await runExample('split-review.yml', job), 'review', 'publish')
  expect(job.github.reviewComments).toMatchObject([{ path: 'cart.js', line: 10 }])
  expect(statusOf(job)).toContain('1 open finding')
})
