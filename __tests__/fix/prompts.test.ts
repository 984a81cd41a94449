import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { firstPrompt, splitReply } from '../../src/fix/prompts.ts'

test.each([
  'Fix the sum',
  '# Fix the sum',
  '**Fix the sum**',
  'Title: Fix the sum',
  '**Title:** Fix the sum',
  '**Title**: Fix the sum',
  '**Title: Fix the sum**',
  '## Title: **Fix the sum**',
  '\n  Fix the sum \r',
])('the first line %j gives a plain title', (line) => {
  expect(splitReply(`${line}\n\nIt subtracted.`)).toEqual({ title: 'Fix the sum', description: 'It subtracted.' })
})

test.each(['`sum` adds again', '**a** and **b**', '#12 is fixed'])('the title %j is left as it is', (title) => {
  expect(splitReply(title)).toEqual({ title, description: '' })
})

test.each([
  [`I fixed the sum. ${'It subtracted. '.repeat(10)}Sorry.`, 'I fixed the sum'],
  ['```js\nsum()\n```', ''],
])('a reply with no title line is kept whole as the description', (description, title) => {
  expect(splitReply(description)).toEqual({ title, description })
})

test('any reply gives a title of one short line, and loses none of its later lines', async () => {
  const unit = fc.constantFrom('a', ' ', '\n', '\r', '# ', '**', '`', '. ', 'Title: ', '😀', '\0', 'long'.repeat(20))
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (reply) => {
      const { title, description } = splitReply(reply)
      expect(title).toMatch(/^\P{Cc}{0,120}$/u)
      expect(title.isWellFormed()).toBe(true)
      expect(description).toContain(reply.trim().split('\n').slice(1).join('\n').trim())
    }),
  )
})

test('the first prompt starts with the task, and has the user’s protected paths', () => {
  expect(firstPrompt('Fix it.\n', undefined, ['migrations/'])).toMatch(/^Fix it\.\n\n#[\s\S]*CODEOWNERS.*migrations\//)
})
