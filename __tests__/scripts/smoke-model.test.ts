import { execFileSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import { ROOT } from '../support/codex.ts'
import { expectSuccess } from '../support/expect.ts'
import { Job } from '../support/job.ts'

test('the smoke test’s model outlives its step, and answers with what the agent’s command printed', async () => {
  const output = execFileSync(process.execPath, ['scripts/smoke-model.ts'], { cwd: ROOT, encoding: 'utf8' })
  const [, endpoint] = /^endpoint=(.+)\n$/.exec(output)
  const step = await (await Job.start()).step({ prompt: 'Which git?', 'responses-api-endpoint': endpoint })
  expectSuccess(step)
  expect(step.outputs['final-message']).toMatch(/git version \d/)
})
