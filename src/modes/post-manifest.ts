import * as v from 'valibot'
import { FAILURES } from '../failure.ts'
import type { HandoverKind } from '../handover/kind.ts'

// Stored in users' artifacts: every later release must go on reading format 1. A new kind of post needs no new format.

const common = {
  format: v.literal(1),
  /** The `name` of a `PostKind`, whose schema reads `content`. */
  kind: v.string(),
  /** It answers a request. */
  isReply: v.optional(v.boolean()),
  runAttempt: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
}

const PostManifest = v.variant('status', [
  v.object({
    ...common,
    status: v.literal('ready'),
    content: v.unknown(),
    model: v.optional(v.string()),
    effort: v.optional(v.string()),
  }),
  v.object({ ...common, status: v.literal('skipped') }),
  v.object({ ...common, status: v.literal('failed'), failure: v.fallback(v.picklist(FAILURES), 'error') }),
])

export type PostManifest = v.InferOutput<typeof PostManifest>

export const POST: HandoverKind<PostManifest> = {
  name: 'post',
  producer: 'handover: true',
  format: 1,
  schema: PostManifest,
  idKeys: ['kind', 'status', 'failure', 'commit', 'mergeBase', 'fixedIn', 'blob'],
  attachments: [],
  maxBytes: 4 * 2 ** 20,
}
