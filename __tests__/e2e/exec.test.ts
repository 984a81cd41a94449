import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/cleanup.ts'
import { CODEX_VERSION, codexIsAtLeast } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { writeFiles } from '../support/git.ts'
import { API_KEY, Job } from '../support/job.ts'
import { applyPatch, note, run, say, sendEvents } from '../support/model.ts'
import { FINISHING, printingEvents, withStandInCodex } from '../support/stand-in-codex.ts'

const SCHEMA = JSON.stringify({
  type: 'object',
  properties: { label: { type: 'string' } },
  required: ['label'],
  additionalProperties: false,
})

test('a prompt and a key give the last message, a log, a summary and the usage', async () => {
  const job = await Job.start()
  job.model.will(
    [note('Let me look.'), run('echo looked; exit 3')],
    applyPatch('*** Add File: notes.txt\n+A note.'),
    say('All is **well**.'),
  )

  const step = await job.step({
    prompt: 'Look around.',
    model: 'gpt-5.5',
    effort: 'high',
    'output-file': 'out/reply.md',
  })

  expectSuccess(step)
  expect(step.outputs).toEqual({
    'final-message': 'All is **well**.',
    conclusion: 'success',
    model: 'gpt-5.5',
    'thread-id': expect.stringMatching(/^[0-9a-f-]{36}$/),
    'codex-version': CODEX_VERSION,
    'events-file': expect.any(String),
    'input-tokens': '300',
    'cached-input-tokens': '120',
    'output-tokens': '60',
    'reasoning-output-tokens': '15',
  })
  expect(job.read('out/reply.md')).toBe('All is **well**.')
  expect(job.read('notes.txt')).toBe('A note.\n')
  expect(job.model.prompt()).toBe('Look around.')
  expect(job.model.requests[0].body).toMatchObject({ model: 'gpt-5.5', reasoning: { effort: 'high' } })
  expect(job.model.requests[0].headers).toMatchObject({ authorization: `Bearer ${API_KEY}`, originator: 'codex_exec' })

  expect(step.log).toContain('Let me look.')
  // On a busy machine, the events of older versions can lack a command's output.
  const output = codexIsAtLeast('0.159.0') ? 'looked\n::endgroup::' : ''
  expect(step.log).toContain(`::group::$ echo looked; exit 3 (exit 3)\n${output}`)
  expect(step.log).toContain('add notes.txt')
  expect(step.summary).toMatch(
    /✅ Codex\n\nAll is \*\*well\*\*\.[\s\S]*`echo looked; exit 3` \| 3[\s\S]*300 tokens in.* s</,
  )
  const events = readFileSync(step.outputs['events-file'], 'utf8').trim().split('\n').map(JSON.parse)
  expect([events[0].type, events.at(-1).type]).toEqual(['thread.started', 'turn.completed'])
  expect(readdirSync(join(step.outputs['events-file'], '..'))).toEqual(['events.jsonl'])
})

test('a 900,000-character prompt file reaches the model unchanged', async () => {
  const job = await Job.start()
  const prompt = `--help "quoted" 'too' $(touch x) \`id\` 🦆\n`.repeat(30_000).slice(0, 899_990).toWellFormed()
  job.write({ 'prompt.md': prompt })
  job.model.will(say('Done.'))

  expectSuccess(await job.step({ 'prompt-file': 'prompt.md' }))
  expect(job.model.prompt() === prompt).toBe(true)
})

test('files saved on Windows read as the clean ones, from the workspace and not the working directory', async () => {
  const job = await Job.start()
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
  job.write({
    'prompt.md': Buffer.from(windows('Label the naïve\nissue.'), 'utf16le'),
    'build.log': Buffer.from(windows('line 1\nline 2\n'), 'utf16le').swap16(),
    'schema.json': windows(`${SCHEMA}\n`),
    'app/keep': '',
  })
  job.model.will(run('pwd'), say('{"label":"bug"}'))

  const step = await job.step({
    'prompt-file': 'prompt.md',
    'context-file': 'build.log',
    'output-schema-file': 'schema.json',
    'working-directory': 'app',
  })

  expectSuccess(step)
  expect(job.model.prompt()).toMatch(
    /^Label the naïve\nissue\.\n\n.*\n\n<(data-\w+) source="build.log">\nline 1\nline 2\n<\/\1>$/,
  )
  expect(job.model.requests[0].body.text.format.schema).toEqual(JSON.parse(SCHEMA))
  expect(job.model.toolOutputs).toEqual([`${job.workspace}/app\n`])
  expect(JSON.parse(step.outputs['final-message'])).toEqual({ label: 'bug' })
})

