import { describe, expect, test } from '@jest/globals'
import { CODEX_VERSION, TESTED_VERSION } from '../support/codex.ts'
import { expectSuccess } from '../support/expect.ts'
import { Job } from '../support/job.ts'
import { applyPatch, run, say, USUAL_NOTE } from '../support/model.ts'

const onTestedRelease = CODEX_VERSION === TESTED_VERSION ? describe : describe.skip

/** What the model has sent so far, as Codex gives it back. */
const sentBy = ({ requests }) =>
  requests.at(-1).body.input.filter(({ role, type }) => role === 'assistant' || type.endsWith('_call'))
const kinds = (items) => items.map(({ name, phase }) => name ?? phase)

async function runAndPatch(inputs) {
  const job = await Job.start()
  job.model.will(run('printf "a\\nOutput:\\nb"; exit 3'), applyPatch('*** Add File: notes.txt\n+A note.'), say('Done.'))

  const step = await job.step({ prompt: 'Go.', ...inputs })

  expectSuccess(step)
  expect(job.model.requests).toHaveLength(3)
  expect(job.model.toolOutputs[0]).toBe('a\nOutput:\nb')
  expect(job.read('notes.txt')).toBe('A note.\n')
  expect(step.log).toMatch(/Working on it\..*\(exit 3\).*add notes\.txt/s)
  expect(step.outputs['final-message']).toBe('Done.')
  return kinds(sentBy(job.model))
}

test('a model that is not offered code mode calls the tools directly', async () => {
  expect(await runAndPatch({ model: 'gpt-5.5' })).toEqual(['commentary', 'exec_command', 'commentary', 'apply_patch'])
})

test('a command that is called directly stays in the sandbox', async () => {
  const job = await Job.start()
  job.model.will(run('touch made; echo tried'), applyPatch('*** Add File: made\n+A note.'), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.', model: 'gpt-5.5', sandbox: 'read-only' }))
  expect(job.model.toolOutputs).toEqual([expect.stringContaining('tried'), expect.stringContaining('rejected')])
  expect(job.git('status', '--short')).toBe('')
})

onTestedRelease('the default model', () => {
  test('calls the tools through code mode', async () => {
    expect(await runAndPatch()).toEqual(['commentary', 'exec', 'commentary', 'exec'])
  })

  test('waits for a command that outlasts its call and its script’s time', async () => {
    const job = await Job.start()
    const call = run('echo early; sleep 2; echo late')
    // Both limits are 30 seconds otherwise.
    const source = `// @exec: {"yield_time_ms": 500}\n${call.source.replace('30000', '250')}`
    job.model.will({ ...call, source }, say('Done.'))

    expectSuccess(await job.step({ prompt: 'Go.' }))
    expect(kinds(sentBy(job.model))).toEqual(['commentary', 'exec', 'wait'])
    expect(job.model.toolOutputs).toEqual(['early\nlate\n'])
  })
})

test('a note that fits the output schema is not taken for the answer that follows it', async () => {
  const job = await Job.start()
  const properties = { label: { type: 'string', enum: ['question', 'bug'] }, reason: { type: 'string' } }
  const schema = { type: 'object', properties, required: ['label', 'reason'], additionalProperties: false }
  const answer = '{"label":"bug","reason":"It crashes."}'
  job.model.will(run('true'), say(answer))

  const step = await job.step({ prompt: 'Label it.', 'output-schema': JSON.stringify(schema) })

  expectSuccess(step)
  expect(JSON.parse(sentBy(job.model)[0].content[0].text)).toEqual({ label: 'question', reason: USUAL_NOTE })
  expect(step.outputs['final-message']).toBe(answer)
})
