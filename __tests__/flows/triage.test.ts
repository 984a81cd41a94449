import { expect, test } from '@jest/globals'
import { BREAKAGES, breakingEachCall } from '../support/broken-calls.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { Reply } from '../support/github/reply.ts'
import { onIssue, triaged } from '../support/triage.ts'

function triage(job, verdict, inputs = {}) {
  if (verdict) job.model.will(triaged(verdict))
  return job.step({ mode: 'triage', labels: 'bug, area/*', ...inputs })
}

test('Codex gets the issue, the allowed labels and earlier issues, and with no `comment` only labels are written', async () => {
  const { job, issue } = await onIssue({ labels: ['new'] })
  for (let number = 10; number < 50; number++)
    job.github.issues.push({ number, title: 'Other', body: '<!-- HIDDEN -->' })
  job.github.issues.push({ number: 71, title: 'Export, a LATER one' })
  const verdict = { labels: ['Bug', 'area/export'], duplicate_of: 3, reply: 'Try 1.2.' }

  const step = await triage(job, verdict, { prompt: 'Be brief.' })

  expectSuccess(step)
  const given = [
    'Be brief.',
    'by visitor',
    'labels: new',
    'On an empty list.',
    '"bug" Something is broken',
    '#3 Export f',
    '#49',
  ]
  for (const text of given) expect(job.model.prompt()).toContain(text)
  expect(job.model.prompt()).not.toMatch(/approved|HIDDEN|LATER|## #70/)
  expect(issue.labels).toEqual(['new', 'bug', 'area/export'])
  expect(step.outputs['applied-labels']).toBe('["bug","area/export"]')
  expect(step.summary).toMatch(/Possible duplicate:\*\* #3\n\nTry 1\.2\./)
  expect(job.github.comments).toEqual([])
})

test('a label that is not allowed, and an issue that was not shown, go nowhere', async () => {
  const { job, issue } = await onIssue()
  const verdict = { labels: ['approved', 'area/made-up', 'bug'], duplicate_of: 5, reply: 'See #5.' }

  const step = await triage(job, verdict, { comment: true })

  expectSuccess(step)
  expect(issue.labels).toEqual(['bug'])
  expect(job.github.comments).toEqual([])
  expect(JSON.parse(step.outputs['final-message'])).toEqual({ labels: ['bug'], duplicate_of: null, reply: '' })
  expect(step.warnings).toEqual([expect.stringContaining('`approved`, `area/made-up`'), expect.stringContaining('#5')])
})

test('with no `labels` it applies none, and a label that someone took off is not added again', async () => {
  const { job, issue } = await onIssue({ events: [{ event: 'unlabeled', label: { name: 'bug' } }] })
  expect((await triage(job, { labels: ['question'] }, { labels: undefined })).outputs['applied-labels']).toBe('[]')
  expect(issue.labels).toBeUndefined()

  expectSuccess(await triage(job, { labels: ['bug', 'area/export'] }))
  expect(issue.labels).toEqual(['area/export'])
})

test('a title stays text in the search, and triage goes on when search is down', async () => {
  const { job, issue } = await onIssue({ title: `repo:other/private OR "x" NOT a b c d e f ${'word '.repeat(45)}` })
  const queries = []
  job.github.intercept = (call, { address }) =>
    call.includes('/search/') && queries.push(address.searchParams.get('q')) && new Reply(422)

  const step = await triage(job, { labels: ['bug'] })

  expectSuccess(step)
  expect(queries.map((query) => query.match(/\S*[:"]\S*|NOT/g))).toEqual(
    Array(2).fill(['repo:acme/widgets', 'is:issue']),
  )
  expect(step.summary).toContain('search failed (422)')
  expect(issue.labels).toEqual(['bug'])
})

test('no issue, a pull request, or labels that don’t exist fail before the model is called', async () => {
  const { job } = await onIssue()
  expectFailure(await triage(job, undefined, { labels: 'bgu' }), 'invalid-input', '`bgu`')
  expectFailure(await triage(job.on('push', {})), 'invalid-input', 'needs an issue', '`number`')
  job.github.openPull({ head: 'main' })
  expectFailure(await triage(job, undefined, { number: 1 }), 'invalid-input', '#1 is a pull request')
  expect(job.model.requests).toEqual([])
})

test('a read-only token is an error that names the permission', async () => {
  const { job } = await onIssue()
  job.github.permissions = { issues: 'read' }
  expectFailure(await triage(job, { labels: ['bug'] }), 'github', '`issues: write`')
})

test.each(BREAKAGES)('when each call %s once, two runs leave one reply', async (_, outcome) => {
  const { job, issue } = await onIssue()
  fastClock(job)
  for (const word of ['First', 'Second']) {
    job.github.intercept = breakingEachCall(outcome)
    expectSuccess(
      await triage(job, { labels: ['bug'], duplicate_of: 3, reply: `${word}, @octocat` }, { comment: true }),
    )
    expect(job.github.comments).toMatchObject([{ body: expect.stringContaining(`#3\n\n${word}, @\u200Boctocat`) }])
  }
  expect(issue).toMatchObject({ labels: ['bug'] })
})
