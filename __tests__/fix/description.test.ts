import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { revise, signedBody } from '../../src/fix/description.ts'

const text = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '😀', '-->', '$&', '`'), maxLength: 20 })
const words = fc.record({ title: text, body: text.map((body) => `Text ${body}.`) })

test('a description of v1 is written and recognised', () => {
  const stored = readFileSync(new URL('fixtures/description-v1.txt', import.meta.url), 'utf8').trimEnd()
  const old = { title: 'Fix the sum', body: 'It subtracted.' }
  expect(signedBody(old)).toBe(stored)
  expect(revise({ ...old, body: stored }, { title: 'New', body: 'Newer.' }).title).toBe('New')
})

test('our words are replaced, and all of a person’s stay, in GitHub’s line ends too', async () => {
  const property = fc.property(words, words, text, text, fc.boolean(), (first, next, above, below, isRetitled) => {
    const body = `${above}${signedBody(first)}${below}`.replaceAll('\n', '\r\n')
    expect(revise({ title: isRetitled ? 'Mine' : first.title, body }, next)).toEqual({
      title: isRetitled ? undefined : next.title,
      body: `${above}${signedBody(next)}${below}`,
    })
    expect(revise({ title: first.title, body: body.replace('Text', 'Edited') }, next)).toEqual({})
  })
  await fc.assert(property)
})
