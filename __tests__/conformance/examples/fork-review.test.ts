import { expect, test } from '@jest/globals'
import { finding, onPullRequest, statusOf, verdict } from '../../support/github/reviewing.ts'
import { run } from '../../support/model.ts'
import { expectPassed, runExample } from '../act.ts'

test('reviews a stranger’s fork, whose code stays out of the workspace', async () => {
  const job = await onPullRequest({ fork: 'visitor/widgets' })
  job.on('pull_request_target', job.event).checkout('main')
  job.model.will(run('sed -n 10p cart.js; ls -A "$GITHUB_WORKSPACE"'), verdict([finding()]))

  expectPassed(await runExample('fork-review.yml', job, { actor: 'visitor' }), 'review')
  expect(job.model.toolOutputs).toEqual(['changed 10\n'])
  expect(job.github.reviewComments).toMatchObject([{ path: 'cart.js', line: 10 }])
  expect(statusOf(job)).toContain('1 open finding')
})
