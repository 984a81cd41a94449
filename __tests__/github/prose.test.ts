import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { Allowance, visibleProse } from '../../src/github/context/prose.ts'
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
  expect(visibleProse(markdown)).toContain('Seen')
  expect(visibleProse(markdown)).not.toContain('HIDDEN')
})

test.each([
  'Write `<!-- this -->` or\n\n```html\n<!-- that -->\n```',
  'An unclosed <!-- in a line is text.',
  'See [the log][1].\n\n[1]: http://a.test/log',
])('what a person sees is kept: %j', (markdown) => {
  expect(visibleProse(markdown)).toBe(markdown)
})

test('invisible characters are taken out', () => {
  expect(visibleProse('a\u200B\u202E\u{E0041}\x1bb\r\n\tc')).toBe('ab\n\tc')
})

test('a comment is kept if a browser shows it, and dropped if it hides it', async () => {
  const property = fc.property(tangledMarkdown, tangledMarkdown, (before, after) => {
    const markdown = `${before}<!-- WORD -->${after}`
    const html = render(markdown)
    if (html.includes('<!-- WORD -->')) expect(visibleProse(markdown)).not.toContain('WORD')
    if (/<code>[^<]*WORD/.test(html)) expect(visibleProse(markdown)).toContain('WORD')
  })
  await fc.assert(property, { numRuns: 300 })
})

test.each(['~', '<!', '> '])('a comment of the largest size, all %j, still loses what it hides', (unit) => {
  expect(visibleProse(`<!-- HIDDEN -->\n\n${unit.repeat(65_000 / unit.length)}`)).not.toContain('HIDDEN')
})

test('an allowance gives the latest items that fit, and says when that is not all', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string()), fc.nat(60), (items, room) => {
      const allowance = new Allowance(room)
      const taken = allowance.takeLatest(items, 'item')
      expect(taken.join('\n\n').length).toBeLessThanOrEqual(room)
      expect(taken).toEqual(items.slice(items.length - taken.length))
      expect(allowance.cuts).toHaveLength(taken.length < items.length ? 1 : 0)
    }),
  )
})
