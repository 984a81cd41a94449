// What the action keeps in the hidden first line of its posts. Every later release must go on reading these formats.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import * as v from 'valibot'
import type { WorkflowRun } from '../actions/job.ts'
import { Marker } from '../github/marker.ts'
import { parseJsonAs } from '../text/json.ts'
import { Finding } from './findings.ts'

const MAX_UNPACKED_BYTES = 8 * 2 ** 20
export const CommitId = v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/))

/** What has been read. */
export const Progress = v.object({
  commit: CommitId,
  mergeBase: CommitId,
  /** A hash of the guidance, model and effort. */
  settings: v.string(),
  /** A digit for each path that differs between the two commits, in git's order: 1 if its change has been read. */
  read: v.string(),
})

export type Progress = v.InferOutput<typeof Progress>

/** How far the review has got. It is kept in the status comment. */
export const Checkpoint = v.object({
  ...Progress.entries,
  runId: v.number(),
  /** Where to go on from instead, while a change that was taken back is unread. `read` has no digit for such a file. */
  resumeFrom: v.optional(Progress),
  /** How many findings were fixed by then. */
  fixedCount: v.optional(v.number()),
  summary: v.string(),
  /** The open findings that have no thread to be kept in. */
  threadless: v.array(Finding),
})

export type Checkpoint = v.InferOutput<typeof Checkpoint>

export type Markers = ReturnType<typeof markersFor>

export function markersFor(run: WorkflowRun, name: string) {
  return {
    status: new Marker('review-status', run, name),
    finding: new Marker('review-finding', run, name),
    round: new Marker('review-round', run, name),
    legacy: new Marker('review', run, name),
  }
}

/** A value as one word, which can't end an HTML comment. */
export function pack(value: Checkpoint | Finding): string {
  return deflateRawSync(JSON.stringify(value)).toString('base64')
}

/** Nothing if someone has damaged the word. */
export function unpack<S extends v.GenericSchema>(schema: S, [word = '']: string[]): v.InferOutput<S> | undefined {
  try {
    const json = inflateRawSync(Buffer.from(word, 'base64'), { maxOutputLength: MAX_UNPACKED_BYTES })
    return parseJsonAs(schema, json.toString())
  } catch {
    return undefined
  }
}
