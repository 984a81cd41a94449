import { setImmediate } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { CharacterBudget } from '../../src/context/budget.ts'
import { visibleText } from '../../src/context/visible-text.ts'
import { render, tangledMarkdown } from '../support/markdown.ts'

test.each([
  ['a comment', 'Seen <!-- HIDDEN --> too'],
  ['a comment that never ends', 'Seen\n\n<!-- a\n\nHIDDEN'],
  ['a link definition', 'Seen\n\n[//]: # (HIDDEN)\n[a]: http://a.test "HIDDEN"'],
  ['a processing instruction', 'Seen <? HIDDEN ?>'],
  ['a comment between code spans', 'Seen ``a`` <!-- HIDDEN --> `b`'],
  ['a comment after a false end of a fence', '```\nSeen\n```x\n```\n<!-- HIDDEN -->\n```'],
  ['a comment in a fence that is none', 'Seen\n\n`\u200B``\n<!-- HIDDEN -->\n`\u200B``'],
  ['backticks inside an HTML block', '<div>Seen `<!-- HIDDEN -->`</div>'],
])('%s is taken out', (_, markdown) => {
  expect(visibleText(markdown)).toContain('Seen')
  expect(visibleText(markdown)).not.toContain('HIDDEN')
})

test.each([
  'Write `<!-- this -->` or\n\n```html\n<!-- that -->\n```',
  'An unclosed <!-- in a line is text.',
  'See [the log][1].\n\n[1]: http://a.test/log',
])('what a person sees is kept: %j', (markdown) => {
  expect(visibleText(markdown)).toBe(markdown)
})

test('invisible characters are taken out', () => {
  expect(visibleText('a\u200B\u202E\u{E0041}\x1bb\r\n\tc')).toBe('ab\n\tc')
})

test('a comment is kept if a browser shows it, and dropped if it hides it', async () => {
  const property = fc.asyncProperty(tangledMarkdown, tangledMarkdown, async (before, after) => {
    await setImmediate()
    const markdown = `${before}<!-- WORD -->${after}`
    const html = render(markdown)
    if (html.includes('<!-- WORD -->')) expect(visibleText(markdown)).not.toContain('WORD')
    if (/<code>[^<]*WORD/.test(html)) expect(visibleText(markdown)).toContain('WORD')
  })
  await fc.assert(property, { numRuns: 300 })
})

test.each(['~', '<!', '> '])('a comment of the largest size, all %j, still loses what it hides', (unit) => {
  expect(visibleText(`<!-- HIDDEN -->\n\n${unit.repeat(65_000 / unit.length)}`)).not.toContain('HIDDEN')
})

test('an allowance gives the latest items that fit, and says when that is not all', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string()), fc.nat(60), (items, maxLength) => {
      const budget = new CharacterBudget(maxLength)
      const taken = budget.takeLatest(items, 'item')
      expect(taken.join('\n\n').length).toBeLessThanOrEqual(maxLength)
      expect(taken).toEqual(items.slice(items.length - taken.length))
      expect(budget.omissions).toHaveLength(taken.length < items.length ? 1 : 0)
    }),
  )
})

test.each([
  ['nesting that is too deep to parse', `${'>'.repeat(8_000)} a\n\n- [x]: u "HIDDEN"\n\n[y]: u\n  "HIDDEN"\n\nshown`],
  ['an image’s description', '![a <!-- HIDDEN --> b](u) shown'],
])('text stays hidden behind %s', (_, markdown) => {
  expect(visibleText(markdown)).toMatch(/^(?![\s\S]*HIDDEN)[\s\S]*shown$/)
})

test('only the items that fit are rendered, and one more', () => {
  const rendered = []
  const render = (item) => rendered.push(item) && 'x'.repeat(8)
  expect(new CharacterBudget(20).takeLatest([1, 2, 3, 4, 5], 'item', 1, render)).toHaveLength(2)
  expect(rendered).toEqual([5, 4, 3])
})
