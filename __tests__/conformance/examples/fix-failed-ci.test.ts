import { execSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import { SAMPLE_FILES, SAMPLE_TITLE, twoAttempts } from '../../../scripts/sample.ts'
import { REPOSITORY } from '../../support/github/github.ts'
import { Job } from '../../support/job.ts'
import { run, say } from '../../support/model.ts'
import { startPostgres } from '../../support/postgres.ts'
import { expectPassed, runExample } from '../act.ts'

const start = (job, options) => runExample('fix-failed-ci.yml', job, options)

async function afterCi(fields, files = SAMPLE_FILES) {
  const job = await Job.start()
  const head_sha = job.github.repository.commit('feature', files)
  const log = '2027-01-01T10:00:00.0000000Z FAIL median(10,9,100) is 100, expected 10\n'
  job.github.jobs.push({ id: 5, run_id: 41, name: 'test', conclusion: 'failure', log })
  const origin = { head_branch: 'feature', head_sha, head_repository: { full_name: REPOSITORY } }
  return job.on('workflow_run', { workflow_run: { id: 41, conclusion: 'failure', ...origin, ...fields } })
}

test('opens a pull request against the failing branch, once the tests pass', async () => {
  const job = await afterCi()
  const { repository, pulls } = job.github
  job.model.will(...twoAttempts())

  expectPassed(await start(job), 'generate_fix', 'open_pr')
  expect(job.model.prompt(0)).toContain('FAIL median(10,9,100)')
  expect(job.model.prompt(-1)).toContain('FAIL median(1,2,3,4)')
  expect(pulls).toMatchObject([{ base: 'feature', title: SAMPLE_TITLE, body: expect.stringContaining('npm test') }])
  expect(repository.git('diff', '--numstat', 'feature', pulls[0].head)).toBe('2\t2\tmedian.js')
})

test('adds a fix that needs the database to the pull request, and tells it', async () => {
  // With no containers, act starts no service.
  startPostgres(execSync, 'postgres', 5432)
  const scripts = { test: 'psql $DATABASE_URL -Atf sum.sql -v ON_ERROR_STOP=1 | grep -x 5' }
  const files = {
    ...SAMPLE_FILES,
    'package.json': JSON.stringify({ name: 'widgets', scripts }),
    'sum.sql': 'select 2 - 3\n',
  }
  const job = await afterCi({ pull_requests: [{ number: 1 }] }, files)
  const { repository, pulls, comments } = job.github
  job.github.openPull({ head: 'feature' })
  job.model.will(run("echo 'select 2 + 3' > sum.sql; npm test -s"), say('Add the numbers\n\nIt subtracted.'))

  expectPassed(await start(job), 'generate_fix', 'open_pr')
  expect(job.model.toolOutputs).toEqual(['5\n'])
  expect(repository.read('feature', 'sum.sql')).toBe('select 2 + 3')
  expect(pulls).toHaveLength(1)
  expect(comments).toMatchObject([{ body: expect.stringMatching(/Codex added[\s\S]*✅ `npm test` failed before/) }])
})

test('calls no model for a failure that does not come back', async () => {
  const job = await afterCi({}, { ...SAMPLE_FILES, 'median.test.js': '' })
  expectPassed(await start(job), 'generate_fix', 'open_pr')
  expect([job.model.requests, job.github.pulls]).toEqual([[], []])
})

test.each([
  ['a fork', { head_repository: { full_name: 'visitor/widgets' } }],
  ['a run that passed', { conclusion: 'success' }],
])('skips %s', async (_, fields) => {
  expectPassed(await start(await afterCi(fields)))
})
