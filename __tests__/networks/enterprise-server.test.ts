import { expect } from '@jest/globals'
import { testAsRoot as test } from '../support/as-root.ts'
import { Company, HOSTS } from '../support/company.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { cart, finding, findingsOf, onPullRequest, push, verdict } from '../support/github/reviewing.ts'
import { mergePull, withHistory } from '../support/history.ts'
import { say } from '../support/model.ts'
import { ask, repliesIn } from '../support/requests.ts'
import { onIssue, triaged } from '../support/triage.ts'

async function onEnterpriseServer(job) {
  const company = await Company.around(job, { isEnterpriseServer: true })
  return (inputs) => job.step(inputs, company.with())
}

function expectOwnLinks(...texts) {
  const hosts = [...texts.join('\n').matchAll(/https?:\/\/([^/\s)]+)/g)].map(([, host]) => host)
  expect(new Set(hosts)).toEqual(new Set([HOSTS.enterpriseServer]))
}

test('a review posts, knows its own posts on the next push, and resolves a thread', async () => {
  const job = await onPullRequest()
  const { github, model } = job
  const step = await onEnterpriseServer(job)
  model.will(verdict([finding()]))
  const first = await step({ mode: 'review' })
  expectSuccess(first)

  push(job, { 'cart.js': cart({ 10: 'fixed 10' }) })
  model.will(verdict([], [findingsOf(first)[0].id]))
  const second = await step({ mode: 'review' })

  expectSuccess(second)
  expect(second.warnings).toEqual([])
  expect(github.reviewComments.map(({ resolvedBy }) => resolvedBy)).toEqual(['github-actions[bot]'])
  expect(github.comments).toHaveLength(1)
  expect(github.calls).toContain('POST /api/graphql')
  expectOwnLinks(github.comments[0].body, second.summary)
})

test('a request in a comment is answered, past the first page of comments', async () => {
  const job = await onPullRequest()
  const step = await onEnterpriseServer(job)
  for (let index = 0; index < 120; index++) job.github.comment(1, { body: 'Hm.', user: { login: 'maintainer' } })
  ask(job, '/codex Why?')
  job.model.will(say('Because.'))

  expectSuccess(await step({ trigger: '/codex' }))

  expect(repliesIn(job.github.comments)).toEqual([expect.stringContaining('Because.')])
  expectOwnLinks(...repliesIn(job.github.comments))
})

test('an issue is labelled', async () => {
  const { job, issue } = await onIssue()
  const step = await onEnterpriseServer(job)
  job.model.will(triaged({ labels: ['bug'] }))

  expectSuccess(await step({ mode: 'triage', labels: 'bug' }))

  expect(issue.labels).toEqual(['bug'])
})

test('release notes go into a release', async () => {
  const job = await withHistory(['Old', 'v1.0.0'])
  const step = await onEnterpriseServer(job)
  mergePull(job, 'Export as CSV')
  job.model.will(say('- CSV export (#1)'))

  const written = await step({ mode: 'release-notes', release: true })

  expectSuccess(written)
  expect(job.github.releases).toMatchObject([{ body: expect.stringContaining('CSV export') }])
})

test.each([
  [{ mode: 'generate-fix', prompt: 'Fix.' }],
  [{ mode: 'review', handover: true }],
  [{ prompt: 'Explain.', comment: true, handover: true }],
  [{ mode: 'open-pr' }],
  [{ mode: 'publish' }],
])('%j needs artifacts, and is refused before the model is paid', async (inputs) => {
  const job = await onPullRequest()
  const step = await onEnterpriseServer(job)

  expectFailure(await step(inputs), 'artifact', 'Enterprise Server', 'in one job')
  expect(job.model.requests).toEqual([])
})
