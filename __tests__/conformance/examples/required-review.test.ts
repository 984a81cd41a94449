import { expect, test } from '@jest/globals'
import { setResolved } from '../../support/github/graphql.ts'
import { finding, onPullRequest, verdict } from '../../support/github/reviewing.ts'
import { expectPassed, runExample } from '../act.ts'

const start = (job, options) => runExample('required-review.yml', job, options)

test('fails on a severe finding, and passes with no model once a maintainer has dismissed it', async () => {
  const job = await onPullRequest({ draft: false })
  job.model.will(verdict([finding()]))

  expect(await start(job)).toMatchObject({
    jobs: { review: 'failure' },
    log: expect.stringContaining('1 open finding'),
  })
  setResolved(job.github.reviewComments[0], 'maintainer')
  expectPassed(await start(job), 'review')
  expect(job.model.requests).toHaveLength(1)
})

test('skips a draft', async () => {
  expectPassed(await start(await onPullRequest({ draft: true })))
})

test('passes a merge queue, with no model', async () => {
  const job = await onPullRequest()
  const actor = 'github-merge-queue[bot]'
  const event = { merge_group: {}, sender: { login: actor, type: 'Bot' } }
  job.on('merge_group', event, { ref: 'refs/heads/gh-readonly-queue/main/pr-1-abc' })

  expectPassed(await start(job, { actor }), 'review')
  expect(job.model.requests).toEqual([])
})
