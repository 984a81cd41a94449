import { expect, test } from '@jest/globals'
import { mergePull, onTag, withHistory } from '../../support/history.ts'
import { say } from '../../support/model.ts'
import { expectPassed, runExample } from '../act.ts'

const start = (job) => runExample('release-notes.yml', job)

test('a push makes a draft, and the next tag takes it over', async () => {
  const job = await withHistory(['Old', 'v1.0.0'])
  const { artifacts, releases, repository } = job.github
  mergePull(job, 'Export widgets as CSV')
  job.model.will(say('- CSV export (#1)'), say('- Export to CSV (#1)'))

  expectPassed(await start(job), 'write_notes', 'publish')
  expect(job.model.prompt()).toContain('Export widgets as CSV')
  expect(releases).toMatchObject([{ draft: true, body: expect.stringContaining('- CSV export (#1)') }])

  artifacts.stored.clear()
  repository.git('tag', 'v1.1.0', 'main')
  expectPassed(await start(onTag(job, 'v1.1.0')), 'write_notes', 'publish')
  expect(releases).toMatchObject([{ draft: true, tag_name: 'v1.1.0', body: expect.stringContaining('Export to CSV') }])
})
