import { expect, test } from '@jest/globals'
import { onIssue, triaged } from '../../support/triage.ts'
import { expectPassed, runExample } from '../act.ts'

test('labels the issue of a visitor with allowed labels only, and points out the duplicate', async () => {
  const { job, issue } = await onIssue()
  job.model.will(triaged({ labels: ['bug', 'approved'], duplicate_of: 3 }))

  expectPassed(await runExample('issue-triage.yml', job, { actor: 'visitor' }), 'triage', 'publish')
  expect(job.model.prompt()).toContain('On an empty list.')
  expect(issue.labels).toEqual(['bug'])
  expect(job.github.comments).toMatchObject([{ number: 70, body: expect.stringContaining('duplicate:** #3') }])
})
