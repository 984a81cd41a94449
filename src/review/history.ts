import type { Comment } from '../context/discussion.ts'
import type { Posts, PullRequest } from '../context/pull-request.ts'
import type { GitHub } from '../github/github.ts'
import { hasWriteAccess } from '../github/queries.ts'
import { listReviewThreads, type ReviewThread } from '../github/review-threads.ts'
import { Finding } from './findings.ts'
import { LegacyReviews } from './legacy.ts'
import { Checkpoint, type Markers, unpack } from './stored.ts'

/** A finding that has `lapsed` is from a legacy review, and a later one left it out. It counts again if it is repeated. */
export type State = 'open' | 'fixed' | 'dismissed' | 'lapsed'

export interface KnownFinding {
  finding: Finding
  state: State
  /** A thread that is resolved already has no `unresolvedId`. */
  thread: { commentId: number; unresolvedId: string | undefined } | undefined
  replies: Comment[]
}

/** What earlier runs left on the pull request, and what people have made of it. */
export interface History {
  checkpoint: Checkpoint | undefined
  findings: KnownFinding[]
  legacy: LegacyReviews
  /** The posts that are neither the action's own nor replies to those. */
  discussion: Posts
}

/** Only the action's own posts are believed. */
export async function readHistory(github: GitHub, { number, posts }: PullRequest, markers: Markers): Promise<History> {
  const { status, checkpoint } = await findStatus(github, posts.comments, markers)
  const rounds = new Set(await markers.round.filterOwn(github, posts.reviews))
  const legacy = new LegacyReviews(markers.legacy, await markers.legacy.filterOwn(github, posts.reviews))
  const stored = await findingsInComments(github, posts.reviewComments, markers)
  const roots = posts.reviewComments.flatMap((comment) => {
    const finding = stored.get(comment) ?? legacy.findingIn(comment)
    return finding ? { comment, finding, hasLapsed: !stored.has(comment) && !legacy.stillStands(finding) } : []
  })

  const threads = roots.length > 0 ? await listReviewThreads(github, number) : new Map<string, ReviewThread>()
  const maintainers = await maintainersAmong(
    github,
    roots.map(({ comment }) => threads.get(comment.node_id)),
  )
  const replies = Map.groupBy(posts.reviewComments, ({ in_reply_to_id }) => in_reply_to_id)
  const findings = new Map<string, KnownFinding>()
  for (const { comment, finding, hasLapsed } of roots) {
    const thread = threads.get(comment.node_id)
    // The author of a pull request can resolve its threads too, even from a fork.
    const isDismissed = thread?.isResolved && maintainers.has(thread.resolvedBy?.login)
    const state = finding.fixedIn ? 'fixed' : isDismissed ? 'dismissed' : hasLapsed ? 'lapsed' : 'open'
    // Two runs at once can each post the same finding. Closing either thread closes it.
    if (findings.has(finding.id) && state === 'open') continue
    const link = { commentId: comment.id, unresolvedId: thread?.isResolved ? undefined : thread?.id }
    findings.set(finding.id, { finding, state, thread: link, replies: replies.get(comment.id) ?? [] })
  }
  for (const finding of checkpoint?.threadless ?? [])
    if (!findings.has(finding.id)) findings.set(finding.id, { finding, state: 'open', thread: undefined, replies: [] })

  const rootIds = new Set(roots.map(({ comment }) => comment.id))
  const discussion = {
    comments: posts.comments.filter((comment) => comment !== status),
    reviews: posts.reviews.filter((review) => !rounds.has(review)),
    reviewComments: posts.reviewComments.filter(({ id, in_reply_to_id }) => !rootIds.has(in_reply_to_id ?? id)),
  }
  return { checkpoint, findings: [...findings.values()], legacy, discussion }
}

export async function findStatus(github: GitHub, comments: Posts['comments'], markers: Markers) {
  const [status] = await markers.status.filterOwn(github, comments)
  return { status, checkpoint: status && unpack(Checkpoint, markers.status.notesOf(status)) }
}

export async function findingsInComments(github: GitHub, comments: Posts['reviewComments'], markers: Markers) {
  const own = await markers.finding.filterOwn(github, comments)
  return new Map(
    own.flatMap((comment) => {
      const finding = unpack(Finding, markers.finding.notesOf(comment))
      return finding ? [[comment, finding] as const] : []
    }),
  )
}

/** Whether a newer commit has been reviewed already, so that what this run finds in `commit` is old news. */
export function isSuperseded(
  checkpoint: Checkpoint | undefined,
  { commit, runId }: Pick<Checkpoint, 'commit' | 'runId'>,
  head: string,
): boolean {
  if (!checkpoint || commit === head || commit === checkpoint.commit) return false
  return checkpoint.commit === head || checkpoint.runId > runId
}

async function maintainersAmong(
  github: GitHub,
  threads: (ReviewThread | undefined)[],
): Promise<Set<string | undefined>> {
  const maintainers = new Set<string>()
  for (const login of new Set(threads.flatMap((thread) => thread?.resolvedBy?.login ?? [])))
    if (await hasWriteAccess(github, login)) maintainers.add(login)
  return maintainers
}
