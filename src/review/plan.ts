import * as log from '../actions/log.ts'
import { Failure } from '../failure.ts'
import { pairRenames } from '../git/file-diffs.ts'
import type { FileChange } from '../git/partial-clone.ts'
import { shortSha } from '../text/format.ts'
import { type Change, readHeadFiles } from './change.ts'
import type { History } from './history.ts'
import { interdiff } from './interdiff.ts'
import { Ledger } from './ledger.ts'
import { type Division, divideIntoPasses } from './passes.ts'
import type { Checkpoint, Progress } from './stored.ts'

/** What this run is to read, and what is known before it does. */
export interface Plan extends Division {
  change: Change
  ledger: Ledger
  /** The review that this one goes on from. With none, all is read. */
  previous: Checkpoint | undefined
  /** What that one read, and the pull request no longer changes. */
  takenBack: FileChange[]
  settings: string
}

interface Options {
  /** A hash of all that would steer a review of these paths today. */
  hashSettings: (paths: string[]) => Promise<string>
  passLength: number
  /** Someone has asked for all of it to be read again. */
  isFull?: boolean
}

const pathsOf = (files: FileChange[]) => files.map(({ path }) => path)

export async function planReview(
  change: Change,
  history: History,
  { hashSettings, passLength, isFull }: Options,
): Promise<Plan> {
  const { checkpoint } = history
  // A run that was cut short has marked a finding as fixed, by a change that the checkpoint knows nothing of.
  const isBehind =
    history.findings.filter(({ state }) => state === 'fixed').length >
    (checkpoint?.fixedCount ?? Number.POSITIVE_INFINITY)
  const progress = isFull || isBehind ? undefined : (checkpoint?.resumeFrom ?? checkpoint)
  const isFetched = checkpoint !== undefined && (await fetchReviewed(change, progress ?? checkpoint))
  const reviewed = progress && isFetched ? await reviewedChanges(change, progress, hashSettings) : undefined
  const unread = reviewed ? await interdiff(change, reviewed) : change.files
  const changed = new Set(pathsOf(change.all))
  const takenBack = unread.filter(({ path }) => !changed.has(path))

  const known = history.findings.filter(({ state }) => state !== 'fixed').map(({ finding }) => finding.path)
  const moved = !reviewed && isFetched ? await movesOf(known, change, (progress ?? checkpoint).commit) : []
  const renames = new Map(
    [...change.files, ...unread, ...moved].flatMap(({ oldPath, path }) => (oldPath === path ? [] : [[oldPath, path]])),
  )
  const files = await readHeadFiles(
    change,
    known.map((path) => renames.get(path) ?? path),
  )
  return {
    ...(await divideIntoPasses(change.clone, unread, passLength, takenBack)),
    change,
    ledger: new Ledger(change, history, files, renames),
    previous: reviewed && checkpoint && progress && { ...checkpoint, ...progress },
    takenBack,
    settings: await hashSettings(pathsOf(change.all)),
  }
}

async function fetchReviewed({ clone }: Change, { commit, mergeBase }: Progress): Promise<boolean> {
  try {
    await clone.fetchCommits([commit, mergeBase])
    return true
  } catch (error) {
    if (!(error instanceof Failure && error.conclusion === 'github')) throw error
    log.info(`The commit that was last reviewed, ${shortSha(commit)}, can't be fetched, so all is read again.`)
    return false
  }
}

/** Where the files at `paths` have been renamed to since `from`, within the pull request. */
async function movesOf(paths: string[], { clone, commit, files }: Change, from: string): Promise<FileChange[]> {
  const relevant = new Set([...paths, ...pathsOf(files)])
  const changes = paths.length > 0 ? await clone.changes(from, commit) : []
  return pairRenames(
    clone,
    changes.filter(({ path, before, after }) => relevant.has(path) && !(before && after)),
  )
}

/** The changes that have been read, or nothing if that no longer counts. */
async function reviewedChanges(
  { clone }: Change,
  { commit, mergeBase, settings, read }: Progress,
  hashSettings: Options['hashSettings'],
): Promise<FileChange[] | undefined> {
  const changes = await clone.changes(mergeBase, commit)
  if (settings === (await hashSettings(pathsOf(changes)))) return changes.filter((_, index) => read[index] === '1')
  log.info('The guidance, the model or the effort has changed since the last review, so all is read again.')
  return undefined
}
