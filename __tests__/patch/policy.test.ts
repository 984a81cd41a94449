import { posix } from 'node:path'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { linkEscapes } from '../../src/patch/links.ts'
import { checkSize, policyFor, protectedGlobs } from '../../src/patch/policy.ts'
import { pathMatcher } from '../../src/text/globs.ts'
import { startRecording } from '../support/recording.ts'

async function breachesOf(files, edit, extra = [], before = '') {
  const { change, recorder } = await startRecording(files, before)
  const { tree, changes } = await change(edit)
  const inputs = { protectedPaths: extra, allowSecretsIn: [] }
  return (await policyFor(recorder.git, recorder.head, inputs)({ to: tree, changes })).reasons
}

const GUARDED = ['.github/workflows/ci.yml', '.github', 'CODEOWNERS', '.gitmodules', '.gitattributes']
const INSTRUCTIONS = ['AGENTS.md', 'AGENTS.override.md', '.codex/config.toml', '.agents/skills/a/SKILL.md']

test('the default paths are protected at any depth and in any letter case', async () => {
  const isProtected = pathMatcher(protectedGlobs([]))
  const folders = fc.array(fc.constantFrom('a/', '.b/', 'new\nline/', ' /', '.../', '\\/', '日本/'), { maxLength: 4 })
  const guarded = fc.mixedCase(fc.constantFrom(...GUARDED, ...INSTRUCTIONS))
  await fc.assert(fc.property(folders, guarded, (above, path) => isProtected(above.join('') + path)))
  expect(['github/a', 'src/agents.ts', 'CODEOWNERS.md', '.gitignore', 'codex/a'].filter(isProtected)).toEqual([])
})

test('a lifted path is allowed, and those beside it are not', () => {
  const isProtected = pathMatcher(protectedGlobs(['!.github/dependabot.yml']))
  expect(['.github/dependabot.yml', '.github/a.yml'].filter(isProtected)).toEqual(['.github/a.yml'])
})

test('both sides of a rename count, and so does a change of mode', async () => {
  const files = { 'AGENTS.md': 'a\n', 'notes.md': 'b\n', 'run.sh': 'c\n' }
  expect(await breachesOf(files, 'mv AGENTS.md x.md; mv notes.md CODEOWNERS; chmod +x run.sh', ['*.sh'])).toEqual([
    'It touches protected paths: AGENTS.md, CODEOWNERS, run.sh.',
  ])
})

test('what a protected link leads to is protected, through other links too, unless it is lifted', async () => {
  const files = {
    'CLAUDE.md': 'a\n',
    '.claude/skills/a.md': 'b\n',
    'v1/[rules].md': 'c\n',
    'other.md': 'd\n',
    'app/a': '',
  }
  const links = `ln -s CLAUDE.md AGENTS.md; ln -s .claude .agents; ln -s v1 docs; ln -s '../docs/[rules].md' app/AGENTS.md
    ln -s other.md README.md; ln -s CODEOWNERS CODEOWNERS; git add -A; git commit -qm Link`
  const edit =
    "for file in CLAUDE.md .claude/skills/b.md 'v1/[rules].md' v1/r.md other.md; do echo x >> $file; done; ln -sfn app docs"
  expect(await breachesOf(files, `set -f; ${edit}`, [], links)).toEqual([
    'It touches protected paths: .claude/skills/b.md, CLAUDE.md, docs, v1/[rules].md.',
  ])
  expect(await breachesOf(files, 'echo x > CLAUDE.md', ['!CLAUDE.md'], links)).toEqual([])
})

test('a protected link whose blob a partial clone lacks is passed over only where that is allowed', async () => {
  const lose = `ln -s CLAUDE.md AGENTS.md; git add -A; git commit -qm Link; git update-index --skip-worktree AGENTS.md
    rm -f AGENTS.md .git/objects/$(git rev-parse HEAD:AGENTS.md | sed 's#..#&/#')`
  const { change, recorder } = await startRecording(undefined, lose)
  const { tree, changes } = await change('touch new')
  const check = (options) =>
    policyFor(recorder.git, recorder.head, { protectedPaths: [], allowSecretsIn: [] }, options)({ to: tree, changes })

  expect((await check({ mayLackBlobs: true })).reasons).toEqual([])
  await expect(check()).rejects.toThrow('could not read')
})

test('an LFS file may be deleted, but not changed', async () => {
  const files = { 'art/.gitattributes': '*.psd filter=lfs\n', 'art/a.psd': 'a', 'art/b.psd': 'b' }
  expect(await breachesOf(files, 'echo c > art/a.psd; rm art/b.psd; touch c.psd')).toEqual([
    expect.stringMatching(/LFS.*: art\/a\.psd\.$/),
  ])
})

test('of several links, those that leave the repository are named', async () => {
  const script = "mkdir d; ln -s ../a.txt d/in; ln -s ../../x d/out; ln -s 'é\n1' odd; ln -s /etc root"
  expect(await breachesOf(undefined, script)).toEqual([expect.stringMatching(/links.*: d\/out, root\.$/)])
})

test.each([
  ['a', 'b/c', false],
  ['a/b', '..', false],
  ['a/b/c', './../../d', false],
  ['a', '..', true],
  ['a', 'C:/x', true],
  ['a', '..\\x', true],
  ['a', '.GIT/config', true],
  ['a', 'other-link/../x', true],
])('the link %s to %s escapes: %s', (path, target, escapes) => {
  expect(linkEscapes(path, target)).toBe(escapes)
})

test('a link that is allowed resolves inside the repository', async () => {
  const target = fc.array(fc.constantFrom('..', '.', '', 'a', '...'), { minLength: 1, maxLength: 6 })
  await fc.assert(
    fc.property(fc.nat(3), target, (depth, steps) => {
      const folder = 'd/'.repeat(depth)
      fc.pre(!linkEscapes(`${folder}link`, steps.join('/')))
      expect(`${posix.resolve('/x/repository', folder, steps.join('/'))}/`).toMatch(/^\/x\/repository\//)
    }),
  )
})

test('the limits are 10,000 files and 100 MB', async () => {
  const { change, recorder } = await startRecording()
  const { changes } = await change({ 'b.txt': 'x'.repeat(10_000), 'c.txt': 'x'.repeat(10_001) })
  const [exact, larger] = changes
  const filled = Array(9_999).fill(exact)

  expect(await checkSize(recorder.git, [...filled, exact])).toBeUndefined()
  expect(await checkSize(recorder.git, [...filled, larger])).toContain('100,000,001 bytes')
  expect(await checkSize(recorder.git, [...filled, exact, exact])).toContain('10,001 files')
})
