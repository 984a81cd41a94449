import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { LineSplitter } from '../../src/text/lines.ts'

function split(text, limit, chunkSize) {
  const lines = []
  const splitter = new LineSplitter(limit, (line) => lines.push(line))
  const bytes = Buffer.from(text)
  for (let start = 0; start < bytes.length; start += chunkSize) splitter.push(bytes.subarray(start, start + chunkSize))
  splitter.end()
  return lines
}

const size = fc.integer({ min: 1, max: 20 })

test('lines are the same however the bytes are chunked', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string({ unit: fc.constantFrom(...'a é🦆\r') })), size, (lines, chunkSize) => {
      const text = lines.map((line) => `${line}\n`).join('')
      expect(split(text, 1_000, chunkSize)).toEqual(
        lines.map((text) => ({ text, whole: true, continued: false, ended: true })),
      )
    }),
  )
})

test('a line past the limit comes in pieces that add up to it', async () => {
  await fc.assert(
    fc.property(fc.string({ minLength: 1, maxLength: 60 }), size, size, (line, limit, chunkSize) => {
      const pieces = split(line, limit, chunkSize)

      expect(pieces.map(({ text }) => text).join('')).toBe(line)
      expect(
        pieces.every(
          ({ text, whole, continued }, index) =>
            text.length <= limit && whole === line.length <= limit && continued === index > 0,
        ),
      ).toBe(true)
    }),
  )
})
