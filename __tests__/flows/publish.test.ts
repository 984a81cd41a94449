import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { BREAKAGES, breakingEachCall } from '../support/broken-calls.ts'
import { ROOT } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { onPullRequest } from '../support/github/reviewing.ts'
import { mergePull, withHistory } from '../support/history.ts'
import { API_KEY } from '../support/job.ts'
import { liveParts } from '../support/markdown.ts'
import { say } from '../support/model.ts'
import { onIssue, triaged } from '../support/triage.ts'

const LIVE = 'Ask @octocat ![a](http://a.test/b.png) <img src=x> <!-- codex-exec-action:comment v1 0 -->'

/** The first job, whose token can only read. */
function handOver(job, inputs, env) {
  job.github.permissions = { contents: 'read', issues: 'read', 'pull-requests': 'read' }
  return job.step({ handover: true, ...inputs }, { env })
}

async function publish(job, inputs, scope = 'issues') {
  job.github.permissions = { [scope]: 'write' }
  return (await job.next()).step({ mode: 'publish', ...inputs })
}

/** Stores an artifact, as any step of the run could. */
function store({ github }, kind, content, fields = {}) {
  const manifest = { format: 1, kind, runAttempt: 1, status: 'ready', content, ...fields }
  github.artifacts.put({ 'post.json': JSON.stringify(manifest) }, 'codex-post')
}

const withoutOwnMarkers = (body) => body.replace(/^<!-- codex-exec-action:\w+ (v1 )?\w{16} .*-->$/gm, '')

test('a comment from two jobs is the one that a single job posts, and the artifact has no secret', async () => {
  const job = await onPullRequest()
  const { comments, artifacts } = job.github
  const inputs = { prompt: 'Go.', comment: true, effort: 'high' }
  job.model.otherwise = say(`${LIVE} <kbd>K</kbd> ${API_KEY}`)
  await job.step(inputs)
  const direct = comments.pop().body

  expectSuccess(await handOver(job, inputs))
  expect(comments).toEqual([])
  expect(String(artifacts.open('codex-post')['post.json'])).toMatch(/<kbd>K<\/kbd> \*\*\*/)

  const step = await publish(job, { comment: true }, 'pull-requests')
  expectSuccess(step)
  expect(comments).toMatchObject([{ body: direct, html_url: step.outputs['comment-url'] }])
})

test('a re-run that fails replaces the artifact, and publish marks the comment as out of date', async () => {
  const { job } = await onIssue()
  job.model.will(say('Old result.'))
  await handOver(job, { prompt: 'Go.' })
  await publish(job, { comment: true })

  const failed = await handOver(job, { prompt: 'Go.' }, { GITHUB_RUN_ATTEMPT: '2' })
  expect(failed.exitCode).toBe(1)
  expectFailure(await publish(job, { comment: true }), failed.outputs.conclusion, 'no result to post')
  expect(job.github.comments).toMatchObject([{ body: expect.stringMatching(/out of date.*Old result/s) }])
})

