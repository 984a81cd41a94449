import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { SAMPLE_FILES, SAMPLE_TITLE, twoAttempts } from '../../scripts/sample.ts'
import { ROOT } from '../support/codex.ts'
import { REPOSITORY } from '../support/github/github.ts'
import { API_KEY, Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'
import { runExample } from './act.ts'

// The recording is that of `npm test` alone, and is being read.
delete process.env.TRAFFIC_FILE

const tested = []

function example(name, define) {
  tested.push(name)
  describe(name, () => define((job, options) => runExample(name, job, options)))
}

/** The workflow passed, and exactly these jobs ran. The log is in the message, since it says why not. */
function expectPassed({ exitCode, jobs, log }, ...names) {
  if (exitCode !== 0) throw new Error(`The workflow failed:\n${log.slice(-6000)}`)
  expect(jobs).toEqual(Object.fromEntries(names.map((name) => [name, 'success'])))
}

test('every example has tests', () => {
  expect(tested.toSorted()).toEqual(readdirSync(join(ROOT, 'examples')).sort())
})

example('pull-request-review.yml', (start) => {
  async function pullRequest(fields) {
    const job = await Job.start()
    job.github.repository.commit('feature', { 'half.js': 'export const half = (n) => n / 3\n' })
    return job.onPullRequest(job.github.openPull({ head: 'feature', ...fields }).number)
  }

  test('posts a review with an inline suggestion', async () => {
    const job = await pullRequest()
    const suggestion = 'export const half = (n) => n / 2'
    const place = { path: 'half.js', start_line: null, line: 1 }
    const finding = { ...place, severity: 'high', title: 'Wrong divisor', body: 'This is a third.', suggestion }
    job.model.will(run('cat half.js'), say(JSON.stringify({ summary: 'One defect.', findings: [finding] })))

    expectPassed(await start(job), 'review')
    expect(job.model.requests[0].headers.authorization).toBe(`Bearer ${API_KEY}`)
    expect(job.model.toolOutputs).toEqual([expect.stringContaining('n / 3')])
    expect(job.github.reviews).toMatchObject([{ commit_id: job.github.repository.resolve('feature') }])
    expect(job.github.reviewComments).toMatchObject([
      { path: 'half.js', line: 1, body: expect.stringContaining(`suggestion\n${suggestion}\n`) },
    ])
  })

  test('skips a fork', async () => {
    expectPassed(await start(await pullRequest({ fork: 'visitor/widgets' })))
  })

  test('skips a bot', async () => {
    const job = await pullRequest()
    job.event.sender = { login: 'dependabot[bot]', type: 'Bot' }
    expectPassed(await start(job, { actor: 'dependabot[bot]' }))
  })
})

example('release-notes.yml', (start) => {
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
})

example('issue-triage.yml', (start) => {
  async function triage(label) {
    const job = await Job.start()
    const issue = { number: 7, title: 'Export crashes', body: 'On an empty list.', updated_at: job.github.now() }
    job.github.issues.push(issue)
    job.model.will(say(JSON.stringify({ label })))
    return { job, issue, result: await start(job.on('issues', { action: 'opened', issue }), { actor: 'visitor' }) }
  }

  test('labels the issue of a visitor', async () => {
    const { job, issue, result } = await triage('bug')
    expectPassed(result, 'classify', 'label')
    expect(job.model.prompt()).toContain('On an empty list.')
    expect(issue.labels).toEqual(['bug'])
  })

  test('adds no label that the schema does not list', async () => {
    const { issue, result } = await triage('approved')
    expect(result.jobs).toEqual({ classify: 'failure' })
    expect(result.log).toMatch(/::error.*schema/)
    expect(issue.labels).toBeUndefined()
  })
})

example('fix-failed-ci.yml', (start) => {
  async function afterCi(fields) {
    const job = await Job.start()
    const head_sha = job.github.repository.commit('feature', SAMPLE_FILES)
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

  test.each([
    ['a fork', { head_repository: { full_name: 'visitor/widgets' } }],
    ['a run that passed', { conclusion: 'success' }],
  ])('skips %s', async (_, fields) => {
    expectPassed(await start(await afterCi(fields)))
  })
})
