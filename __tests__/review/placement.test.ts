import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { CharacterBudget } from '../../src/context/budget.ts'
import { Diff, hunksOf, numberLines } from '../../src/context/diff.ts'
import { placementOf, readReview } from '../../src/review/findings.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { gitIn, writeFiles } from '../support/git.ts'
import { finding } from '../support/github/reviewing.ts'

test('on git’s own diffs, each line gets its true number, and a finding is inline only on lines that are shown', async () => {
  const folder = temporaryFolder()
  const git = gitIn(folder)
  git('init', '--quiet')
  const fates = fc.array(fc.constantFrom(...Array(12).fill('keep'), 'add', 'drop'), { maxLength: 60, size: 'max' })
  const property = fc.property(fates, fc.constantFrom('', '\n'), (fates, ending) => {
    // The text looks like a hunk's header, as in a diff of a patch file.
    const without = (fate) => fates.flatMap((own, index) => (own === fate ? [] : [`@@ -1 +${index} @@`]))
    const lines = without('drop')
    writeFiles(folder, { file: `${without('add').join('\n')}\n` })
    git('add', 'file')
    writeFiles(folder, { file: lines.length > 0 ? lines.join('\n') + ending : '' })
    const patch = /^@@.*/ms.exec(git('diff'))?.[0] ?? ''

    const hunkOfLine = new Map()
    for (const [hunk, text] of numberLines(patch).split(/^@@.*/m).entries()) {
      for (const [, line, content] of text.matchAll(/^ *(\d+) [ +](.+)/gm)) {
        expect(content).toBe(lines[line - 1])
        hunkOfLine.set(Number(line), hunk)
      }
    }
    for (let line = 0; line <= lines.length + 1; line++) {
      const isTogether = hunkOfLine.get(line - 4) === hunkOfLine.get(line)
      const expected = hunkOfLine.has(line) ? (isTogether ? 'exact' : 'last-line') : 'outside'
      expect(placementOf({ start_line: line - 4, line }, hunksOf(patch))).toBe(expected)
    }
  })
  await fc.assert(property, { numRuns: 50 })
})

test('a file of 100,000 hunks is named as left out, and its lines can still be placed', () => {
  const patch = Array.from({ length: 1e5 }, (_, index) => `@@ -1 +${index * 10 + 1} @@\n+a`).join('\n')
  const diff = new Diff(new CharacterBudget(1_000), [], true)
  diff.add({ filename: 'a`\n@b', status: 'modified', changes: 1e5, patch })
  expect(diff.omissions).toEqual(['1 file for lack of room: `` a` @b ``'])
  expect(placementOf({ start_line: null, line: 999_991 }, diff.hunks.get('a`\n@b'))).toBe('exact')
})

test.each([
  [{ path: '/repo/cart.js' }, { path: 'cart.js' }],
  [{ path: './cart.js' }, { path: 'cart.js' }],
  [{ path: 'b/cart.js' }, { path: 'cart.js' }],
  [{ path: 'b/other.js' }, { path: 'b/other.js' }],
  [{ start_line: 10 }, { start_line: null, line: 10 }],
  [{ start_line: 12 }, { start_line: 10, line: 12 }],
])('a finding with %j is read as %j', (given, read) => {
  const reply = JSON.stringify({ summary: '', findings: [finding(given)] })
  expect(readReview(reply, '/repo', new Map([['cart.js', []]])).findings).toEqual([finding(read)])
})
