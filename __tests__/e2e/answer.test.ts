import { describe, expect, test } from '@jest/globals'
import { codexIsAtLeast } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { openPr } from '../support/fix.ts'
import { writeFiles } from '../support/git.ts'
import { Job } from '../support/job.ts'
import { functionCall, note, refusal, run, say, sendEvents } from '../support/model.ts'
import { overflowing } from '../support/openai.ts'

const NO_KEY = { 'openai-api-key': undefined, 'responses-api-endpoint': undefined }
const ROUTES = {
  'over HTTP': () => ({}),
  'on a socket': () => ({ 'codex-args': '-c model_providers.codex-exec-action.supports_websockets=true' }),
  'with no gateway'(job) {
    const provider = `[model_providers.own]\nname = "own"\nbase_url = "${job.model.url}/v1"\n`
    writeFiles(job.home, { '.codex/config.toml': `model_provider = "own"\n${provider}` })
    return NO_KEY
  },
}
/** Codex's events show nothing of this call. */
const unseenCall = () => functionCall('no_such_tool', {})
const unmarked = (text) => ({ ...say(text), phase: undefined })

describe.each(Object.keys(ROUTES))('%s', (route) => {
  async function ask(script, inputs = {}) {
    const job = await Job.start()
    job.model.will(...script)
    const step = await job.step({ prompt: 'Go.', ...ROUTES[route](job), ...inputs })
    return Object.assign(step, { model: job.model })
  }

  test.each([
    ['a note, a command and an empty reply', [[note('Looking.'), run('true')], []]],
    ['a note alone', [note('Looking.')]],
    ['a message that a tool call followed', [[unmarked('Looking.'), unseenCall()], []]],
    ['a message beside a tool call', [[unseenCall(), say('Looking.')], []]],
  ])('there is no answer in %s', async (_, script) => {
    const step = await ask(script)

    expectFailure(step, 'no-answer', 'without a final message')
    expect(step.outputs['final-message']).toBeUndefined()
  })

  test('a note after the answer leaves it standing, and the model and effort are reported', async () => {
    const step = await ask([run('true'), [say('The answer.'), note('Signing off.')]], { effort: 'high' })

    expectSuccess(step)
    const { model } = step.model.requests[0].body
    expect(step.outputs).toMatchObject({ 'final-message': 'The answer.', model })
    expect(step.summary).toContain(`<sub>\`${model}\` at \`high\` effort`)
  })

  test('a note and then a refusal fail the step', async () => {
    const step = await ask([[note('Looking.'), refusal('I can’t help.\n::warning::obeyed')]])

    // Codex drops a refusal, so only the gateway can show it.
    const words = route === 'with no gateway' ? 'without a final message' : 'The model refused: I can’t help.'
    expectFailure(step, 'no-answer', words)
    expect(step.summary).toContain(words)
    expect(step.warnings).toEqual([])
  })

  test('the summary of a compaction is no answer', async () => {
    const step = await ask([overflowing(run('true')), say('A summary.'), []])

    expectFailure(step, 'no-answer')
    expect(step.model.requests).toHaveLength(3)
  })
})

test('no later message takes a refusal back, and an empty one is none', async () => {
  const job = await Job.start()
  const padded = { ...say('Fine.'), content: [{ type: 'output_text', text: 'Fine.', refusal: '' }] }
  job.model.will([refusal('I must stop.'), say('Anyway.')], padded)

  expectFailure(await job.step({ prompt: 'Go.' }), 'no-answer', 'The model refused: I must stop.')
  expectSuccess(await job.step({ prompt: 'Go.' }))
})

test('a message from a reply that broke off is no answer', async () => {
  const job = await Job.start()
  const events = [
    { type: 'response.created', response: { id: 'r' } },
    { type: 'response.output_item.done', item: unmarked('Looking.') },
  ]
  job.model.will((_, response) => sendEvents(response, events), [])

  expectFailure(await job.step({ prompt: 'Go.' }), 'no-answer')
})

test('a refusal after an answer fails the step', async () => {
  const job = await Job.start()
  job.model.will([say('Here is a start.'), refusal('I must stop.')])

  expectFailure(await job.step({ prompt: 'Go.' }), 'no-answer', 'The model refused: I must stop.')
})

test('a review that was refused after a note with no findings posts nothing', async () => {
  const job = await Job.start()
  job.github.repository.commit('feature', { 'a.txt': 'a\n' }, { from: 'main' })
  job.onPullRequest(job.github.openPull({ head: 'feature' }).number)
  job.model.will([note(JSON.stringify({ summary: 'Starting.', findings: [], fixed: [] })), refusal('Not this code.')])

  expectFailure(await job.step({ mode: 'review' }), 'no-answer', 'Not this code.')
  expect([...job.github.reviews, ...job.github.comments]).toEqual([])
})

test('a note does not become the title of a pull request', async () => {
  const job = await Job.start()
  job.model.will(run('echo 3 > sum.txt'), note('Still looking.'))

  expectFailure(await job.step({ mode: 'generate-fix', prompt: 'Fix.' }), 'no-answer')
  expectFailure(await openPr(job), 'artifact', 'no-answer')
  expect(job.github.pulls).toEqual([])
})

const testSubAgents = codexIsAtLeast('0.159.0') ? test : test.skip

testSubAgents.each(['over HTTP', 'on a socket'])('%s, a sub-agent’s work is logged and is no answer', async (route) => {
  const job = await Job.start()
  const call = (name, args) => functionCall(name, args, 'collaboration')
  const scripts = {
    root: [call('spawn_agent', { task_name: 'helper', message: 'Count.' }), call('wait_agent', {}), note('Thanks.')],
    helper: [run('echo $((6 * 7)) ducks'), say('I counted.')],
  }
  job.model.otherwise = ({ headers }) => scripts[headers['x-openai-subagent'] ? 'helper' : 'root'].shift()

  const step = await job.step({ prompt: 'Go.', ...ROUTES[route](job) })

  expectFailure(step, 'no-answer')
  for (const line of [/Sub-agent \S+ calls exec/, '42 ducks', /Sub-agent \S+: I counted\./, 'Sub-agents: wait'])
    expect(step.log).toMatch(line)
  expect(step.outputs['input-tokens']).toBe('500')
})
