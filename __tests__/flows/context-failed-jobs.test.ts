import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { Reply } from '../support/github/reply.ts'
import { once, withContext } from '../support/github/reviewing.ts'
import { Job } from '../support/job.ts'

test('the triggering run’s failing step is found past 100 jobs that passed, and its log is cleaned', async () => {
  const job = (await Job.start()).on('workflow_run', { workflow_run: { id: 7 } })
  const lines = ['##[group]Run npm ci', 'UNRELATED', '##[group]Run npm test', '\x1b[31mTypeError: no cart\x1b[0m']
  const log = [...lines, ...Array(20_000).fill('passed'), '##[error]Exit code 1.']
    .map((line) => `2027-01-01T10:00:00.0000000Z ${line}\n`)
    .join('')
  job.github.jobs.push(
    ...Array.from({ length: 100 }, (_, id) => ({ id, run_id: 7, name: 'lint', conclusion: 'success' })),
    { id: 100, run_id: 7, name: 'test', conclusion: 'failure', steps: [{ name: 'Unit', conclusion: 'failure' }], log },
    { id: 101, run_id: 42, name: 'UNRELATED', conclusion: 'failure', log: '' },
  )
  job.github.intercept = once(/\/logs$/, new Reply(500))

  const step = await withContext(job, 'failed-jobs')

  expectSuccess(step)
  expect(job.model.prompt()).toContain('Job "test" failed in step "Unit"\n\nRun npm test\nTypeError: no cart\n')
  expect(job.model.prompt()).not.toContain('UNRELATED')
  for (const text of [job.model.prompt(), step.summary]) expect(text).toMatch(/[\d,]+ lines of the log of `test`/)
})

test('this run’s finished jobs are used, and an expired log and the rest of a large matrix are named', async () => {
  const job = await Job.start()
  job.github.jobs.push({ id: 99, run_id: 42, name: 'codex', conclusion: null })
  for (let id = 0; id < 10; id++)
    job.github.jobs.push({ id, run_id: 42, name: `m${id}`, conclusion: 'failure', log: id ? `Log ${id}.` : undefined })

  expectSuccess(await withContext(job, 'failed-jobs'))
  expect(job.model.prompt()).toMatch(/Log 7\..*`m0`, which GitHub no longer has.*2 more failed jobs: `m8`, `m9`/s)
})

test('a job that ran out of time comes before the gate that failed for it, and those that fail-fast stopped are left out', async () => {
  const job = await Job.start()
  const add = (name, conclusion, end, log, steps = [{ name: 'Unit', conclusion }]) => {
    const times = { started_at: '2027-01-01T10:00:00Z', completed_at: `2027-01-01T10:${end}Z` }
    job.github.jobs.push({ id: job.github.jobs.length, run_id: 42, name, conclusion, ...times, steps, log })
  }
  add('gate', 'failure', '30:09', 'A job did not pass.')
  add('lint (a)', 'failure', '01:00', 'A missing comma.')
  add('lint (b)', 'cancelled', '01:15', 'SIBLING')
  add('QUEUED', 'cancelled', '20:00', undefined, [])
  add(
    'test',
    'cancelled',
    '30:00',
    '##[group]Run npm test\nWaiting for the lock\n##[error]The operation was canceled.\n',
  )

  expectSuccess(await withContext(job, 'failed-jobs'))
  expect(job.model.prompt()).toMatch(
    /missing comma.*"test" ran out of time or was cancelled in step "Unit", after 30 min.*Waiting for the lock.*"gate" failed/s,
  )
  expect(job.model.prompt()).not.toMatch(/SIBLING|QUEUED/)
})

test('with no failed job, the error names the event and the remedy', async () => {
  expectFailure(await withContext(await Job.start(), 'failed-jobs'), 'invalid-input', '`push`', '`if: failure()`')
})
