// A fix is made by undoing all else that changes in the checkout. On a person's machine, some of that is their work.
import { appendFileSync, mkdirSync, mkdtempSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as log from '../actions/log.ts'
import { streamBlobs } from '../git/blobs.ts'
import type { Checkout } from '../git/checkout.ts'
import { decodeBytes, type Git, splitOnNul } from '../git/git.ts'
import { changesBetween, type Entry, entryAfter, hasContent } from '../git/objects.ts'
import { editTree, entriesAt } from '../git/trees.ts'
import type { Recorder } from '../patch/recorder.ts'
import { formatList } from '../text/format.ts'

export interface RecordingObserver {
  onStart: (recorder: Recorder) => void
  beforeRestore: (tree: string) => Promise<void>
}

/** Runs `fix`. However that ends, every version of a file that was on disk is there again, or is kept as a copy. */
export async function keepingWork<T>(checkout: Checkout, fix: (observer: RecordingObserver) => Promise<T>): Promise<T> {
  let recorder: Recorder | undefined
  /** What each restore has replaced. */
  const undone: Entry[][] = []
  try {
    return await fix({
      onStart(started) {
        recorder = started
        if (started.treeOfEarlierSteps)
          log.info('A fix can’t change lines or files that are not committed. If it has to, commit them first.')
        if (started.uncopiedFiles.length > 0)
          log.warning(
            `Too large to copy, so a change to them could not be undone: ${formatList(started.uncopiedFiles)}`,
          )
      },
      async beforeRestore(tree) {
        if (recorder) undone.push(await versionsIn(recorder.git, await treeOnDisk(recorder.git), tree))
      },
    })
  } finally {
    if (recorder) await giveBack(recorder, undone, dirname(checkout.index))
  }
}

async function giveBack(recorder: Recorder, undone: Entry[][], gitFolder: string) {
  const { git, head, treeOfEarlierSteps } = recorder
  const start = treeOfEarlierSteps ?? head
  if (start === head && undone.length === 0) return
  const uncommitted = await versionsIn(git, start, head)
  const committed = await versionsOf(git, head, undone.flat())
  const isUncommitted = (entry: Entry) => !committed.has(keyOf(entry))

  const end = await treeOnDisk(git, undone.flat())
  const changed = new Set((await changesBetween(git, start, end)).map(({ path }) => path))
  const latest = new Map(undone.flat().map((entry) => [entry.path, entry]))
  const ignored = await ignoredAmong(git, uncommitted)
  // What Codex wrote over a person's own file must not take its place again.
  const refused = new Set(recorder.refusedFiles)
  for (const { path } of uncommitted) if (refused.has(decodeBytes(path)) && !ignored.has(path)) latest.delete(path)
  const returning = [...latest.values()].filter((entry) => !changed.has(entry.path) && isUncommitted(entry))
  const returned = await putBack(git, end, returning)
  if (returned !== end)
    log.info(`Put back, as it was written meanwhile and is no part of the fix: ${listPaths(returning)}`)

  // Builds rewrite ignored files all the time, so the first version of one counts only if it was replaced here.
  for (const { path } of returning) ignored.delete(path)
  const folders: [string, Entry[]][] = [
    ['before', uncommitted.filter(({ path }) => !ignored.has(path))],
    ...undone.map((entries, index): [string, Entry[]] => [`meanwhile-${index + 1}`, entries.filter(isUncommitted)]),
  ]
  const safe = await versionsOf(git, returned, [...uncommitted, ...undone.flat()])
  let kept: string | undefined
  for (const [name, entries] of folders) {
    const lost = entries.filter((entry) => !safe.has(keyOf(entry)))
    if (lost.length === 0) continue
    kept ??= mkdtempSync(join(gitFolder, 'codex-kept-'))
    await writeCopies(git, lost, join(kept, name))
    for (const entry of lost) safe.add(keyOf(entry))
    const which =
      name === 'before' ? 'Your uncommitted version of' : 'A version, written meanwhile and since replaced, of'
    log.warning(`${which} ${listPaths(lost)} is kept in ${join(kept, name)}`)
  }
}

const keyOf = ({ id, path }: Entry) => `${id} ${path}`
const nulSeparated = (entries: Entry[]) => entries.map(({ path }) => `${path}\0`).join('')
const listPaths = (entries: Entry[]) => formatList(entries.map(({ path }) => decodeBytes(path)))

/** The recorded files as they are now, and any that is at a path of `others`. */
async function treeOnDisk(git: Git, others: Entry[] = []): Promise<string> {
  await git.attempt(['add', '--update', '--sparse', '--ignore-errors'])
  if (others.length > 0)
    await git.attempt(['update-index', '--add', '--remove', '-z', '--stdin'], { input: nulSeparated(others) })
  return git.run(['write-tree', '--missing-ok'])
}

/** The files that `tree` has and `other` lacks, or has otherwise. */
async function versionsIn(git: Git, tree: string, other: string): Promise<Entry[]> {
  return (await changesBetween(git, other, tree)).map(entryAfter).filter(hasContent)
}

/** The keys of what `tree` has at the paths of `entries`. */
async function versionsOf(git: Git, tree: string, entries: Entry[]): Promise<Set<string>> {
  return new Set((await entriesAt(git, tree, new Set(entries.map(({ path }) => path)))).map(keyOf))
}

async function ignoredAmong(git: Git, entries: Entry[]): Promise<Set<string>> {
  const input = nulSeparated(entries)
  return new Set(splitOnNul((await git.attempt(['check-ignore', '--no-index', '-z', '--stdin'], { input })).stdout))
}

/** Returns the tree that is on disk afterwards. Git refuses a file that has been written to since `tree` was taken. */
async function putBack(git: Git, tree: string, entries: Entry[]): Promise<string> {
  const wanted = await editTree(git, { tree }, entries)
  const displacesFiles = (await changesBetween(git, tree, wanted)).some(({ status }) => status === 'deleted')
  if (wanted === tree || displacesFiles) return tree
  return (await git.attempt(['read-tree', '-m', '-u', tree, wanted])).exitCode === 0 ? wanted : tree
}

function writeCopies(git: Git, entries: Entry[], folder: string): Promise<void> {
  const locate = (path: string) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(path, 'latin1')])
  for (const { path } of entries) mkdirSync(locate(dirname(path)), { recursive: true })
  const ids = entries.map(({ id }) => id)
  return streamBlobs(git, ids, (index, bytes) => appendFileSync(locate(entries[index]?.path ?? ''), bytes))
}
