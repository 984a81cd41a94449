import * as v from 'valibot'
import { shortHash } from '../text/hash.ts'
import { SEVERITIES, severityRank } from './severity.ts'

/** A finding as the action's posts store it. Every later release must go on reading this. */
export const Finding = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{10}$/)),
  path: v.string(),
  start_line: v.nullable(v.pipe(v.number(), v.integer())),
  line: v.pipe(v.number(), v.integer()),
  severity: v.picklist(SEVERITIES),
  title: v.string(),
  body: v.string(),
  suggestion: v.nullable(v.string()),
  /** By which its line is found again: hashes of that line, and of those above it. Null if the line was never found. */
  anchor: v.nullable(v.object({ line: v.string(), above: v.string(), hasTwin: v.optional(v.boolean()) })),
  /** The commit that it was found in, and the id of its file there. */
  commit: v.string(),
  blob: v.string(),
  fixedIn: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]+$/))),
  /** For a finding with no thread: the earlier review whose body has it. */
  reviewId: v.optional(v.number()),
})

export type Finding = v.InferOutput<typeof Finding>

/** What the `findings` output has of one. */
export function toOutput({ id, path, start_line, line, severity, title, body, suggestion }: Finding) {
  return { id, path, start_line, line, severity, title, body, suggestion }
}

export function bySeverity(a: Pick<Finding, 'severity'>, b: Pick<Finding, 'severity'>): number {
  return severityRank(b.severity) - severityRank(a.severity)
}

/** A title without its case and punctuation, whether the model wrote it or read it back from a post. */
export function titleKey(title: string): string {
  return title.toLowerCase().replace(/&lt;|[^\p{L}\p{N}]/gu, '')
}

/** An id that is not `taken`. A defect gets the same one even where nothing is remembered, as with `comment: false`. */
export function newId({ path, title, anchor }: Omit<Finding, 'id'>, taken: Set<string>): string {
  for (let serial = 0; ; serial++) {
    const id = shortHash(10, path, titleKey(title), anchor?.line, serial)
    if (!taken.has(id)) return id
  }
}
