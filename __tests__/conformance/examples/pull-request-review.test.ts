import { expect, test } from '@jest/globals'
import { verdict } from '../../support/github/reviewing.ts'
import { API_KEY, Job } from '../../support/job.ts'
import { run } from '../../support/model.ts'
import { expectPassed, runExample } from '../act.ts'

const start = (job, options) => runExample('pull-request-review.yml', job, options)

async function pullRequest(fields) {
  const job = await Job.start()
  job.github.repository.commit('feature', { 'half.js': 'export const half = (n) => n / 3\n' })
  return job.onPullRequest(job.github.openPull({ head: 'feature', ...fields }).number)
}

test('posts a review with an inline suggestion', async () => {
  const job = await pullRequest()
  const suggestion = 'export const half = (n) => n / 2'
  const place = { path: 'half.js', start_line: null, line: 1, quote: 'export const half = (n) => n / 3' }
  const finding = { ...place, severity: 'high', title: 'Wrong divisor', body: 'This is a third.', suggestion }
  job.model.will(run('cat half.js'), verdict([finding]))

  expectPassed(await start(job), 'review')
  expect(job.model.requests[0].headers.authorization).toBe(`Bearer ${API_KEY}`)
  expect(job.model.toolOutputs).toEqual([expect.stringContaining('n / 3')])
  expect(job.github.reviews).toMatchObject([{ commit_id: job.github.repository.resolve('feature') }])
  expect(job.github.reviewComments).toMatchObject([
    { path: 'half.js', line: 1, body: expect.stringContaining(`suggestion\n${suggestion}\n`) },
  ])
})

test('skips a fork', async () => {
  expectPassed(await start(await pullRequest({ fork: 'visitor/widgets' })))
})

test('skips a bot', async () => {
  const job = await pullRequest()
  job.event.sender = { login: 'dependabot[bot]', type: 'Bot' }
  expectPassed(await start(job, { actor: 'dependabot[bot]' }))
})
