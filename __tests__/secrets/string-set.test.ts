import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { StringSet } from '../../src/secrets/string-set.ts'

const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(...'ab\0é😀'), minLength, maxLength })
const FILLER = Array.from({ length: 300 }, (_, index) => `filler-${index}`)

test('with few strings or many, it finds just what a plain search does, longest first', async () => {
  const property = fc.property(fc.array(text(1, 9)), fc.boolean(), text(0, 20), (strings, isMany, noise) => {
    const haystack = strings.filter((_, index) => index % 2 === 0).join(noise)
    const found = new StringSet([...strings, ...(isMany ? FILLER : [])]).foundIn(haystack)
    expect(new Set(found)).toEqual(new Set(strings.filter((string) => haystack.includes(string))))
    expect(found).toEqual(found.toSorted((a, b) => b.length - a.length))
  })
  await fc.assert(property)
})