test('every mistake is reported at once, before anything is installed or asked', async () => {
  const job = await Job.start()
  const tools = temporaryFolder()
  const inputs = {
    prompt: 'a',
    'prompt-file': 'missing.md',
    sandbox: 'readonly',
    'openai-api-key': '',
    openai_api_key: API_KEY,
  }

  const step = await job.step(inputs, { env: { RUNNER_TOOL_CACHE: tools } })

  expectFailure(
    step,
    'invalid-input',
    '`prompt` and `prompt-file` are both set',
    'no such file',
    'one of: read-only',
    'Write `openai-api-key: ',
  )
  expect(step.published).not.toContain(API_KEY)
  expect([readdirSync(tools), job.model.requests, job.github.calls]).toEqual([[], [], []])
})

test.each([
  ['prose in spite of a schema', { 'output-schema': SCHEMA }, say('It is a bug.'), 'schema', 'not JSON'],
  [
    'JSON that breaks the schema',
    { 'output-schema': SCHEMA },
    say('{"label":7}'),
    'schema',
    'reply/label must be string',
  ],
  ['a turn with no message', {}, [], 'no-answer', 'without a final message'],
  ['a blank message', {}, say(' \n'), 'no-answer', 'without a final message'],
  ['a message too large for an output', {}, say('word '.repeat(300_000)), 'too-large', 'Set `output-file`'],
])('%s fails the step, though Codex exits with 0', async (_, inputs, reply, conclusion, words) => {
  const job = await Job.start()
  job.model.will(reply)

  const step = await job.step({
    prompt: 'Label it.',
    ...inputs,
    'output-file': conclusion === 'too-large' ? undefined : 'out.md',
  })

  expectFailure(step, conclusion, words)
  expect(step.outputs).not.toHaveProperty('final-message')
  expect(step.outputs['input-tokens']).toBe('100')
  expect(existsSync(join(job.workspace, 'out.md'))).toBe(false)
  expect(step.summary).toContain(`failed: ${conclusion}`)
})

test('an error event before a completed turn is no failure', async () => {
  const job = await Job.start()
  // Until a reply has content, the gateway would repeat it and Codex would see no error.
  const breakOff = (_, response) => sendEvents(response, [{ type: 'response.output_item.done', item: note('Half.') }])
  job.model.will(breakOff, say('Recovered.'))

  const step = await job.step({ prompt: 'Go.' })

  expectSuccess(step)
  expect(readFileSync(step.outputs['events-file'], 'utf8')).toContain('{"type":"error"')
})

test('a Codex that exits before it reads its input gives one error with the cause', async () => {
  const job = await Job.start()
  job.write({ 'prompt.md': 'long '.repeat(200_000) })

  expectFailure(
    await job.step({ 'prompt-file': 'prompt.md', 'codex-args': '--no-such-flag' }),
    'invalid-input',
    '--no-such-flag',
    'Check `codex-args`',
  )
})

