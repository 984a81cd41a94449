// What `verify` sees of a checkout, and what is left of it afterwards.
import { execSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/cleanup.ts'
import { startRecording } from '../support/recording.ts'

const FILES = { '.gitignore': 'node_modules/\nlib/\n*.env\n__pycache__/\n', 'a.txt': 'a\n' }
const EARLIER = 'mkdir -p node_modules/dep lib; echo 1 | tee node_modules/dep/index.js lib/built local.env'
const listing = (root) =>
  execSync('find . -name .git -prune -o -print | sort; grep -r . * | sort', { cwd: root }).toString()

test('new ignored files and empty folders are out of the way, small ones are as they were, and all comes back', async () => {
  const { change, recorder, root } = await startRecording(FILES, EARLIER)
  const atStart = listing(root)
  await change(
    'mkdir -p empty src/lib node_modules/new; touch src/lib/a lib/b node_modules/dep/extra; echo 2 > local.env; rm lib/built',
  )

  const { result, setAside } = await recorder.trial(async () => listing(root))
  expect(result).toBe(atStart)
  expect(setAside.toSorted()).toEqual(['empty', 'lib/b', 'node_modules/dep/extra', 'node_modules/new', 'src'])
  expect(readdirSync(join(root, 'src/lib'))).toEqual(['a'])
  expect((await recorder.patch()).ignoredEdits).toEqual([])
})

test.each([
  ['an edit', 'echo 2 > node_modules/dep/index.js'],
  [
    'an edit that keeps the size and the date',
    'cd node_modules/dep; cp -p index.js x; echo 2 > x; touch -r index.js x; mv x index.js',
  ],
  ['a deletion', 'rm node_modules/dep/index.js'],
  ['a deleted folder', 'rm -r node_modules/dep'],
  ['a link in its place', 'mv node_modules lib/moved; ln -s lib/moved node_modules'],
])('%s in an installed folder is named, also after another turn', async (_, edit) => {
  const { change, recorder } = await startRecording(FILES, EARLIER)
  await change(edit)
  await change('echo b > a.txt')
  await recorder.trial(async () => ({ exitCode: 0 }))
  expect((await recorder.patch()).ignoredEdits).toEqual(['node_modules'])
})

test('what verify itself installs, and a tool’s cache, is not laid at Codex’s door', async () => {
  const { apply, change, recorder } = await startRecording(FILES, EARLIER)
  await apply('echo 2 > node_modules/dep/index.js')
  await recorder.recordBaseline()
  await change('mkdir -p node_modules/.cache __pycache__; touch node_modules/.cache/a __pycache__/a')

  expect((await recorder.trial(async () => ({ exitCode: 0 }))).setAside).toEqual([])
  expect((await recorder.patch()).ignoredEdits).toEqual([])
})

test('another repository in the checkout is watched too', async () => {
  const { change, recorder } = await startRecording(
    FILES,
    'git init -q tools; cd tools; echo 1 > a; git add a; git commit -qm A',
  )
  await change('echo 2 > tools/a')
  await recorder.trial(async () => ({ exitCode: 0 }))
  expect((await recorder.patch()).ignoredEdits).toEqual(['tools'])
})

test('nothing is put back through a link that verify has made', async () => {
  const outside = temporaryFolder()
  const { apply, change, recorder, root } = await startRecording(FILES, EARLIER)
  await change('echo planted > node_modules/dep/profile')
  await recorder.trial(async () => (await apply(`rm -r node_modules/dep; ln -s ${outside} node_modules/dep`)) ?? {})

  expect(readdirSync(outside)).toEqual([])
  expect(readFileSync(join(root, 'lib/built'), 'utf8')).toBe('1\n')
})

test('git lists the fix’s files and no others for verify, and the index is as it was afterwards', async () => {
  const { change, recorder, git } = await startRecording({ 'a.txt': 'a\n', 'b.txt': 'b\n' })
  await change('echo 1 > new.txt; echo 2 > a.txt; rm b.txt; touch x.log; git add x.log')
  const { result } = await recorder.trial(async () => ({ seen: [git('ls-files'), git('diff')] }))

  expect(result.seen).toEqual(['a.txt\nnew.txt', ''])
  expect(git('ls-files')).toBe('a.txt\nb.txt\nx.log')
})

test('what a passing verify has built stays, and not what it built before the fix', async () => {
  const { apply, change, recorder, root } = await startRecording(FILES)
  const build = async () => (await apply('mkdir -p lib; cp a.txt lib')) ?? { exitCode: 0 }
  await build()
  await recorder.recordBaseline()
  await change('echo b > a.txt')
  await recorder.trial(build)

  expect(readFileSync(join(root, 'lib/a.txt'), 'utf8')).toBe('b\n')
  expect(readdirSync(join(root, '.git')).join()).not.toContain('shelf')
})

test('a filtered file that verify touches is not replaced by what git stores for it', async () => {
  const filter = `git config filter.lfs.clean 'sed s/content/pointer/'; echo content > a.bin; touch -d yesterday a.bin
    git add a.bin; git commit -qm Add`
  const { apply, change, recorder, root } = await startRecording({ '.gitattributes': '*.bin filter=lfs\n' }, filter)
  await apply('touch a.bin')
  await recorder.recordBaseline()

  expect((await change('touch new')).listing).toEqual(['added new'])
  expect(readFileSync(join(root, 'a.bin'), 'utf8')).toBe('content\n')
})

test('a renamed log, and a file of Codex’s in a folder that verify makes, are part of the fix', async () => {
  const { apply, change, recorder } = await startRecording({ 'samples/a.log': 'GET /\n' })
  await apply('mkdir -p docs/api; touch docs/api/index.html')
  await recorder.recordBaseline()
  const { listing } = await change('mv samples/a.log samples/b.log; mkdir docs; echo text > docs/guide.md')
  expect(listing).toEqual(['added docs/guide.md', 'deleted samples/a.log', 'added samples/b.log'])
})

test('the checkout keeps its index if the fix can’t be staged', async () => {
  const { change, recorder, root } = await startRecording(FILES)
  await change('echo b > a.txt')
  const index = readFileSync(join(root, '.git/index'))
  const attempt = recorder.git.attempt.bind(recorder.git)
  recorder.git.attempt = (args, options) =>
    options?.env?.GIT_OBJECT_DIRECTORY ? Promise.reject(new Error('Cancelled')) : attempt(args, options)

  await expect(recorder.trial(async () => ({ exitCode: 0 }))).rejects.toThrow('Cancelled')

  expect(readFileSync(join(root, '.git/index'))).toEqual(index)
})

test('beside untracked files that are too large to copy, what git can’t add is still named', async () => {
  const { change, recorder } = await startRecording(FILES, 'truncate -s 60M large.bin; git init -q earlier')
  await change('git init -q empty; echo new > "[a].txt"')

  const { changes, unrecorded } = await recorder.patch()

  expect(changes.map(({ path }) => path)).toEqual(['[a].txt'])
  expect(unrecorded.join()).toContain('empty')
  expect(unrecorded.join()).not.toContain('earlier')
})
