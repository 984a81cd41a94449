import { expect, test } from '@jest/globals'
import { Job } from '../../support/job.ts'
import { say } from '../../support/model.ts'
import { expectPassed, runExample } from '../act.ts'

const start = (job, options) => runExample('issue-triage.yml', job, options)

async function triage(label) {
  const job = await Job.start()
  const issue = { number: 7, title: 'Export crashes', body: 'On an empty list.', updated_at: job.github.now() }
  job.github.issues.push(issue)
  job.model.will(say(JSON.stringify({ label })))
  return { job, issue, result: await start(job.on('issues', { action: 'opened', issue }), { actor: 'visitor' }) }
}

test('labels the issue of a visitor', async () => {
  const { job, issue, result } = await triage('bug')
  expectPassed(result, 'classify', 'label')
  expect(job.model.prompt()).toContain('On an empty list.')
  expect(issue.labels).toEqual(['bug'])
})

test('adds no label that the schema does not list', async () => {
  const { issue, result } = await triage('approved')
  expect(result.jobs).toEqual({ classify: 'failure' })
  expect(result.log).toMatch(/::error.*schema/)
  expect(issue.labels).toBeUndefined()
})
