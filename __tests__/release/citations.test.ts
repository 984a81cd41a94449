import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { shorten, visibleDescription } from '../../src/context/changes.ts'
import { visibleText } from '../../src/context/visible-text.ts'
import { Citations } from '../../src/release/citations.ts'
import { splitRange } from '../../src/release/range.ts'
import { tangledMarkdown } from '../support/markdown.ts'

const SHA = `abc1234${'0'.repeat(33)}`
const pull = (number, mergeCommit, description = '') => ({ number, title: 'T', labels: [], description, mergeCommit })
const citations = new Citations(
  {
    commits: [
      { sha: SHA, message: `Take ed25519 keys (#20)\n\nThis reverts commit ${'1a'.repeat(20)}.` },
      { sha: 'f'.repeat(40), message: 'Other' },
    ],
    pulls: [pull(7, SHA, 'Fixes #5. A follow-up to #3.'), pull(8, 'f'.repeat(40))],
  },
  'acme/widgets',
)

test.each([
  ['(#7, #8) (abc1234) (`abc12340`)', []],
  ['a closed issue #5, and a cherry-pick #20', []],
  ['ed25519 keys, a defaced page, 1000000 rows', []],
  ['`#333`, other/repo#9, https://github.com/other/repo/pull/9, &#9; and page#9\n\n```\n#9 dead123\n```', []],
  ['(#3) GH-4 acme/widgets#6 [it](https://github.com/Acme/Widgets/pull/9)', ['#3', '#4', '#6', '#9']],
  ['(1a1a1a1) `dead123` (1234567) abc12341', ['1a1a1a1', 'dead123', '1234567', 'abc12341']],
  ['https://github.com/acme/widgets/commit/dead123', ['dead123']],
])('%j has the strays %j', (notes, strays) => {
  expect(citations.strays(notes)).toEqual(strays)
})

test('a pull request is cited by its number or by its merge commit', () => {
  expect(citations.uncited('(#8)')).toMatchObject([{ number: 7 }])
  expect(citations.uncited('(abc1234)')).toMatchObject([{ number: 8 }])
})

test('a long message keeps its note of a breaking change, however often it is cut', () => {
  const message = `Rename\n\n${'word '.repeat(2_000)}\n\nBREAKING CHANGE: use --output.`
  expect(shorten(shorten(message, 4_000), 100)).toMatch(/^Rename\n.{90,100}\nBREAKING CHANGE: use --output\.$/s)
})

test('a description shows nothing that a person can’t see', async () => {
  expect(visibleDescription('<!-- Say why.\r\n-->\r\nFaster.')).toBe('Faster.')
  const hiding = fc.constantFrom('\n<!-- HIDDEN -->\n', '<!-- HIDDEN -->', '\n\n[x]: HIDDEN\n', 'HIDDEN')
  const property = fc.property(tangledMarkdown, hiding, tangledMarkdown, (...parts) => {
    const body = parts.join('')
    if (!visibleText(body).includes('HIDDEN')) expect(visibleDescription(body)).not.toContain('HIDDEN')
  })
  await fc.assert(property)
})

test('each commit and pull request is in exactly one part, and each part fits', async () => {
  const property = fc.property(fc.array(fc.nat(5_000), { minLength: 1, maxLength: 60, size: 'max' }), (lengths) => {
    const sha = (index) => String(index).padStart(7, '0')
    const commits = lengths.map((length, index) => ({ sha: sha(index), message: 'm'.repeat(length) }))
    const pulls = lengths.map((length, index) => pull(index, sha(index), 'd'.repeat(length)))
    const texts = splitRange({ commits, pulls, omissions: [] }, 10_000).map(({ text }) => text)
    expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(10_000)
    expect(texts.join('').match(/^(- |## #)\d+/gm)).toEqual(lengths.flatMap((_, at) => [`- ${sha(at)}`, `## #${at}`]))
  })
  await fc.assert(property, { numRuns: 50 })
})
