import * as v from 'valibot'
import { truncate } from '../text/format.ts'
import { type Change, type HeadFile, readHeadFiles } from './change.ts'
import { Finding } from './findings.ts'
import { hunkAt } from './hunks.ts'
import type { Entry, Verdict } from './ledger.ts'
import type { Plan } from './plan.ts'
import type { Reply } from './reply.ts'
import { Checkpoint, CommitId, Progress } from './stored.ts'

const SUMMARY_LENGTH = 3_000

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const texts = v.array(v.string())
/** Its commit becomes part of a link. */
const LinkedFinding = v.object({ ...Finding.entries, commit: CommitId })

/** Where a new thread goes. Without a `line`, it is on the file as a whole. */
const Position = v.object({ path: v.string(), line: v.optional(count), start_line: v.optional(count) })

export type Position = v.InferOutput<typeof Position>

/** All that a run has decided, as plain data. Posting it takes nothing else, and `handover: true` stores it. */
export const ReviewResult = v.object({
  checkpoint: v.omit(Checkpoint, ['threadless', 'runId']),
  /** Most severe first, at today's line numbers. */
  open: v.array(LinkedFinding),
  /** The ids of those that this run found to be fixed. */
  fixed: texts,
  /** The ids of those that the model called fixed although their file is as it was. */
  doubted: texts,
  /** Over the pull request's life. */
  totals: v.object({ fixed: count, dismissed: count }),
  /** The open findings that have no thread yet. One that can't have a thread has no `position`. */
  unposted: v.array(v.object({ finding: LinkedFinding, position: v.optional(Position) })),
  /** Comments to write anew, each with its thread if that is to be resolved. */
  edits: v.array(v.object({ finding: LinkedFinding, commentId: count, resolves: v.optional(v.string()) })),
  /** The comment that starts each finding's thread, by the finding's id. */
  commentIds: v.record(v.string(), count),
  files: v.object({
    /** How many have been read, in this run or before. */
    read: count,
    /** The next run takes these up. */
    unreviewed: texts,
    /** Those of `unreviewed` that no run has room for. */
    oversized: texts,
    binary: texts,
    excluded: texts,
  }),
})

export type ReviewResult = v.InferOutput<typeof ReviewResult>

/** `replies` has one for each pass, or nothing where the pass failed or never ran. */
export async function concludeReview(plan: Plan, replies: (Reply | undefined)[]): Promise<ReviewResult> {
  const { change, ledger, passes } = plan
  const verdicts = passes.flatMap((pass, index): Verdict[] => {
    const reply = replies[index]
    return reply ? [{ ...reply, paths: new Set(pass.map(({ file }) => file.path)) }] : []
  })
  const mentioned = [
    ...verdicts.flatMap(({ findings }) => findings),
    ...ledger.inState('open').map(({ finding }) => finding),
  ]
  const headFiles = await readHeadFiles(
    change,
    mentioned.map(({ path }) => path),
  )
  const doubted = ledger.record(verdicts, headFiles)

  const failed = passes.flatMap((pass, index) => (replies[index] ? [] : pass.map(({ file }) => file)))
  const unreviewed = [...new Set([...failed, ...plan.deferred, ...plan.oversized])]
  const unread = new Set([...unreviewed, ...plan.binary].flatMap(({ path, oldPath }) => [path, oldPath]))
  const summaries = new Set(replies.flatMap((reply) => reply?.summary.trim() || []))
  const open = ledger.inState('open')
  const idsOf = (entries: Entry[]) => entries.map(({ finding }) => finding.id)
  const pathsOf = (files: { path: string }[]) => files.map(({ path }) => path)

  return {
    checkpoint: {
      commit: change.commit,
      mergeBase: change.mergeBase,
      settings: plan.settings,
      read: change.all.map(({ path }) => (unread.has(path) || change.isExcluded(path) ? 0 : 1)).join(''),
      resumeFrom: plan.takenBack.some((file) => failed.includes(file))
        ? plan.previous && v.parse(Progress, plan.previous)
        : undefined,
      fixedCount: ledger.inState('fixed').length,
      summary: truncate([...summaries].join('\n\n') || (plan.previous?.summary ?? ''), SUMMARY_LENGTH),
    },
    open: open.map(({ current }) => current),
    fixed: idsOf(ledger.inState('fixed').filter(({ isEdited }) => isEdited)),
    doubted: idsOf(doubted),
    totals: { fixed: ledger.inState('fixed').length, dismissed: ledger.inState('dismissed').length },
    unposted: open
      .filter(({ thread }) => !thread)
      .map((entry) => ({
        finding: entry.finding,
        position: positionOf(entry, headFiles.get(entry.finding.path), change),
      })),
    edits: ledger.entries.flatMap(({ finding, thread, state, isEdited }) =>
      thread && isEdited
        ? { finding, commentId: thread.commentId, resolves: state === 'fixed' ? thread.unresolvedId : undefined }
        : [],
    ),
    commentIds: Object.fromEntries(
      open.flatMap(({ finding, thread }) => (thread ? [[finding.id, thread.commentId]] : [])),
    ),
    files: {
      read: change.files.filter(({ path }) => !unread.has(path)).length,
      unreviewed: pathsOf(unreviewed),
      oversized: pathsOf(plan.oversized),
      binary: pathsOf(plan.binary),
      excluded: pathsOf(change.all).filter(change.isExcluded),
    },
  }
}

/** GitHub takes a comment only on lines within one hunk, or on a changed file. Every finding needs one, to be dismissed by. */
function positionOf(
  { current, isLocated }: Entry,
  file: HeadFile | undefined,
  { files }: Change,
): Position | undefined {
  const { path, start_line, line, reviewId } = current
  if (reviewId) return undefined
  const hunk = isLocated && hunkAt(file?.hunks ?? [], line)
  if (hunk) return start_line !== null && start_line >= hunk[0] ? { path, start_line, line } : { path, line }
  const host = files.find((file) => file.path === path) ?? files[0]
  return host && { path: host.path }
}
