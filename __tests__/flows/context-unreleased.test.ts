import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { withContext } from '../support/github/reviewing.ts'
import { withHistory } from '../support/history.ts'

const commits = (job) => [...job.model.prompt(-1).matchAll(/^- \w{7} \(\w+\) (.*)/gm)].map(([, message]) => message)

test('the commits and merged pull requests since the last published release', async () => {
  const job = await withHistory(['Old', 'v1.0.0'], ['Fix', 'v1.1.0-rc.1'], ['Feature', 'v1.1.0'])
  const { github } = job
  github.releases.push(
    { tag_name: 'v1.1.0', draft: true, prerelease: false, published_at: null },
    { tag_name: 'v1.1.0-rc.1', prerelease: true, published_at: '2026-12-02T00:00:00Z' },
    { tag_name: 'v1.0.0', prerelease: false, published_at: '2026-12-01T00:00:00Z' },
  )
  const closed = (title, commit, merged_at = github.now()) => {
    const merge_commit_sha = github.repository.resolve(commit)
    github.openPull({ head: 'main', state: 'closed', title, body: 'word '.repeat(999), merged_at, merge_commit_sha })
  }
  closed('RELEASED', 'v1.0.0')
  closed('ABANDONED', 'main', null)
  closed('Add a feature', 'main')

  const step = await withContext(job, 'unreleased')

  expectSuccess(step)
  expect(commits(job)).toEqual(['Fix', 'Feature'])
  expect(job.model.prompt()).toContain('#3 Add a feature')
  expect(job.model.prompt()).not.toMatch(/RELEASED|ABANDONED/)
  expect(step.summary).toContain('the end of 1 long description')
})

test('with no release, the nearest tag is the start, unless `since` names another', async () => {
  const job = await withHistory(['Nine', 'v1.9.0', 'deploy/old'], ['Ten', 'v1.10.0'], ['New'])
  await withContext(job, 'unreleased')
  expect(commits(job)).toEqual(['New'])
  await withContext(job, 'unreleased', { since: 'deploy/old' })
  expect(commits(job)).toEqual(['Ten', 'New'])
  expectFailure(await withContext(job, 'unreleased', { since: 'v9' }), 'invalid-input', '`since` is v9')
})

test('on a new tag, the start is the one before, and not a moving tag beside it', async () => {
  const job = await withHistory(['Old', 'v1.0.0'], ['New', 'v2.0.0', 'v2'])
  await withContext(job.on('push', {}, { ref: 'refs/tags/v2.0.0' }), 'unreleased')
  expect(commits(job)).toEqual(['New'])
})

test('`tag-pattern` picks the package', async () => {
  const job = await withHistory(['Old', 'api-v1.0.0'], ['a', 'web-v3.0.0'], ['b'])
  await withContext(job, 'unreleased', { 'tag-pattern': 'api-v*' })
  expect(commits(job)).toEqual(['a', 'b'])
})

test('with nothing new, the model is not called and nothing is posted', async () => {
  const job = await withHistory(['Old', 'v1.0.0'])
  const step = await withContext(job, 'unreleased', { comment: true, number: 1 })
  expectSuccess(step, 'skipped')
  expect(step.summary).toContain('Nothing is new since v1.0.0.')
  expect([...job.model.requests, ...job.github.comments]).toEqual([])
})

test.each([
  ['a tag', ['Old', 'v1.0.0'], 'the 100 earliest commits'],
  ['no release yet', ['Old'], 'the earliest commits'],
])('of 600 commits after %s, the last 500 are given, with a notice', async (_, start, notice) => {
  const job = await withHistory(start)
  job.github.repository.commit('main', {}, { message: 'Change', times: 600 })

  const step = await withContext(job.on('schedule', {}), 'unreleased')
  expect(commits(job)).toEqual(Array.from({ length: 500 }, (_, index) => `Change ${index + 101}`))
  for (const text of [job.model.prompt(), step.summary]) expect(text).toContain(notice)
})
