import { afterEach, expect, jest, test } from '@jest/globals'
import * as fc from 'fast-check'
import { asPlainText } from '../../src/actions/log.ts'
import { parseEvent } from '../../src/codex/events.ts'
import { Transcript } from '../../src/codex/transcript.ts'
import { secrets } from '../../src/secrets/redactor.ts'
import { commandsIn } from '../support/step.ts'

afterEach(() => {
  jest.restoreAllMocks()
  jest.useRealTimers()
})

function captureLog() {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true)
  return () => write.mock.calls.map(([text]) => text).join('')
}

test('no text becomes a workflow command', async () => {
  const pieces = [
    '::',
    ':',
    '::error::',
    '##[',
    '##[error]',
    '#',
    '[',
    'error',
    ']',
    '\n',
    '\r',
    ' ',
    '\t',
    '\u00A0',
    '\u0085',
    '\u200B',
    '\x1b[0m',
    '\0',
  ]

  await fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }),
      (text) => commandsIn(asPlainText(text)).length === 0,
    ),
    { numRuns: 5_000 },
  )
})

test('a secret that colour codes or invisible characters split is still masked', () => {
  secrets.add('made-up-secret-0123')

  expect(asPlainText('made-up-\x1b[1msecret\u200B-0123')).toBe('***')
})

test('a long wait shows a sign of life that says what it is for', async () => {
  jest.useFakeTimers()
  const log = captureLog()
  const transcript = new Transcript('/work')

  await transcript.withHeartbeat('the model', async () => {
    jest.advanceTimersByTime(30_000)
    transcript.event(
      parseEvent('{"type":"item.started","item":{"type":"command_execution","command":"/bin/bash -c \'npm test\'"}}'),
    )
    jest.advanceTimersByTime(30_000)
  })
  jest.advanceTimersByTime(60_000)

  expect(log()).toBe('… waiting for the model (30.0 s)\n… waiting for npm test (1 min 0 s)\n')
})

test.each([
  [{ type: 'web_search', query: 'ducks' }, 'Web search: ducks\n'],
  [{ type: 'todo_list', items: [{ text: 'Read', completed: true }] }, '[x] Read\n'],
  [{ type: 'reasoning', text: 'Hmm' }, '::group::Thinking: Hmm\nHmm\n::endgroup::\n'],
  [
    { type: 'file_change', changes: [{ path: '/work/a.ts', kind: 'update' }], status: 'failed' },
    'failed to update a.ts\n',
  ],
  [
    { type: 'command_execution', command: 'ls', status: 'declined', exit_code: null },
    '::group::$ ls (declined)\n::endgroup::\n',
  ],
])('the item %j is logged', (item, expected) => {
  const log = captureLog()

  new Transcript('/work').event(parseEvent(JSON.stringify({ type: 'item.completed', item })))

  expect(log()).toBe(expected)
})
