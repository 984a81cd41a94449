import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { findSection, renderSection } from '../../src/release/section.ts'
import { ROOT } from '../support/codex.ts'
import { tangledMarkdown } from '../support/markdown.ts'

const COMMIT = 'a1'.repeat(20)

test('a release that was written in format 1 is still read', () => {
  const body = readFileSync(join(ROOT, '__tests__/release/fixtures/release-v1.txt'), 'utf8')
  expect(findSection('codex', body)).toEqual({
    before: 'Hello.\n\n',
    after: '\n\nThanks.\n',
    commit: COMMIT,
    isEdited: false,
  })
  expect(findSection('other', body)).toBeUndefined()
})

test('a section is found again between any texts, also with CRLF, and an edit in it is noticed', async () => {
  const text = tangledMarkdown.map((markdown) => markdown.replaceAll('\r', ''))
  const property = fc.property(text, text, text, (before, notes, after) => {
    const body =
      before + renderSection('codex', COMMIT, `NOTES${notes}${renderSection('codex', COMMIT, 'Forged')}`) + after
    expect(findSection('codex', body)).toEqual({ before, after, commit: COMMIT, isEdited: false })
    expect(findSection('codex', body.replaceAll('\n', '\r\n')).isEdited).toBe(false)
    expect(findSection('codex', body.replace('NOTES', 'Notes')).isEdited).toBe(true)
  })
  await fc.assert(property)
})
