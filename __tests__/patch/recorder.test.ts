import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { writePatchFile } from '../../src/patch/patch-file.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { startRecording } from '../support/recording.ts'

test('an edit that keeps the file’s size, made just after checkout, is seen', async () => {
  // The file and the index get one time, as they do within a tick of the clock.
  const sameTime = 'touch -d 2020-01-01 a.txt'
  const { change } = await startRecording(
    undefined,
    `${sameTime}; git add a.txt; echo b > a.txt; ${sameTime} .git/index`,
  )
  const { listing, leftOut } = await change('true')
  expect([listing, leftOut]).toEqual([[], ['a.txt']])
})

test('of a file that an earlier step changed, only Codex’s lines are carried, until a later turn undoes them', async () => {
  const { change, recorder } = await startRecording(
    { config: 'key:\nport: 1\n' },
    "sed -i 's/key:/key: filled/' config",
  )
  const { tree, ...patch } = await change('sed -i s/1/2/ config; touch new')
  expect(patch).toMatchObject({ listing: ['modified config', 'added new'], split: ['config'] })
  expect(await recorder.git.run(['show', `${tree}:config`])).toBe('key:\nport: 2')

  expect(await change('sed -i s/filled/other/ config')).toMatchObject({ listing: ['added new'], entangled: ['config'] })
  expect(await change('git checkout config; rm new')).toMatchObject({ listing: [], entangled: [], leftOut: ['config'] })
})

test('a file that an earlier step made stays out, and so does what Codex’s own test run leaves', async () => {
  const { change } = await startRecording(undefined, 'echo 1 > notes.txt')
  const script =
    'echo 2 > notes.txt; mkdir -p build fixtures __pycache__; touch test.log __pycache__/a build/ship.sh fixtures/a.log'
  expect(await change(script)).toMatchObject({
    listing: ['added build/ship.sh', 'added fixtures/a.log'],
    leftOut: ['__pycache__/a', 'notes.txt', 'test.log'],
  })
})

test.each(['--skip-worktree', '--assume-unchanged'])(
  'an edit to a file that is marked %s is in the patch',
  async (flag) => {
    const { change } = await startRecording(undefined, `git update-index ${flag} a.txt`)
    expect((await change('echo changed > a.txt')).listing).toEqual(['modified a.txt'])
  },
)

test('a file and a folder can swap places beside what others left', async () => {
  const { change } = await startRecording({ file: 'x', 'folder/a': 'y' }, 'touch test.log')
  const { listing } = await change('rm -r file folder; mkdir file; touch file/a folder')
  expect(listing).toEqual(['deleted file', 'added file/a', 'added folder', 'deleted folder/a'])
})

test('a name that is not UTF-8 is carried', async () => {
  const { change } = await startRecording(undefined, 'touch test.log')
  expect((await change(`touch "$(printf 'caf\\351')"`)).listing).toEqual(['added caf\xe9'])
})

test('what an earlier step left stays out when Codex stops ignoring it', async () => {
  const { change } = await startRecording({ '.gitignore': '.env\nbuild/\n' }, 'mkdir build; touch .env build/old')
  expect((await change(': > .gitignore; touch build/new')).listing).toEqual(['modified .gitignore', 'added build/new'])
})

test('an installed folder stays out, and stays whole, when Codex stops ignoring it', async () => {
  const { change, recorder, root } = await startRecording(
    { '.gitignore': 'vendor/\n' },
    'mkdir vendor; touch vendor/old',
  )
  expect((await change(': > .gitignore; touch vendor/new')).listing).toEqual([
    'modified .gitignore',
    'added vendor/new',
  ])
  expect((await recorder.trial(async () => readdirSync(join(root, 'vendor')))).result).toEqual(['new', 'old'])
})

test('a new file is dropped once Codex ignores it, and a tracked one is not', async () => {
  const { change } = await startRecording()
  await change('touch out.txt; echo b > a.txt')
  expect((await change("echo '*.txt' > .gitignore")).listing).toEqual(['added .gitignore', 'modified a.txt'])
})

test('a checkout with CRLF made by core.autocrlf gives a patch with LF', async () => {
  const { change, recorder } = await startRecording(
    undefined,
    'git config core.autocrlf true; rm a.txt; git checkout .',
  )
  const { tree } = await change("printf 'b\\r\\n' >> a.txt")
  expect(await recorder.git.run(['cat-file', 'blob', `${tree}:a.txt`])).toBe('a\nb')
})

test.each([
  ['a sparse checkout', 'git sparse-checkout set --sparse-index app'],
  ['a split index', 'git update-index --split-index'],
])('%s gives only the change', async (_, before) => {
  const { change } = await startRecording({ 'app/a': 'a', 'docs/b': 'b' }, before)
  expect(await change('echo more >> app/a')).toMatchObject({ listing: ['modified app/a'], leftOut: [] })
  expect((await change('mkdir -p docs; echo new > docs/b')).listing).toEqual(['modified app/a', 'modified docs/b'])
})

test('what git can’t add is reported until it is removed', async () => {
  const { change } = await startRecording()
  expect((await change('git init -q nested; touch nested/a')).unrecorded).toEqual([expect.stringContaining('nested')])
  expect((await change('rm -rf nested')).unrecorded).toEqual([])
})

test('an edit inside a submodule is reported, since verify would see it and the patch would not', async () => {
  const addSubmodule = `git init -q lib; (cd lib; echo a > a; git add a; git commit -qm Start)
    git submodule -q add ./lib lib; git commit -qm Add`
  const { change } = await startRecording(undefined, addSubmodule)
  expect((await change('echo b > lib/a')).unrecorded).toEqual([expect.stringContaining('submodule lib')])
  expect((await change('echo a > lib/a')).unrecorded).toEqual([])
})

test.each([true, false])(
  'a nested repository’s config is obeyed only where git is confined (%s)',
  async (isConfined) => {
    const mark = join(temporaryFolder(), 'mark')
    const { change } = await startRecording(undefined, '', { mayEnterNested: isConfined })
    await change(`git init -q nested; cd nested; touch a; git add a; git commit -qm Start
    git config core.fsmonitor 'touch ${mark}; true'`)

    expect((await change('echo b > a.txt')).listing).toEqual(['modified a.txt', 'added nested'])
    expect(existsSync(mark)).toBe(isConfined)
  },
)

test('git apply takes a binary or empty file in a folder whose name ends in a space', async () => {
  const { change, recorder, git } = await startRecording()
  const patch = await change({
    'odd /a.bin': '\0',
    'odd /empty': '',
    'odd /text': 'a\n',
    long: Buffer.alloc(100_000, 0xe9),
  })
  const file = join(temporaryFolder(), 'codex.patch')
  await writePatchFile(recorder.git, recorder.head, patch, file)

  git('apply', '--cached', file)
  expect(git('write-tree')).toBe(patch.tree)
})
