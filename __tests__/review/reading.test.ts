import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { inReadingOrder } from '../../src/review/file-kinds.ts'
import { Reply } from '../support/github/reply.ts'
import { pullRequest, reviewHere } from '../support/github/review-run.ts'
import { cart, finding, numbered, statusOf, updateBranch } from '../support/github/reviewing.ts'

const pathsIn = (diff) => [...diff.matchAll(/^\+\+\+ b\/(.*)/gm)].map(([, path]) => path)
const changedIn = (diffs) => diffs.join('\n').match(/(?<=^[ \d]{5} )[+-].*/gm) ?? []

test('on git’s own diffs, in passes of any size, each line has its true number and each added line is there once', async () => {
  const fates = fc.array(fc.constantFrom(...Array(12).fill('keep'), 'add', 'drop'), { maxLength: 60, size: 'max' })
  const cases = await fc.sample(
    fc.tuple(fates, fc.constantFrom('\n', '\r\n'), fc.constantFrom('', '\uFEFF'), fc.boolean()),
    { numRuns: 40 },
  )
  // The text looks like git's own lines, as in a diff of a patch file.
  const lineAt = (index) =>
    [`@@ -1 +${index} @@`, `diff --git a/${index} b/${index}`, `Binary files ${index}`][index % 3]
  const without = (fate, [fates]) => fates.flatMap((own, index) => (own === fate ? [] : lineAt(index)))
  const side = (fate) =>
    Object.fromEntries(
      cases.map((sample, index) => {
        const [, ending, mark, isEnded] = sample
        return [`${index}`, `${mark}${['top', ...without(fate, sample)].join(ending)}${isEnded ? ending : ''}`]
      }),
    )
  const github = await pullRequest({ base: side('add'), head: { ...side('drop'), 'cart.js': numbered(60) } })

  for (const passLength of [2_500, 100_000]) {
    const { diffs, files } = await reviewHere(github, {}, { passLength, settings: String(passLength) })
    expect(files.unreviewed).toEqual([])
    expect(Math.max(...diffs.map(({ length }) => length))).toBeLessThanOrEqual(passLength)
    const parts = Object.groupBy(diffs.join('\n').split(/^(?=--- )/m), (part) => pathsIn(part)[0])
    for (const [index, sample] of cases.entries()) {
      const lines = ['top', ...without('drop', sample)]
      const rows = [...(parts[index] ?? []).join('').matchAll(/^ *(\d+) ([ +])(.+)/gm)]
      for (const [, line, , text] of rows) expect(text).toBe(lines[line - 1])
      const added = sample[0].flatMap((fate, index) => (fate === 'add' ? lineAt(index) : []))
      expect(rows.flatMap(([, , sign, text]) => (sign === '+' && added.includes(text) ? text : []))).toEqual(added)
    }
  }
})

test('source comes before docs and data, and a test beside its subject', () => {
  const order = ['requirements.txt', 'src/pay/card.ts', 'tests/pay/card.test.ts', 'src/pay/tax.ts', 'src/web/page.ts']
  const paths = [...order, 'README.md', 'docs/guide.html', 'a.csv', 'tests/fixtures/big.json']
  expect(inReadingOrder(paths.toSorted().map((path) => ({ path }))).map(({ path }) => path)).toEqual(paths)
})

test('a small folder is not split between passes', async () => {
  const head = { 'a/big.js': numbered(85), 'b/1.js': numbered(15), 'b/2.js': numbered(15), 'cart.js': numbered(60) }
  const { diffs } = await reviewHere(await pullRequest({ head }), {}, { passLength: 1_700 })
  expect(diffs.map(pathsIn)).toEqual([['a/big.js'], ['b/1.js', 'b/2.js']])
})

test('past the limit the review is partial, and each further run takes up the files that are left', async () => {
  const head = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`m${index}/a.js`, numbered(40)]))
  const github = await pullRequest({ head: { ...head, 'cart.js': numbered(60) } })
  const read = []
  for (const left of [24, 8, 0]) {
    const { diffs, files } = await reviewHere(github, {}, { passLength: 1_000 })
    read.push(...diffs.flatMap(pathsIn))
    expect([...read, ...files.unreviewed].sort()).toEqual(Object.keys(head).sort())
    expect(statusOf({ github })).toContain(left > 0 ? `Partial: ${left} files not read` : 'No findings')
  }
})

