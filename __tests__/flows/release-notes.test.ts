import { expect, test } from '@jest/globals'
import { BREAKAGES, breakingEachCall } from '../support/broken-calls.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { Reply } from '../support/github/reply.ts'
import { addHistory, answering, manyMergedPulls, mergePull, onTag, withHistory } from '../support/history.ts'
import { run, say } from '../support/model.ts'

/** One pull request has been merged since v1.0.0. */
async function withChange() {
  const job = await withHistory(['Old', 'v1.0.0'])
  mergePull(job, 'Export as CSV', { body: 'For spreadsheets.', labels: ['feature'] })
  return job
}

function writeNotes(job, notes, inputs = { release: true }) {
  job.model.will(...[notes].flat().map(say))
  return job.step({ mode: 'release-notes', ...inputs })
}

test('with no prompt and a read-only sandbox, it writes notes, and the summary lists what they leave out', async () => {
  const job = await withChange()
  mergePull(job, 'Tidy the | tests')
  job.model.will(run('touch new.txt || echo refused'))

  const step = await writeNotes(job, '## New\n\n- CSV export (#1)', {})

  expectSuccess(step)
  expect(job.model.prompt()).toMatch(
    /Breaking changes.*#1 Export as CSV \(by maintainer, labelled feature\)\n\nFor spr/s,
  )
  expect(job.model.toolOutputs[0]).toContain('refused')
  expect(step.outputs['final-message']).toBe('## New\n\n- CSV export (#1)')
  expect(step.summary).toMatch(/leave out 1 merged pull request<.*\[#2\].*Tidy the \\\| tests.*2 commits.*`v1.0.0`/s)
  expect(job.github.releases).toEqual([])
})

test('a citation from outside the range goes back to Codex, and notes that keep it are never posted', async () => {
  const job = await withChange()
  const old = job.github.repository.resolve('v1.0.0').slice(0, 7)
  expectFailure(await writeNotes(job, Array(3).fill('- CSV (#99)')), 'verify', '#99')
  expect(job.github.releases).toEqual([])

  const step = await writeNotes(job, [`- CSV (#99)\n- Old (${old})`, '- CSV (#1)'])
  expectSuccess(step)
  expect(job.model.prompt(-1)).toContain(`cite #99, ${old},`)
  expect(step.outputs['final-message']).toBe('- CSV (#1)')
})

test('one draft follows the branch, keeps what people wrote around the notes, and becomes the tag’s release', async () => {
  const job = await withChange()
  const { releases, repository } = job.github
  const first = await writeNotes(job, 'First, by @octocat (#1)')
  expectSuccess(first)
  expect(releases).toMatchObject([{ draft: true, name: 'Unreleased', html_url: first.outputs['release-url'] }])
  expect(releases[0].body).toMatch(/First, by @\u200Boctocat.*compare\/v1\.0\.0\.\.\.\w{40}\)/s)

  releases[0].body = `Our words.\n\n${releases[0].body}\n\nThanks, @helper!`.replaceAll('\n', '\r\n')
  mergePull(job, 'Import CSV')
  await writeNotes(job, 'Second (#2)')
  expect(releases).toMatchObject([{ body: expect.stringMatching(/^Our words\..*Second.*Thanks, @helper!$/s) }])

  repository.git('tag', 'v1.1.0', 'main')
  await writeNotes(onTag(job, 'v1.1.0'), 'Third (#2)')
  expect(releases).toMatchObject([{ draft: true, tag_name: 'v1.1.0', name: 'v1.1.0' }])
  expect(releases[0].body).toMatch(/^Our words\.\s+<!--.*-->\s+Third \(#2\)\s+All changes.*\s+<!--.*-->\s+Thanks/)

  mergePull(job, 'Next')
  await writeNotes(job, 'Fourth (#3)')
  expect(releases.map(({ body }) => /Third|Fourth/.exec(body)[0])).toEqual(['Fourth', 'Third'])
  expect(repository.git('tag')).toBe('v1.0.0\nv1.1.0')
})

test('a draft keeps the tag that a person typed in, later notes, and notes that a person edited', async () => {
  const job = await withChange()
  const { releases } = job.github
  const earlier = job.env.GITHUB_SHA
  await writeNotes(job, 'First.')
  releases[0].tag_name = 'v2.0.0'
  mergePull(job, 'Import CSV')
  await writeNotes(job, 'Second.')

  const late = await writeNotes(job.on('push', {}, { sha: earlier }), 'From a re-run.')
  expect(late.summary).toContain('has later ones')
  expect(releases).toMatchObject([{ tag_name: 'v2.0.0', body: expect.stringContaining('Second.') }])

  const edited = releases[0].body.replace('Second.', 'Reworded.')
  releases[0].body = edited
  const step = await writeNotes(job.on('push', {}), 'Third.')
  expect(releases).toMatchObject([{ body: edited }])
  expect(step.warnings).toEqual([expect.stringContaining('Someone has edited')])
  expect(step.summary).toMatch(/were not written.*Third\./s)
})

test('a draft whose notes were deleted is filled again, and one with edited notes gets its tag and no twin', async () => {
  const job = await withChange()
  const { releases, repository } = job.github
  await writeNotes(job, 'First.')
  releases[0].body = 'Our intro.'
  await writeNotes(job, 'Second.')
  const body = releases[0].body.replace('Second.', 'Reworded.')
  releases[0].body = body

  repository.git('tag', 'v1.1.0', 'main')
  await writeNotes(onTag(job, 'v1.1.0'), 'Third.')
  await writeNotes(job.on('push', {}), 'From a slow run.', { release: true, since: 'v1.0.0' })
  expect(releases).toMatchObject([{ tag_name: 'v1.1.0', name: 'v1.1.0', body }])
  expect(body).toMatch(/^Our intro.*Reworded/s)
})

test('the tag’s run leaves the notes that a person has published', async () => {
  const job = await withChange()
  const { releases, repository } = job.github
  await writeNotes(job, 'Approved.')
  repository.git('tag', 'v1.1.0', 'main')
  Object.assign(releases[0], { draft: false, tag_name: 'v1.1.0' })

  expectSuccess(await writeNotes(onTag(job, 'v1.1.0'), 'Unread.'))
  expect(releases).toMatchObject([{ body: expect.stringContaining('Approved.') }])
})

test('on one package’s tag it fills in that published release, and another package’s step is skipped', async () => {
  const job = await withHistory(['Old', 'api-v1.0.0'], ['First change', 'web-v3.0.0'], ['Second change', 'api-v1.1.0'])
  const { releases } = job.github
  releases.push({ id: 1, tag_name: 'api-v1.1.0', name: 'Walrus', draft: false, body: 'Our words.' })
  onTag(job, 'api-v1.1.0')

  expectSuccess(await writeNotes(job, [], { release: true, 'tag-pattern': 'web-v*' }), 'skipped')
  expectSuccess(await writeNotes(job, 'Notes.', { release: true, prompt: 'Write in Dutch.' }))
  expect(job.model.prompt()).toMatch(/api-v1\.1\.0.*Write in Dutch\..*First change.*Second change/s)
  expect(releases).toMatchObject([{ name: 'Walrus', draft: false, body: expect.stringMatching(/^Our words.*Notes/s) }])
})

test('a pre-release, and a version on another branch, leave main’s draft alone', async () => {
  const job = await withHistory(['Old', 'v1.0.0'])
  addHistory(job.github, [['Patch', 'v1.0.1']], 'release-1.0')
  addHistory(job.github, [['New', 'v2.0.0-rc.1']])
  await writeNotes(job.on('push', {}), 'Notes.')
  for (const tag of ['v1.0.1', 'v2.0.0-rc.1']) await writeNotes(onTag(job, tag), 'Notes.')
  expect(job.github.releases.map(({ tag_name }) => tag_name)).toEqual(['v2.0.0-rc.1', 'v1.0.1', 'untagged-900'])
})

test('a range too large for one prompt is read whole, each part in a thread of its own', async () => {
  const job = await withHistory(['Old', 'v1.0.0'])
  job.github.repository.commit('main', {}, { message: 'Change', times: 600 })
  manyMergedPulls(job.github, 600, () => 'word '.repeat(200))
  job.model.otherwise = answering(job, (prompt) =>
    [...prompt.matchAll(/^## (#\d+)|\((#\d+)\)$/gm)].map(([, a, b]) => `- A (${a ?? b})`).join('\n'),
  )

  const step = await writeNotes(job.on('push', {}), [], {})

  expectSuccess(step)
  expect(step.outputs['final-message']).toBe(Array.from({ length: 600 }, (_, at) => `- A (#${at + 1})`).join('\n'))
  expect(job.model.requests.map(({ raw }) => raw.includes('## #1 '))).toEqual([true, false, false])
  expect(step.outputs['input-tokens']).toBe('300')
})

test('with nothing new, or no branch or tag, the model is not called', async () => {
  const job = await withHistory(['Old', 'v1.0.0'])
  expectSuccess(await writeNotes(job, []), 'skipped')
  expectFailure(await writeNotes(job.on('pull_request', {}, { ref: 'refs/pull/1/merge' }), []), 'target', '`push`')
  expect([...job.model.requests, ...job.github.releases]).toEqual([])
})

test('a read-only token is an error that names the permission, and the notes are kept', async () => {
  const job = await withChange()
  job.github.permissions = { contents: 'read', 'pull-requests': 'read' }
  const step = await writeNotes(job, 'Notes.')
  expectFailure(step, 'github', '`contents: write`')
  expect(step.outputs['final-message']).toBe('Notes.')
})

test.each(BREAKAGES)('when each call %s once, two runs leave one draft', async (_, outcome) => {
  const job = await withChange()
  fastClock(job)
  for (const notes of ['First.', 'Second.']) {
    job.github.intercept = breakingEachCall(outcome)
    expectSuccess(await writeNotes(job, notes))
    expect(job.github.releases).toMatchObject([{ body: expect.stringContaining(notes) }])
  }
})

test('what a person writes during an outage is kept', async () => {
  const job = await withChange()
  const { releases } = job.github
  await writeNotes(job, 'First.')
  job.github.intercept = (call) => {
    if (!call.startsWith('PATCH') || releases[0].body.includes('Ours.')) return undefined
    releases[0].body += '\n\nOurs.'
    return new Reply(502)
  }
  expectSuccess(await writeNotes(job, 'Second.'))
  expect(releases[0].body).toMatch(/Second\..*Ours\.$/s)
})

test('notes are cut to the room that a release has left, and with none the step says so', async () => {
  const job = await withHistory(['Old', 'v1.0.0'], ['New', 'v1.1.0'])
  const release = { id: 1, tag_name: 'v1.1.0', draft: false, body: 'x'.repeat(124_500) }
  job.github.releases.push(release)
  const notes = '- One more entry.\n'.repeat(1_000)
  expectFailure(await writeNotes(onTag(job, 'v1.1.0'), notes), 'too-large', '125,000')

  release.body = 'x'.repeat(120_000)
  expectSuccess(await writeNotes(job, notes))
  expect(release.body).toMatch(/^x{120000}\n.*entry\.\n\n\*The rest was cut/s)
})
