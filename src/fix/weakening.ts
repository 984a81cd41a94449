// The ways in which a change can make `verify` pass without fixing anything.

import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { readBlobs } from '../git/blobs.ts'
import { decodeBytes, encodeBytes, type Git } from '../git/git.ts'
import { type Change, type Entry, entryAfter, entryBefore, hasContent } from '../git/objects.ts'
import { entriesAt } from '../git/trees.ts'
import { isLockFile } from '../patch/by-products.ts'
import { decodeText } from '../text/decode.ts'
import { pathMatcher } from '../text/globs.ts'
import { parseJsonAs } from '../text/json.ts'
import { LineSplitter } from '../text/lines.ts'
import type { Caveats } from './evidence.ts'

const TEST_FILE =
  /(^|\/)(tests?|__tests__|specs?|e2e|testdata|__snapshots__)\/|(^|[/._-])(tests?|spec)([._-][^/]*)?$|[a-z](Tests?|Spec|IT)\.\w+$/
const SKIP =
  /\b(it|test|describe|context|suite|t|this|self|pytest|unittest|mark)\.(skip|only|todo|fixme|xfail|Skip)|\b[xf](it|describe)\(|\bxtest\(|@(Disabled|Ignore|skip)|#\[ignore|\[(Ignore|Explicit)|\b(skip|Skip) ?[:=] ?(true|["'])|GTEST_SKIP|markTestSkipped/
/** For languages that keep tests beside the code. */
const TEST_DECLARATION = /#\[(\w+::)?test\]/

/** What the usual runners and checkers are set up by. */
const RUNNER_CONFIGS = [
  '{jest,vitest,playwright,cypress,karma,ava,eslint}.conf*',
  '{.mocharc,.nycrc,.c8rc,.eslintrc,.golangci,.rubocop,phpunit,tsconfig}*',
  '{conftest.py,noxfile.py,pytest.ini,tox.ini,mypy.ini,ruff.toml,.flake8,.coveragerc,.rspec,.eslintignore,biome.json}',
  '{Makefile,GNUmakefile,justfile,Rakefile,Taskfile.yml,gradlew,mvnw}',
]
/** These hold much else, so a change counts only if its lines speak of tests. */
const BUILD_FILE = /(^|\/)(pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|CMakeLists\.txt)$/
const ABOUT_TESTS = /test|addopts|skip|ignore|exclude/i

const DEPENDENCY_FILE = /(^|\/)(requirements[^/]*\.txt|Gemfile|Pipfile|composer\.json)$/
/** Cargo, Go, Maven, Gradle and uv fetch what is missing as they run. */
const FETCHES_BY_ITSELF = /(Cargo\.lock|go\.sum|\.lockfile|uv\.lock)$/
const INSTALLS =
  /\b(npm|pnpm|yarn|bun|pip3?|poetry|pipenv|pdm|uv|bundle|composer|make)\b[^\n;&|]{0,200} (install|ci|i|sync)(?!\S)|\b[tn]ox\b|\byarn\s*($|&&|;|--)/m

/** A file that a command runs: its first word, or the first after an interpreter and its flags. */
const PROGRAM =
  /(?:^|[;&|(\n])[^\S\n]*(?:\w+=\S{0,500}\s+){0,20}(?:(?:\w*sh|source|\.|node|tsx|deno run|bun|python[\d.]*|ruby|perl|php)\s+(?:-\S{1,500}\s+){0,20})?["']?([\w./@-]+)/g
const PACKAGE_SCRIPT = /\b(?:npm|yarn|pnpm|bun)\s+(?:-\S+\s+){0,20}(?:run(?:-script)?\s+(?:-\S+\s+){0,20})?([\w:.-]+)/g

const Package = v.looseObject({ scripts: v.optional(v.record(v.string(), v.string()), {}) })
const RUNNER_KEYS = ['scripts', 'jest', 'mocha', 'ava', 'c8', 'nyc', 'eslintConfig']
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'optionalDependencies', 'overrides', 'resolutions']

interface Subject {
  commit: string
  tree: string
  changes: Change[]
  /** `verify`, and the folder of the repository that it runs in. */
  command: string | undefined
  folder: string
}

export async function findWeakening(git: Git, { commit, tree, changes, command, folder }: Subject): Promise<Caveats> {
  const [lines, commands] = await Promise.all([
    changedLines(git, commit, tree),
    withScripts(git, commit, folder, command ?? ''),
  ])
  // A `cd` can put them in any folder.
  const programs = [...commands.matchAll(PROGRAM)].map(
    ([, path = '']) => `/${posix.normalize(path).replace(/^(\.\.\/)+/, '')}`,
  )
  const installs = INSTALLS.test(commands)
  const isRunnerConfig = pathMatcher(RUNNER_CONFIGS)
  const found: Caveats = {}

  for (const change of changes) {
    const path = decodeBytes(change.path)
    const note = (caveat: keyof Caveats) => {
      found[caveat] ??= []
      found[caveat].push(path)
    }
    const { removes, removesTest, skips, isAboutTests } = lines.get(change.newId) ?? {}
    const keys = posix.basename(path) === 'package.json' ? await changedKeys(git, change) : []

    const isCheck =
      programs.some((program) => `/${path}`.endsWith(program)) ||
      isRunnerConfig(path) ||
      (BUILD_FILE.test(path) && isAboutTests)
    if (command && (isCheck || RUNNER_KEYS.some((key) => keys.includes(key)))) note('changedChecks')
    else if (TEST_FILE.test(path) ? change.status === 'deleted' : removesTest) note('deletedTests')
    else if (skips && (TEST_FILE.test(path) || path.endsWith('.rs'))) note('skippedTests')
    else if (TEST_FILE.test(path) && change.status === 'modified') note(removes ? 'changedTests' : 'extendedTests')

    const changesDependencies =
      DEPENDENCY_FILE.test(path) ||
      (isLockFile(path) && !FETCHES_BY_ITSELF.test(path)) ||
      DEPENDENCY_KEYS.some((key) => keys.includes(key))
    if (command && changesDependencies && !installs) note('uninstalled')
  }
  return found
}

/** What the changed lines of each file are like, by the id of its new content. */
async function changedLines(git: Git, from: string, to: string) {
  const files = new Map<string, { removes?: boolean; removesTest?: boolean; skips?: boolean; isAboutTests?: boolean }>()
  let file: ReturnType<typeof files.get>
  let inHunks = false
  const splitter = new LineSplitter(4_096, ({ text, continued }) => {
    if (continued) return
    const id = /^index \w+\.\.(\w+)/.exec(text)?.[1]
    if (id) {
      file = files.get(id) ?? {}
      files.set(id, file)
    }
    inHunks = text.startsWith('@@') || (inHunks && !text.startsWith('diff '))
    if (!file || !inHunks || text.startsWith('@@')) return
    file.isAboutTests ||= ABOUT_TESTS.test(text)
    if (text.startsWith('+')) file.skips ||= SKIP.test(text)
    else Object.assign(file, { removes: true, removesTest: file.removesTest || TEST_DECLARATION.test(text) })
  })
  const args = [
    'diff-tree',
    '-r',
    '--patch',
    '--unified=0',
    '--full-index',
    '--no-renames',
    '--diff-filter=d',
    from,
    to,
  ]
  await git.run(args, { onStdout: (chunk) => splitter.push(chunk) })
  return files
}

/** `command`, and the scripts of package.json that it leads to. */
async function withScripts(git: Git, commit: string, folder: string, command: string): Promise<string> {
  if (command.search(PACKAGE_SCRIPT) === -1) return command
  const [entry] = await entriesAt(git, commit, new Set([encodeBytes(posix.join(folder, 'package.json'))]))
  const { scripts } = await readPackage(git, entry)
  const commands = new Set([command])
  for (const text of commands) {
    for (const [, name] of text.matchAll(PACKAGE_SCRIPT))
      for (const key of [`pre${name}`, `${name}`, `post${name}`])
        if (Object.hasOwn(scripts, key)) commands.add(scripts[key] ?? '')
  }
  return [...commands].join('\n')
}

async function changedKeys(git: Git, change: Change): Promise<string[]> {
  const [before, after] = await Promise.all([
    readPackage(git, entryBefore(change)),
    readPackage(git, entryAfter(change)),
  ])
  return Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]))
}

async function readPackage(git: Git, entry: Entry | undefined): Promise<v.InferOutput<typeof Package>> {
  const [bytes = ''] = entry && hasContent(entry) ? await readBlobs(git, [entry.id]) : []
  return parseJsonAs(Package, decodeText(Buffer.from(bytes, 'latin1'))) ?? { scripts: {} }
}
