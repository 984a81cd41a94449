import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { differingPaths, namingRegistry, readTree } from '../../scripts/shipped.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { ROOT } from '../support/codex.ts'
import { writeFiles } from '../support/git.ts'

describe('the rules on imports', () => {
  const importing = (path) => `import { value as other } from '${path}'\n\nexport const value = () => other\n`
  const leaf = 'export const value = 1\n'

  function lint(files) {
    const cwd = temporaryFolder()
    for (const name of ['biome.json', '.gitignore']) cpSync(join(ROOT, name), join(cwd, name))
    writeFiles(cwd, files)
    const { status, stderr } = spawnSync(join(ROOT, 'node_modules/.bin/biome'), ['lint'], { cwd, encoding: 'utf8' })
    return { status, stderr }
  }

  test('let the entry call a mode, and a mode call a lower folder', () => {
    const files = { 'src/main.ts': importing('./modes/a.ts'), 'src/modes/a.ts': importing('../fix/b.ts') }
    expect(lint({ ...files, 'src/fix/b.ts': leaf })).toMatchObject({ status: 0 })
  })

  test('refuse a cycle', () => {
    const files = { 'src/fix/a.ts': importing('../patch/b.ts'), 'src/patch/b.ts': importing('../fix/a.ts') }
    expect(lint(files)).toEqual({ status: 1, stderr: expect.stringContaining('noImportCycles') })
  })

  test.each([
    ['a mode', 'src/fix/b.ts', importing('../modes/a.ts')],
    ['a mode from deeper down', 'src/github/context/b.ts', importing('../../modes/a.ts')],
    ['a mode lazily', 'src/fix/b.ts', "export const load = () => import('../modes/a.ts')\n"],
    ['the entry', 'src/fix/b.ts', importing('../main.ts')],
  ])('refuse a lower folder that imports %s', (_, path, source) => {
    const result = lint({ 'src/main.ts': leaf, 'src/modes/a.ts': leaf, [path]: source })
    expect(result).toEqual({ status: 1, stderr: expect.stringContaining('noRestrictedImports') })
  })
})

test('a build differs by its changed, missing and stale files', () => {
  const folder = join(temporaryFolder(), 'dist')
  expect(readTree(folder).size).toBe(0)
  writeFiles(folder, { same: '1', 'cli/changed': '1', stale: '1' })
  const before = readTree(folder)
  writeFiles(folder, { 'cli/changed': '2', stale: null, missing: '1' })
  const expected = ['cli/changed', 'missing', 'stale'].map((name) => join(folder, name))
  expect(differingPaths(before, readTree(folder))).toEqual(expected)
})

test.each([
  ['fetch("https://mirror.example:8443/a")', true],
  ['fetch("https://registry.packages.example/a")', true],
  ['"resolved": "https://other.example/a.tgz"', true],
  ['registry.resolve(version) // registry.ts', false],
])('whether %s names a registry: %s', (text, names) => {
  const found = namingRegistry(new Map([['file', Buffer.from(text)]]), 'https://mirror.example:8443/npm/')
  expect(found).toEqual(names ? ['file'] : [])
})
