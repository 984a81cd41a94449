import { Readable } from 'node:stream'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { excerptLog } from '../../src/context/job-log.ts'

const stamped = (lines) => lines.map((line) => `2027-01-01T10:00:00.1234567Z ${line}\r\n`).join('')
const noise = (length) => Array.from({ length }, (_, index) => `passed ${index}`)
const END = '##[error]Process completed with exit code 1.'

function excerpt(text, maxLength, size = 65_536) {
  const bytes = Buffer.from(text)
  const starts = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) => index * size)
  return excerptLog(Readable.from(starts.map((start) => bytes.subarray(start, start + size))), maxLength)
}

test('only the failing step is kept, without timestamps, colours or redrawn lines', async () => {
  const log = [
    '##[group]Run npm ci',
    'installed',
    '##[group]Run npm test',
    '##[endgroup]',
    '1%\r100%',
    '\x1b[31mred\x1b[0m',
  ]
  expect(await excerpt(`\uFEFF${stamped([...log, END, 'Post job cleanup.', 'cleaned'])}`, 1_000)).toEqual({
    text: `Run npm test\n100%\nred\n${END}`,
    omitted: 0,
  })
})

test('a failure in the middle of a long step is kept, with the command and the end', async () => {
  const log = ['##[group]Run npm test', ...noise(9_000), 'TypeError: no cart', '  at total', ...noise(9_000), END]
  const { text } = await excerpt(stamped(log), 5_000)
  expect(text).toMatch(/^Run npm test\n.*left out.*TypeError: no cart\n {2}at total\n.*left out.*exit code 1\.$/s)
})

test('with no step marked as failed, the last that ran is kept', async () => {
  const log = ['##[group]Run a', '##[group]Run b', 'waiting', 'Cleaning up orphan processes']
  expect((await excerpt(stamped(log), 1_000)).text).toBe('Run b\nwaiting')
})

test('an excerpt fits, ends with the error, accounts for each line, and is the same however the bytes arrive', async () => {
  const line = fc.constantFrom('', 'ok', 'naïve 😀', 'Error: broken', 'x'.repeat(3_000))
  const lines = fc.array(fc.tuple(line, fc.integer({ min: 1, max: 40 })), { maxLength: 20 })
  const sizes = [fc.integer({ min: 500, max: 9_000 }), fc.integer({ min: 200, max: 999 })]
  const property = fc.asyncProperty(lines, ...sizes, async (runs, maxLength, size) => {
    const log = ['##[group]Run it', ...runs.flatMap(([text, times]) => Array(times).fill(text)), END]
    const { text, omitted } = await excerpt(stamped(log), maxLength, size)
    const kept = text.split('\n').filter((line) => !line.startsWith('[…'))
    expect(kept.join('\n').length).toBeLessThanOrEqual(maxLength)
    expect(kept.at(-1)).toBe(END)
    expect(kept.length + omitted).toBe(log.length)
    expect(await excerpt(stamped(log), maxLength)).toEqual({ text, omitted })
  })
  await fc.assert(property, { numRuns: 60 })
})

test.each([
  ['one endless line', 'x'.repeat(2e7)],
  ['unfinished colour codes', `${'\x1b[;'.repeat(20_000)}\n${'\x1b]'.repeat(30_000)}\n`.repeat(5)],
  ['empty lines', '\n'.repeat(200_000)],
  ['failing steps', '##[group]Run it\n##[error]No\n'.repeat(20_000)],
])('a flood of %s gives a small excerpt', async (_, flood) => {
  const { text } = await excerpt(`${flood}\n${END}`, 10_000)
  expect(text.length).toBeLessThan(11_000)
  expect(text).toContain(END)
})