test.each(BREAKAGES)(
  'when each call %s once, notes are handed over, and published twice into one draft',
  async (_, outcome) => {
    const job = await withHistory(['Old', 'v1.0.0'])
    mergePull(job, 'Export as CSV')
    fastClock(job)
    job.model.will(say('- CSV (#1)'))
    job.github.intercept = breakingEachCall(outcome)
    expectSuccess(await handOver(job, { mode: 'release-notes', name: 'api' }))

    for (const _ of [1, 2]) {
      job.github.intercept = breakingEachCall(outcome)
      const step = await publish(job, { release: true, name: 'api' }, 'contents')
      expectSuccess(step)
      expect(job.github.releases).toMatchObject([
        { draft: true, name: 'Unreleased: api', html_url: step.outputs['release-url'] },
      ])
      expect(job.github.releases[0].body).toMatch(/- CSV \(#1\).*compare\/v1\.0\.0\.\.\./s)
    }
  },
)

test('publish names a missing permission, and repeated after the draft was released, starts no new draft', async () => {
  const job = await withHistory(['New'])
  const { releases } = job.github
  store(job, 'release-notes', { markdown: 'Notes.' })
  expectFailure(await publish(job, { release: true }, 'issues'), 'github', 'list the releases', '`contents: ')
  await publish(job, { release: true }, 'contents')
  Object.assign(releases[0], { draft: false, tag_name: 'v1.0.0' })

  expectSuccess(await publish(job, { release: true }, 'contents'))
  expect(releases).toHaveLength(1)
})

test('a triage is handed over, and is safe to publish twice', async () => {
  const { job, issue } = await onIssue()
  job.model.will(triaged({ labels: ['bug'], duplicate_of: 3 }))
  expectSuccess(await handOver(job, { mode: 'triage', labels: 'bug' }))

  for (const _ of [1, 2])
    expect((await publish(job, { labels: 'bug', comment: true })).outputs['applied-labels']).toBe('["bug"]')
  expect(issue.labels).toEqual(['bug'])
  expect(job.github.comments).toMatchObject([{ number: 70, body: expect.stringContaining('#3') }])
})

test('with nothing new, both jobs are skipped', async () => {
  const job = await withHistory(['Old', 'v1.0.0'])
  expectSuccess(await handOver(job, { mode: 'release-notes' }), 'skipped')
  expectSuccess(await publish(job, { release: true }, 'contents'), 'skipped')
  expect(job.github.releases).toEqual([])
})

test('a hostile comment is sanitised again, and goes to this step’s own target', async () => {
  const { job } = await onIssue()
  store(job, 'comment', { markdown: LIVE + ' word'.repeat(20_000), number: 3 }, { number: 3, model: '`\n\n@octocat' })

  const step = await publish(job, { comment: true })
  expectSuccess(step)
  expect(job.github.comments).toMatchObject([{ number: 70 }])
  expect(liveParts(withoutOwnMarkers(job.github.comments[0].body) + step.summary)).toEqual([])
})

test('hostile notes are sanitised again, and can’t choose a release or publish one', async () => {
  const job = await withHistory(['Old', 'v1.0.0'])
  const { releases } = job.github
  releases.push({ id: 1, tag_name: 'v1.0.0', draft: false, body: 'Ours.' })
  store(job, 'release-notes', { markdown: LIVE, since: `\`) ${LIVE}`, tag: 'v1.0.0', draft: false })

  expectSuccess(await publish(job, { release: true }, 'contents'))
  expect(releases).toMatchObject([{ draft: true, tag_name: expect.stringMatching(/^untagged/) }, { body: 'Ours.' }])
  expect(liveParts(withoutOwnMarkers(releases[0].body))).toEqual([])
})

test('a hostile triage gets only this step’s labels, and a sanitised reply', async () => {
  const { job, issue } = await onIssue()
  store(job, 'triage', { labels: ['approved', 'area/new', 'area/export'], duplicate_of: null, reply: LIVE })

  expectSuccess(await publish(job, { labels: 'area/*' }))
  expect([issue.labels, job.github.comments]).toEqual([['area/export'], []])
  await publish(job, { comment: true })
  expect(liveParts(withoutOwnMarkers(job.github.comments[0].body))).toEqual([])
})

test('a wide glob still lets only ten labels through', async () => {
  const { job, issue } = await onIssue()
  const labels = Array.from({ length: 150 }, (_, index) => `area/${index}`)
  job.github.labels = labels.toReversed().map((name) => ({ name }))
  store(job, 'triage', { labels, duplicate_of: null, reply: '' })

  expect((await publish(job, { labels: '*' })).warnings).toEqual([expect.stringContaining('first 10')])
  expect(issue.labels).toEqual(labels.slice(0, 10))
})

test.each([
  ['comment', { markdown: 'Hello.' }, { labels: 'bug' }, '`comment: true`'],
  ['release-notes', { markdown: 'Hello.' }, {}, '`release: true`'],
  ['triage', { labels: ['bug'], duplicate_of: 3, reply: '' }, {}, '`labels` or `comment: true`'],
])('a %s that this step’s inputs don’t allow is not posted', async (kind, content, inputs, remedy) => {
  const { job } = await onIssue()
  store(job, kind, content)

  const step = await publish(job, inputs)
  expectSuccess(step, 'skipped')
  expect(step.warnings).toEqual([expect.stringContaining(remedy)])
  expect(job.github.calls.filter((call) => call.includes('/repos/'))).toEqual([])
})

test.each([
  ['no post', () => {}, 'no artifact codex-post'],
  ['an unknown kind', (job) => store(job, 'toString', {}), 'same release'],
  ['a newer format', (job) => store(job, 'comment', {}, { format: 2 }), 'format 2'],
  [
    'text for a number',
    (job) => store(job, 'triage', { labels: [], duplicate_of: '1 @octocat', reply: '' }),
    'not valid',
  ],
])('publish refuses an artifact with %s', async (_, prepare, words) => {
  const { job } = await onIssue()
  prepare(job)
  expectFailure(await publish(job, { comment: true }), 'artifact', words)
  expect(job.github.comments).toEqual([])
})

test('what was handed over in format 1 is still published', async () => {
  const { job, issue } = await onIssue()
  const manifests = JSON.parse(readFileSync(join(ROOT, '__tests__/flows/fixtures/post-format-1.json'), 'utf8'))
  const conclusions = []
  for (const [index, manifest] of manifests.entries()) {
    job.github.artifacts.put({ 'post.json': JSON.stringify(manifest) }, `n${index}-post`)
    const step = await job.step({ mode: 'publish', name: `n${index}`, comment: true, release: true, labels: 'bug' })
    conclusions.push(step.outputs.conclusion)
  }
  expect(conclusions).toEqual(['success', 'success', 'success', 'skipped', 'quota'])
  expect(job.github.comments.map(({ body }) => body).join()).toMatch(/The answer.*`gpt-5.5` at `high`.*#3\n\nTry 1.2/s)
  expect(job.github.releases[0].body).toContain('- CSV export (#1)')
  expect(issue.labels).toEqual(['bug'])
})
