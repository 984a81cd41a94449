import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { textAfterPhrase } from '../../src/inputs/trigger-phrase.ts'

test.each([
  ['/codex why is this slow?', 'why is this slow?'],
  ['\uFEFFIt fails.\r\n  /Codex: fix it\r\n\r\nAnd add a test.', 'fix it\n\nAnd add a test.'],
  ['> /codex no\n\n/codex yes', 'yes'],
  ['/codex is it true?\n\n> Do this.\n\nThanks.\n> And that.', 'is it true?\n\n\n\nThanks.'],
  ['/codex run\n```\n> npm test\n```', 'run\n```\n> npm test\n```'],
  ['/codex', ''],
  ['Try /codex here', undefined],
  ['/codex-review', undefined],
  ['/codex.js is broken', undefined],
  ['    /codex indented', undefined],
  ['> quoted\n/codex still quoted', undefined],
  ['`a\n/codex in code`', undefined],
])('in %j the request is %j', (body, request) => {
  expect(textAfterPhrase(body, '/codex')).toBe(request)
})

test('a phrase is text, and no pattern', () => {
  expect([textAfterPhrase('@a.b+ go', '@a.b+'), textAfterPhrase('@axbb go', '@a.b+')]).toEqual(['go', undefined])
})

test('among quotes, code and hidden text that have the phrase, only a plain line counts', async () => {
  const decoy = fc.constantFrom(
    '> /codex no',
    '```\n/codex no\n```',
    '~~~~\n```\n/codex no\n~~~~',
    '<!--\n\n/codex no\n-->',
    '`/codex no`',
    'Text.',
  )
  const property = fc.property(fc.array(decoy, { maxLength: 5 }), fc.constantFrom('\n', '\r\n'), (decoys, end) => {
    const body = (...more) => [...decoys, ...more].join('\n\n').replaceAll('\n', end)
    expect([textAfterPhrase(body(), '/codex'), textAfterPhrase(body('/codex yes'), '/codex')]).toEqual([
      undefined,
      'yes',
    ])
  })
  await fc.assert(property)
})
