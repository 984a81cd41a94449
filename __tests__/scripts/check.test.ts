import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { layerViolations } from '../../scripts/layers.ts'
import { differingPaths, namingRegistry, readTree } from '../../scripts/shipped.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { ROOT } from '../support/codex.ts'
import { writeFiles } from '../support/git.ts'

describe('the rules on imports', () => {
  const importing = (path) => `import { value as other } from '${path}'\n\nexport const value = () => other\n`

  function lint(files) {
    const cwd = temporaryFolder()
    for (const name of ['biome.json', '.gitignore']) cpSync(join(ROOT, name), join(cwd, name))
    writeFiles(cwd, files)
    const { status, stderr } = spawnSync(join(ROOT, 'node_modules/.bin/biome'), ['lint'], { cwd, encoding: 'utf8' })
    return { status, stderr }
  }

  const violations = (files) => layerViolations(new Map(Object.entries(files)))

  test('let a folder import from its own files, and from the layers below', () => {
    const files = { 'src/modes/a.ts': importing('../fix/b.ts'), 'src/fix/b.ts': importing('./c.ts') }
    expect(violations({ ...files, 'src/main.ts': importing('./modes/a.ts') })).toEqual([])
  })

  test('refuse a cycle within a folder', () => {
    const files = { 'src/fix/a.ts': importing('./b.ts'), 'src/fix/b.ts': importing('./a.ts') }
    expect(lint(files)).toEqual({ status: 1, stderr: expect.stringContaining('noImportCycles') })
  })

  test.each([
    ['from above', 'src/fix/b.ts', importing('../modes/a.ts'), 'modes'],
    ['from above, out of a subfolder', 'src/github/deep/b.ts', importing('../../inputs/a.ts'), 'inputs'],
    ['from its own layer', 'src/gateway/b.ts', importing('../isolation/a.ts'), 'isolation'],
    ['on demand', 'src/fix/b.ts', "export const load = () => import('../modes/a.ts')", 'modes'],
    ['of a type', 'src/codex/b.ts', "import type { A } from '../isolation/a.ts'", 'isolation'],
    ['of the entry', 'src/fix/b.ts', "export { a } from '../main.ts'", 'main.ts'],
  ])('refuse an import %s', (_, path, source, folder) => {
    expect(violations({ [path]: source })).toEqual([`${path} imports from ${folder}`])
  })

  test('refuse a folder that has no layer', () => {
    expect(violations({ 'src/new/a.ts': '' })).toEqual([expect.stringContaining('add new to a layer')])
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
