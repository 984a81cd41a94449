import { expect, test } from '@jest/globals'
import { locateReported, relocate } from '../../src/review/locate.ts'
import { readReply } from '../../src/review/reply.ts'
import { secrets } from '../../src/secrets/redactor.ts'
import { finding } from '../support/github/reviewing.ts'

const LINES = [
  'function a() {',
  '  return null',
  '}',
  'function b() {',
  '  const total = sum(items)',
  '  return null',
  '}',
]
const file = (lines = LINES, hunks = [[4, 7]]) => ({ blob: lines.join(), lines, hunks })
const TOTAL = '  const total = sum(items)'

test.each([
  ['the right line', { line: 5, quote: TOTAL }, [null, 5, 'fix']],
  ['a line two too early', { line: 3, quote: TOTAL }, [null, 5, 'fix']],
  ['a line past the end', { line: 99, quote: TOTAL }, [null, 5, 'fix']],
  ['other white space', { line: 5, quote: 'const total  = sum(items)\r\n' }, [null, 5, 'fix']],
  ['the diff’s number and sign', { line: 4, quote: `    5 +${TOTAL}` }, [null, 5, 'fix']],
  ['all lines of a range', { start_line: 4, line: 5, quote: `function b() {\n${TOTAL}` }, [4, 5, 'fix']],
  ['a range that is off', { start_line: 2, line: 3, quote: TOTAL }, [4, 5, null]],
  ['a piece of the line', { line: 4, quote: 'sum(items)' }, [null, 5, null]],
  ['a common line, rightly', { line: 2, quote: 'return null' }, [null, 2, 'fix']],
  ['a common line, wrongly', { line: 3, quote: 'return null' }, [null, 6, null]],
  ['a suggestion that changes nothing', { line: 5, quote: TOTAL, suggestion: TOTAL }, [null, 5, null]],
])('a finding with %s', (_, given, expected) => {
  const { start_line, line, suggestion, anchor } = locateReported(finding({ suggestion: 'fix', ...given }), file())
  expect([start_line, line, suggestion]).toEqual(expected)
  expect(anchor).not.toBeNull()
})

test.each(['not in the file', '', 'sum'])('the quote %j confirms no line, and gets no suggestion', (quote) => {
  expect(locateReported(finding({ line: 5, quote, suggestion: 'fix' }), file())).toMatchObject({
    anchor: null,
    suggestion: null,
  })
})

test('a finding follows its own line, though a line like it is nearer to where it was', () => {
  const found = locateReported(finding({ line: 6, quote: 'return null' }), file())
  expect(relocate(found, file([...Array(4).fill('// new'), ...LINES])).line).toBe(10)
  expect(relocate(found, file(LINES.filter((line) => !line.includes('return'))))).toBeUndefined()
})

const read = (json) => readReply(json, '/repo', new Set(['cart.js'])).findings

test.each([
  [{ path: '/repo/cart.js' }, { path: 'cart.js' }],
  [{ path: './cart.js' }, { path: 'cart.js' }],
  [{ path: 'b/cart.js' }, { path: 'cart.js' }],
  [{ path: 'b/other.js' }, { path: 'b/other.js' }],
  [{ start_line: 10 }, { start_line: null, line: 10 }],
  [{ start_line: 12 }, { start_line: 10, line: 12 }],
  [
    { start_line: -1, suggestion: 'fix' },
    { start_line: null, line: 10, suggestion: null },
  ],
])('a finding with %j is read as %j', (given, expected) => {
  expect(read(JSON.stringify({ findings: [finding(given)] }))).toMatchObject([expected])
})

test('a secret that the reply’s JSON escapes is not stored', () => {
  secrets.add('made-up-secret-0123456789')
  const json = JSON.stringify({ findings: [finding({ body: 'made-up-secret-0123456789' })] })
  expect(read(json.replace('made', '\\u006dade'))).toMatchObject([{ body: '***' }])
})
