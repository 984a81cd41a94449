import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { codexIsAtLeast } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { Job } from '../support/job.ts'
import { say } from '../support/model.ts'

const history = (job) => job.model.requests.at(-1).raw.toString()

test('resume goes on with a thread by id or as the last one used, and counts only its own usage', async () => {
  const job = await Job.start()
  job.model.otherwise = say('Noted.')
  const first = await job.step({ prompt: 'Remember apples.' })
  await job.step({ prompt: 'Remember pears.' })

  for (const resume of [first.outputs['thread-id'], 'LAST']) {
    const step = await job.step({ prompt: 'What was it?', resume })

    expectSuccess(step)
    expect(step.outputs).toMatchObject({ 'thread-id': first.outputs['thread-id'], 'input-tokens': '100' })
    expect(history(job)).toContain('Remember apples.')
    expect(history(job)).not.toContain('Remember pears.')
  }
})

test.each(codexIsAtLeast('0.148.0') ? ['resume', 'fork'] : ['resume'])(
  '%s works in a later job that restores sessions/',
  async (verb) => {
    const job = await Job.start()
    job.model.otherwise = say('Noted.')
    const first = await job.step({ prompt: 'Remember apples.' })
    const later = await job.next({ checkout: true })
    cpSync(join(job.home, '.codex/sessions'), join(later.temp, 'codex/sessions'), { recursive: true })

    const step = await later.step({ prompt: 'What was it?', [verb]: 'last', 'codex-home': join(later.temp, 'codex') })

    expectSuccess(step)
    expect(history(job)).toContain('Remember apples.')
    expect(step.outputs['thread-id'] === first.outputs['thread-id']).toBe(verb === 'resume')
  },
)

test('nothing to resume is an error, and never a new thread', async () => {
  const job = await Job.start()
  job.write({ 'other/file': '' })
  job.model.will(say('Noted.'))
  await job.step({ prompt: 'Elsewhere.', 'working-directory': 'other' })

  expectFailure(
    await job.step({ prompt: 'Go on.', resume: 'last' }),
    'invalid-input',
    '`resume` finds no earlier thread',
  )
  expectFailure(
    await job.step({ prompt: 'Go on.', fork: '3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b' }),
    'invalid-input',
    '`fork`',
  )
  expect(job.model.requests).toHaveLength(1)
})
