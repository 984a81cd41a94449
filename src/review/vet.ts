import type { GitHub } from '../github/github.ts'
import { listReviewComments } from '../github/queries.ts'
import { listReviewThreads } from '../github/review-threads.ts'
import { findingsInComments } from './history.ts'
import type { ReviewResult } from './result.ts'
import type { Markers } from './stored.ts'

/** A result from another job may name any comment or thread. Only those of this review's own findings are kept. */
export async function vetResult(
  github: GitHub,
  result: ReviewResult,
  number: number,
  markers: Markers,
): Promise<ReviewResult> {
  const own = [...(await findingsInComments(github, await listReviewComments(github, number), markers))]
  const threads = result.edits.some(({ resolves }) => resolves) ? await listReviewThreads(github, number) : undefined
  return {
    ...result,
    commentIds: Object.fromEntries(own.map(([comment, { id }]) => [id, comment.id])),
    edits: result.edits.flatMap(({ finding, commentId, resolves }) => {
      const [comment] = own.find(([comment, { id }]) => comment.id === commentId && id === finding.id) ?? []
      return comment ? { finding, commentId, resolves: resolves && threads?.get(comment.node_id)?.id } : []
    }),
  }
}
