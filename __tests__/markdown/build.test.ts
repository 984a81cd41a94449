import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { alert, codeBlock, inlineCode, table } from '../../src/markdown/build.ts'
import { sanitise } from '../../src/markdown/sanitise.ts'
import { oneLine } from '../../src/text/format.ts'
import { codeIn, liveParts, render, tangledMarkdown } from '../support/markdown.ts'

test('inline code is one span that holds the text', async () => {
  await fc.assert(
    fc.property(tangledMarkdown, (text) => {
      expect(codeIn(inlineCode(text, 2_000))).toEqual([oneLine(text) || ' '])
    }),
  )
})

test('a code block holds the text, and ends where it should', async () => {
  const lines = (text) => text.replace(/\r\n?/g, '\n').replaceAll('\0', '\uFFFD').trimEnd()
  await fc.assert(
    fc.property(tangledMarkdown, (text) => {
      const markdown = `${codeBlock(text, 'sh')}\n\nAfter`
      expect(codeIn(markdown).map(lines)).toEqual([lines(text)])
      expect(render(markdown)).toMatch(/<p>After<\/p>$/)
    }),
  )
})

test('code in a table stays in its cell', async () => {
  await fc.assert(
    fc.property(tangledMarkdown, (text) => {
      const html = render(table(['A', 'B'], [[inlineCode(text), 'last']]))
      expect(html).toMatch(/<td><code>[^<]*<\/code><\/td>\n<td>last<\/td>/)
    }),
  )
})

test('sanitised text stays safe inside an alert', async () => {
  const property = fc.asyncProperty(tangledMarkdown, async (text) => {
    const markdown = alert('NOTE', sanitise(text, 4_000))
    expect(liveParts(markdown)).toEqual([])
    expect(markdown).toMatch(/^(> .*(\n|$))+$/)
  })
  await fc.assert(property, {
    numRuns: 300,
    examples: [['    <img src=x>'], ['a\n\n\t<img src=x>']],
  })
})

test('the builders take megabytes of their own special characters', () => {
  expect(codeBlock('` '.repeat(1e6))).toHaveLength(2e6 + 8)
  expect(inlineCode('`'.repeat(1e6)).length).toBeLessThan(700)
  expect(table(['A'], [['\\'.repeat(1e6)]]).length).toBeGreaterThan(1e6)
  expect(alert('NOTE', '\t'.repeat(1e5))).toContain(' '.repeat(4e5))
})
