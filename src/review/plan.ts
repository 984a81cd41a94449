import * as log from '../actions/log.ts'
import { Failure } from '../failure.ts'
import type { FileChange } from '../git/partial-clone.ts'
import { shortSha } from '../text/format.ts'
import { type Change, readHeadFiles } from './change.ts'
import type { History } from './history.ts'
import { interdiff } from './interdiff.ts'
import { Ledger } from './ledger.ts'
import { type Division, divideIntoPasses } from './passes.ts'
import type { Checkpoint } from './stored.ts'

/** What this run is to read, and what is known before it does. */
export interface Plan extends Division {
  change: Change
  ledger: Ledger
  /** The review that this one goes on from. With none, all is read. */
  previous: Checkpoint | undefined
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
  const checkpoint = isFull ? undefined : history.checkpoint
  const reviewed = checkpoint && (await reviewedChanges(change, checkpoint, hashSettings))
  const unread = reviewed ? await interdiff(change, reviewed) : change.files

  const renames = new Map(
    [...change.files, ...unread].flatMap(({ oldPath, path }) => (oldPath === path ? [] : [[oldPath, path]])),
  )
  const known = history.findings.filter(({ state }) => state !== 'fixed').map(({ finding }) => finding.path)
  const files = await readHeadFiles(
    change,
    known.map((path) => renames.get(path) ?? path),
  )
  return {
    ...(await divideIntoPasses(change.clone, unread, passLength)),
    change,
    ledger: new Ledger(change, history, files, renames),
    previous: reviewed && checkpoint,
    settings: await hashSettings(pathsOf(change.all)),
  }
}

/** The changes that the checkpoint has as read, or nothing if that no longer counts. */
async function reviewedChanges(
  { clone }: Change,
  { commit, mergeBase, settings, read }: Checkpoint,
  hashSettings: Options['hashSettings'],
): Promise<FileChange[] | undefined> {
  try {
    await clone.fetchCommits([commit, mergeBase])
  } catch (error) {
    if (!(error instanceof Failure && error.conclusion === 'github')) throw error
    log.info(`The commit that was last reviewed, ${shortSha(commit)}, can't be fetched, so all is read again.`)
    return undefined
  }
  const changes = await clone.changes(mergeBase, commit)
  if (settings === (await hashSettings(pathsOf(changes)))) return changes.filter((_, index) => read[index] === '1')
  log.info('The guidance, the model or the effort has changed since the last review, so all is read again.')
  return undefined
}
