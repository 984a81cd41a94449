import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { API_KEY, Job } from '../support/job.ts'
import { say } from '../support/model.ts'

test('a crash logs a redacted stack that names the source files', async () => {
  const job = await Job.start()
  // No runner would name a file that is not JSON, so nothing expects it. The parser's error quotes the start.
  const file = join(job.home, 'event.json')
  writeFileSync(file, 'm4de-up!')

  const step = await job.step({ prompt: 'Go.', 'github-token': 'm4de-up!' }, { env: { GITHUB_EVENT_PATH: file } })

  expectFailure(step, 'error', 'Unexpected error', 'stack trace')
  expect(step.log).toMatch(
    /::group::Stack trace\nSyntaxError: .*\*\*\*[\s\S]*readTrigger \(.*src\/actions\/trigger\.ts:\d+/,
  )
  expect(step.published).not.toContain('m4de-up!')
})

test('debug logging shows the jail’s mounts and Codex’s arguments, with no secret', async () => {
  const job = await Job.start()
  job.model.will(say('Done.'))

  const step = await job.step(
    { prompt: 'Go.', 'codex-args': `-c instructions=${API_KEY}` },
    { env: { RUNNER_DEBUG: '1' } },
  )

  expectSuccess(step)
  const debug = step.commands.flatMap(({ name, data }) => (name === 'debug' ? data : [])).join('\n')
  expect(debug).toMatch(/Codex's arguments: \["exec",.*"--config=instructions=\*\*\*".*"--cd"/)
  expect(debug).toContain(`\nwritable ${job.workspace}\n`)
  expect(debug).toContain(`\nmask ${job.workspace}/.git/config`)
})

test('debug logging shows what caused a failure that the action understands', async () => {
  const job = await Job.start()

  const step = await job.step({ prompt: 'Go.', 'github-token': 'ghs_expired0' }, { env: { RUNNER_DEBUG: '1' } })

  expectFailure(step, 'github', 'current token')
  expect(step.log).toMatch(/::debug::HttpError: Bad credentials.*%0A +at /)
})
