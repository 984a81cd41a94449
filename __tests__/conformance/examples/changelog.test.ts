import { expect, test } from '@jest/globals'
import { Job } from '../../support/job.ts'
import { run, say } from '../../support/model.ts'
import { expectPassed, runExample } from '../act.ts'

const start = (job, options) => runExample('changelog.yml', job, options)

async function released() {
  const job = await Job.start({ files: { 'CHANGELOG.md': '# Changelog\n' } })
  job.github.repository.git('tag', 'v1.0.0', 'main')
  return job
}

test('opens a pull request that changes CHANGELOG.md', async () => {
  const job = await released()
  const { repository, pulls } = job.github
  repository.commit('main', { 'export.js': '\n' }, { message: 'Export widgets as CSV' })
  job.model.will(run("echo '- CSV export.' >> CHANGELOG.md"), say('Note the CSV export\n\nOne entry.'))

  expectPassed(await start(job.on('schedule', { schedule: '17 6 * * 1' })), 'write_notes', 'open_pr')
  expect(job.model.prompt()).toContain('Export widgets as CSV')
  expect(pulls).toMatchObject([{ base: 'main', title: 'Update the changelog' }])
  expect(repository.git('diff', '--name-only', 'main', pulls[0].head)).toBe('CHANGELOG.md')
  expect(repository.read(pulls[0].head, 'CHANGELOG.md')).toBe('# Changelog\n- CSV export.')
})

test('calls no model and opens nothing when nothing is new', async () => {
  const job = await released()
  expectPassed(await start(job.on('workflow_dispatch', {})), 'write_notes', 'open_pr')
  expect(job.model.requests).toEqual([])
  expect(job.github.pulls).toEqual([])
})
