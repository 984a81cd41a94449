import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { expectSuccess } from '../support/expect.ts'
import { finding, onPullRequest, review, statusOf } from '../support/github/reviewing.ts'
import { say } from '../support/model.ts'

// Users' pull requests hold posts like these. Never edit the file: a new format gets a new one.
const STORED = JSON.parse(readFileSync(new URL('../github/fixtures/markers-v1.json', import.meta.url), 'utf8'))
const firstLine = (body) => body.split('\n')[0]

test('a v1 comment is updated by its own job and `name`, and by no other', async () => {
  const job = await onPullRequest()
  const stored = job.github.comment(1, { body: STORED.outdatedComment })
  const inputs = { prompt: 'Go.', comment: true }

  await job.step(inputs)
  expect(firstLine(stored.body)).toBe(firstLine(STORED.outdatedComment))
  expect(stored.body).not.toContain('An earlier warning.')

  job.model.will(say('Own.'), say('Another name.'), say('Another job.'))
  await job.step(inputs)
  await job.step({ ...inputs, name: 'other' })
  await job.step(inputs, { env: { GITHUB_JOB: 'other' } })
  expect(stored.body).toContain(`${firstLine(STORED.comment)}\nOwn.`)
  expect(job.github.comments).toHaveLength(3)
})

test.each([
  ['github-actions[bot]', 1],
  ['visitor', 2],
])('after a v1 review by %s, the same finding leaves %i', async (login, total) => {
  const job = await onPullRequest()
  job.github.reviews.push(job.github.post({ number: 1, body: STORED.review, user: { login } }))

  expectSuccess(await review(job, [finding()]))
  expect(job.github.reviews).toHaveLength(total)
  expect(statusOf(job)).toContain('1 open finding')
})
