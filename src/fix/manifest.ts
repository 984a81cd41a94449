import * as v from 'valibot'
import type { HandoverKind } from '../handover/kind.ts'
import { MAX_BYTES } from '../patch/limits.ts'

// Stored in users' artifacts: every later release must go on reading format 1.

export const PATCH_FILE = 'codex.patch'
/** Lists of paths are for people to read, so they stop here. */
export const MAX_LISTED_PATHS = 200

/** What a reader has to know beside the result of `verify`. */
export const CAVEATS = [
  'deletedTests',
  'skippedTests',
  'changedTests',
  'extendedTests',
  'changedChecks',
  'uninstalled',
  'ignoredEdits',
  'split',
  'generated',
] as const

const objectId = v.pipe(v.string(), v.regex(/^[0-9a-f]{40}$/))
const total = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const FixManifest = v.object({
  format: v.literal(1),
  status: v.picklist(['ready', 'unchanged', 'failed']),
  /** The conclusion of a failed fix. */
  failure: v.nullable(v.string()),
  /** The commit that the patch applies to, and the tree that this gives. */
  commit: objectId,
  tree: v.nullable(objectId),
  title: v.string(),
  description: v.string(),
  verify: v.nullable(
    v.object({ command: v.string(), passed: v.boolean(), before: v.optional(v.picklist(['passed', 'failed'])) }),
  ),
  attempts: total,
  /** Files that were carried whole, with an earlier step's edits. Only the first release wrote any. */
  sharedFiles: v.array(v.string()),
  leftOutFiles: v.array(v.string()),
  usage: v.object({ input: total, cachedInput: total, output: total, reasoningOutput: total }),
  /** Earlier releases did not write these. */
  model: v.optional(v.string()),
  effort: v.optional(v.string()),
  caveats: v.optional(v.record(v.picklist(CAVEATS), v.array(v.string()))),
  runAttempt: total,
})

export type FixManifest = v.InferOutput<typeof FixManifest>

export const FIX: HandoverKind<FixManifest> = {
  name: 'fix',
  producer: 'mode: generate-fix',
  format: 1,
  schema: FixManifest,
  idKeys: ['commit', 'tree'],
  attachments: [PATCH_FILE],
  // A patch holds the old content as well as the new, and binary files in Base85.
  maxBytes: 3 * MAX_BYTES,
}