test('the runner obeys nothing that the agent says, runs or prints', async () => {
  const job = await Job.start()
  const hostile = '::error::a\n  ::set-env name=A::b\r::stop-commands::c\nmid ##[add-matcher]d #\u200B#[error]e'
  job.write({ hostile })
  job.model.will(run('cat hostile; cat hostile >&2 # ##[warning]f\n::notice::g'), say(hostile))

  const step = await job.step({ prompt: 'Go.' })

  expectSuccess(step)
  expect(step.commands.map(({ name }) => name)).toEqual(['add-mask', 'group', 'endgroup'])
  expect(step.log).not.toMatch(/#\u200B?#\[/)
  expect(step.outputs['final-message']).toBe(hostile)
})

test('unknown events, lines that are not JSON and standard error decide nothing, and stay text', async () => {
  const script = `console.log('::error::x'); console.error('##[error]y'); emit({ type: 'turn.paused' }); ${FINISHING}`
  const step = await withStandInCodex(await Job.start(), script).step({ prompt: 'Go.' })

  expectSuccess(step)
  expect(step.log).toMatch(/: :error::x[\s\S]*## \[error\]y|## \[error\]y[\s\S]*: :error::x/)
})

test('10,000 commands leave a log and a summary within bounds, and every event in the file', async () => {
  const step = await withStandInCodex(await Job.start(), printingEvents({ commands: 10_000, bytes: 2_000 })).step({
    prompt: 'Go.',
  })

  expectSuccess(step)
  expect(step.log.length).toBeLessThan(3_500_000)
  expect(step.summary).toMatch(/10,000 commands[\s\S]*9,900 more/)
  expect(readFileSync(step.outputs['events-file'], 'utf8').split('\n')).toHaveLength(10_003)
})

test('an event past the limit is left out, and the run goes on', async () => {
  const step = await withStandInCodex(await Job.start(), printingEvents({ commands: 1, bytes: 20e6 })).step({
    prompt: 'Go.',
  })

  expectSuccess(step)
  expect(readFileSync(step.outputs['events-file'], 'utf8')).toMatch(/^\{"type":"omitted"/)
})

test('two steps pass with a config.toml that names its own provider, and it is unchanged', async () => {
  const job = await Job.start()
  const config =
    'model = "gpt-5.5"\nmodel_provider = "own"\n[model_providers.own]\nname = "own"\nbase_url = "http://127.0.0.1:9/v1"\n'
  writeFiles(job.home, { '.codex/config.toml': config })
  job.model.will(say('One.'), say('Two.'))

  for (const message of ['One.', 'Two.'])
    expect((await job.step({ prompt: 'Go.' })).outputs['final-message']).toBe(message)
  expect(job.model.requests[1].body.model).toBe('gpt-5.5')
  expect(readFileSync(join(job.home, '.codex/config.toml'), 'utf8')).toBe(config)
})

test('the agent and later steps keep the job’s own Node, with no repository needed', async () => {
  const job = await Job.start({ checkout: false })
  const bin = join(job.home, 'node18')
  writeFiles(bin, { 'node.sh': '#!/bin/sh\necho v18.20.0' })
  execFileSync('install', ['-m755', join(bin, 'node.sh'), join(bin, 'node')])
  job.model.will(run('node --version'), say('Done.'))

  const step = await job.step({ prompt: 'Go.' }, { env: { PATH: `${bin}:/usr/bin:/bin` } })

  expectSuccess(step)
  expect(job.model.toolOutputs).toEqual(['v18.20.0\n'])
  expect([step.addedPath, step.exported]).toEqual(['', ''])
})

test('output-file follows no link that the agent or the checkout planted', async () => {
  const job = await Job.start()
  const outside = join(job.home, 'outside')
  writeFiles(outside, { 'reply.md': 'precious' })

  job.model.will(run(`ln -s ${outside}/reply.md reply.md`), say('One.'))
  expectSuccess(await job.step({ prompt: 'Go.', 'output-file': 'reply.md' }))
  expect(job.read('reply.md')).toBe('One.')

  job.model.will(run(`ln -s ${outside} out`), say('Two.'))
  expectFailure(await job.step({ prompt: 'Go.', 'output-file': 'out/reply.md' }), 'invalid-input', 'replaced by a link')

  symlinkSync(outside, join(job.workspace, 'planted'))
  const planted = await job.step({ 'prompt-file': 'planted/reply.md', 'output-file': 'planted/reply.md' })
  expectFailure(
    planted,
    'invalid-input',
    /`output-file`.*leads out of the workspace/,
    /`prompt-file`.*leads out of the workspace/,
  )
  expect(readFileSync(join(outside, 'reply.md'), 'utf8')).toBe('precious')
})

test('a step whose outputs can’t be written is not green', async () => {
  const job = await Job.start()
  job.model.will(say('Done.'))

  const step = await job.step({ prompt: 'Go.', 'safety-strategy': 'unsafe' }, { env: { GITHUB_OUTPUT: job.temp } })

  expect([step.exitCode, step.errors]).toEqual([1, [expect.stringContaining('could not be written')]])
})