test('every kind of change is shown or named', async () => {
  const submodule = (digit) => `160000 commit ${digit.repeat(40)}\tsub\n`
  const github = await pullRequest({
    base: { 'old.js': numbered(30), 'run.sh': 'run\n', 'gone.js': 'gone\n' },
    head: {
      'old.js': null,
      'new.js': numbered(30),
      'gone.js': null,
      'run.sh': { mode: '100755', text: 'run\n' },
      'logo.png': '\0PNG',
      'wide.js': `${'x'.repeat(20_000)}end\nnext\n`,
      'utf16.ps1': Buffer.from('\uFEFFfirst\r\nsecond\r\n', 'utf16le'),
      '"a\\n+++ forged"': 'odd\n',
    },
  })
  const { git } = github.repository
  const tree = git('mktree', { input: `${git('ls-tree', 'feature')}\n${submodule('1')}` })
  git('update-ref', 'refs/heads/feature', git('commit-tree', tree, '-p', 'feature', '-m', 'Add a submodule'))

  const [diff] = (await reviewHere(github)).diffs
  for (const text of [
    '--- a/old.js\n+++ b/new.js\n(no line changed)',
    '+++ /dev/null\n@@ -1 +0,0 @@\n      -gone',
    '+++ b/run.sh\n(git mode 100755)',
    'xend\n    2 +next',
    '    2 +second\n',
    '+++ "b/a\\n+++ forged"',
    `(is a submodule at ${'1'.repeat(40)})`,
  ])
    expect(diff).toContain(text)
  expect((await reviewHere(github)).diffs).toEqual([])
  expect(statusOf({ github })).toContain('1 file in a binary format: `logo.png`')
})

test('what a merge from the base slips in, or a conflict’s resolution, is read', async () => {
  const github = await pullRequest()
  const { repository } = github
  await reviewHere(github)

  repository.commit('main', { 'cart.js': numbered(60, { 30: 'base 30' }) })
  updateBranch(repository)
  repository.commit('feature', { 'cart.js': cart({ 30: 'base 30', 40: 'slipped in' }) })
  expect(changedIn((await reviewHere(github)).diffs)).toEqual(['-line 40', '+slipped in'])

  repository.commit('main', { 'cart.js': numbered(60, { 10: 'base 10' }) })
  repository.git('update-ref', 'refs/heads/feature', 'main')
  repository.commit('feature', { 'cart.js': numbered(60, { 10: 'changed 10' }) })
  expect(changedIn((await reviewHere(github)).diffs)).toEqual(['-base 10', '+changed 10'])
})

test('a change that is taken back is read, and so is a file that is no longer excluded', async () => {
  const github = await pullRequest({ head: { 'a.js': 'a\n', 'b.js': 'b\n' } })
  await reviewHere(github, {}, { exclude: ['b.js'] })
  github.repository.commit('feature', { 'a.js': null })
  expect(changedIn((await reviewHere(github)).diffs)).toEqual(['-a', '+b'])
})

test('if the last reviewed commit is gone, all is read again, and its findings stand', async () => {
  const github = await pullRequest()
  const { git } = github.repository
  await reviewHere(github, { findings: [finding()] })
  updateBranch(github.repository, { rebase: true })
  git('reflog', 'expire', '--expire=all', '--all')
  git('gc', '--quiet', '--prune=now')

  const { diffs, open } = await reviewHere(github)
  expect(changedIn(diffs)).toContain('+changed 50')
  expect(open).toMatchObject([{ line: 10 }])
})

test('a file that can’t be fetched is an error, and is not taken for read', async () => {
  const github = await pullRequest()
  github.intercept = (_, { body }) =>
    body.includes(github.repository.git('rev-parse', 'feature:cart.js')) && new Reply(403)
  await expect(reviewHere(github)).rejects.toThrow('`contents: read`')
  expect(github.comments).toEqual([])
})
