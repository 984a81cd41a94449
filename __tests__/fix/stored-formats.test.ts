// What earlier releases left in users' repositories and artifacts. Add fixtures; never change one.
import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { Failure } from '../../src/failure.ts'
import { fixBranch, isOwnCommit, trailer } from '../../src/fix/branch.ts'
import { FIX } from '../../src/fix/manifest.ts'
import { parseManifest } from '../../src/handover/kind.ts'
import { triggerOf } from '../support/trigger.ts'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
const manifest = JSON.parse(fixture('fix-format-1.json'))
const commit = fixture('commit-v1.txt')

test('fix.json of format 1 is read, and a field that it does not define is dropped', () => {
  expect(parseManifest(FIX, fixture('fix-format-1.json'))).toEqual(manifest)
  expect(parseManifest(FIX, JSON.stringify({ ...manifest, base: 'main' }))).toEqual(manifest)
})

test.each([
  ['{"format":2}', 'same release in both jobs'],
  ['{', 'not JSON'],
  ['null', 'its top'],
  [JSON.stringify({ ...manifest, commit: `${manifest.commit}\n` }), '`commit`'],
  [JSON.stringify({ ...manifest, usage: { ...manifest.usage, input: '@all' } }), '`usage.input`'],
])('a fix.json that is not format 1 is refused with the reason (%#)', (text, reason) => {
  expect(() => parseManifest(FIX, text)).toThrow(reason)
})

test('any value in any field of fix.json is read as it is or refused as the artifact’s fault', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...Object.keys(manifest)), fc.jsonValue(), (field, value) => {
      const text = JSON.stringify({ ...manifest, [field]: value })
      let result
      try {
        result = parseManifest(FIX, text)
      } catch (error) {
        expect(error).toBeInstanceOf(Failure)
        return
      }
      expect(result).toEqual(JSON.parse(text))
    }),
  )
})

test('a v1 trailer is written and recognised', () => {
  expect(commit.endsWith(`\n\n${trailer(manifest.tree, 'bot/fix')}\n`)).toBe(true)
  expect(isOwnCommit(commit, 'bot/fix')).toBe(true)
})

test('a commit that was amended, or merged into another branch, is no longer the action’s', () => {
  expect(isOwnCommit(commit.replace('tree 4b', 'tree 5c'), 'bot/fix')).toBe(false)
  expect(isOwnCommit(commit, 'main')).toBe(false)
  expect(isOwnCommit(commit.replace(/Codex-Exec.*/, ''), 'bot/fix')).toBe(false)
})

test('a branch keeps its name, so that a later release updates the same pull request', () => {
  const trigger = triggerOf({ inputs: { task: 'a' } })
  expect(fixBranch('.github/workflows/fix.yml', trigger, { name: 'lint', target: 'release/1.x', number: 12 })).toBe(
    'codex-fix/lint-release-1-x-12-0d8f7d03',
  )
})
