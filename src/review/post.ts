import type { WorkflowRun } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import { type GitHub, ignoreStatus, type Operation } from '../github/github.ts'
import { getPullRequest, listComments, listReviewComments } from '../github/queries.ts'
import { resolveReviewThread } from '../github/review-threads.ts'
import { StickyPost } from '../github/sticky-post.ts'
import { blocks, footer } from '../markdown/build.ts'
import { shortSha } from '../text/format.ts'
import type { Finding } from './findings.ts'
import { findingsInComments, findStatus, isSuperseded } from './history.ts'
import { renderComment, renderIndex, renderReport, summariseCounts } from './render.ts'
import type { Position, ReviewResult } from './result.ts'
import { type Checkpoint, type Markers, pack } from './stored.ts'

/** GitHub limits how fast an account may post. The rest get their threads in the next run. */
const MAX_NEW_THREADS = 50
/** With the summary and the notices, these two stay within the 65,536 characters of a comment. */
const CHECKPOINT_LENGTH = 30_000
const INDEX_LENGTH = 22_000

interface Destination {
  number: number
  run: WorkflowRun
  markers: Markers
  /** For the footer, as safe Markdown. */
  model: string | undefined
}

interface NewThread {
  finding: Finding
  position: Position
}

/** Posts a result, and returns the URL of the status comment. It is safe to repeat, and to cut short at any point. */
export function postResult(github: GitHub, result: ReviewResult, destination: Destination): Promise<string> {
  return new Poster(github, result, destination).post()
}

class Poster {
  readonly #github: GitHub
  readonly #result: ReviewResult
  readonly #to: Destination
  readonly #operation: Operation

  constructor(github: GitHub, result: ReviewResult, destination: Destination) {
    this.#github = github
    this.#result = result
    this.#to = destination
    this.#operation = [`post a review on #${destination.number}`, 'pull-requests: write']
  }

  async post(): Promise<string> {
    const { commit } = this.#result.checkpoint
    const { status, checkpoint } = await this.#findStatus()
    const { head, html_url } = await getPullRequest(this.#github, this.#to.number)
    if (status && isSuperseded(checkpoint, { commit, runId: this.#to.run.id }, head.sha)) {
      log.info(`A newer commit than ${shortSha(commit)} has been reviewed already, so nothing was posted.`)
      return status.html_url
    }
    const commentIds = { ...(await this.#startThreads()), ...this.#result.commentIds }
    await this.#editThreads()
    // The status comes last: once it says that code has been read, no run reads that code again.
    const post = new StickyPost({ number: this.#to.number, kind: 'pull request' }, this.#to.markers.status)
    return (await post.write(this.#github, this.#renderStatus(commentIds, html_url))).html_url
  }

  /** Returns the comment of each finding that has one. */
  async #startThreads(): Promise<Record<string, number>> {
    const wanted = this.#result.unposted.flatMap(({ finding, position }) => (position ? { finding, position } : []))
    if (wanted.length === 0) return {}
    // Another run may have posted some of them meanwhile.
    const existing = await this.#listCommentIds()
    const threads = wanted.filter(({ finding }) => !existing[finding.id]).slice(0, MAX_NEW_THREADS)
    const onLines = threads.filter(({ position }) => position.line)
    // GitHub refuses a whole review for one comment, as on a file whose diff it finds too large to show.
    const isPosted = onLines.length > 0 && (await this.#createReview(onLines).catch(ignoreStatus(422)))
    for (const { finding, position } of threads) {
      if (position.line && (isPosted || (await this.#createComment({ finding, position })))) continue
      if (!(await this.#createComment({ finding, position: { path: position.path } })))
        log.info(`GitHub refused a comment on ${position.path}, so that finding is in the status only.`)
    }
    return this.#listCommentIds()
  }

  #createReview(threads: NewThread[]): Promise<unknown> {
    const github = this.#github
    const { number, markers } = this.#to
    const findings = threads.map(({ finding }) => finding)
    const headline = `**Codex review** · ${summariseCounts(findings, 'new finding')}`
    const review = {
      ...github.repo,
      pull_number: number,
      commit_id: this.#result.checkpoint.commit,
      event: 'COMMENT' as const,
      body: `${markers.round.line()}\n${blocks(headline, this.#footer('Reviewed'))}`,
      comments: threads.map((thread) => this.#describeThread(thread)),
    }
    return github.createOnce<unknown>(
      this.#operation,
      ({ rest }) => rest.pulls.createReview(review),
      async () => (await this.#listCommentIds())[findings[0]?.id ?? ''],
    )
  }

  /** A review can't hold a comment on a whole file. Resolves to nothing if GitHub refuses the position. */
  #createComment(thread: NewThread): Promise<unknown> {
    const github = this.#github
    const comment = {
      ...github.repo,
      pull_number: this.#to.number,
      commit_id: this.#result.checkpoint.commit,
      ...this.#describeThread(thread),
      ...(!thread.position.line && { subject_type: 'file' as const }),
    }
    return github
      .createOnce<unknown>(
        this.#operation,
        ({ rest }) => rest.pulls.createReviewComment(comment),
        async () => (await this.#listCommentIds())[thread.finding.id],
      )
      .catch(ignoreStatus(422))
  }

  async #editThreads(): Promise<void> {
    const github = this.#github
    let mayResolve = true
    for (const { finding, commentId, resolves } of this.#result.edits) {
      const comment = { ...github.repo, comment_id: commentId, body: this.#commentBody(finding) }
      // Someone may have deleted it just now.
      await github.call(this.#operation, ({ rest }) => rest.pulls.updateReviewComment(comment)).catch(ignoreStatus(404))
      if (resolves && mayResolve) mayResolve = await resolveReviewThread(github, resolves)
    }
    if (!mayResolve)
      log.info(
        'Fixed findings are marked as such, but GitHub did not resolve their threads. That takes `contents: write`.',
      )
  }

  #renderStatus(commentIds: Record<string, number>, pullUrl: string): string {
    const { checkpoint, open, unposted } = this.#result
    const threadless = unposted.map(({ finding }) => finding).filter(({ id }) => !commentIds[id])
    const urlOf = ({ id, reviewId }: Finding) =>
      commentIds[id]
        ? `${pullUrl}#discussion_r${commentIds[id]}`
        : reviewId
          ? `${pullUrl}#pullrequestreview-${reviewId}`
          : undefined
    const index = renderIndex(open, urlOf, `${this.#github.repository.url}/blob/${checkpoint.commit}`, INDEX_LENGTH)
    const marker = this.#to.markers.status.line(packToFit({ ...checkpoint, runId: this.#to.run.id, threadless }))
    return `${marker}\n${blocks(renderReport(this.#result, index), this.#footer('Last read'))}`
  }

  #describeThread({ finding, position }: NewThread) {
    const side = 'RIGHT' as const
    return {
      ...position,
      ...(position.line && { side }),
      ...(position.start_line && { start_side: side }),
      body: this.#commentBody(finding, position),
    }
  }

  #commentBody(finding: Finding, position?: Position): string {
    const marker = this.#to.markers.finding.line(pack(finding))
    return `${marker}\n${renderComment(finding, this.#github.repository.url, position)}`
  }

  #footer(verb: string): string {
    const { model, run } = this.#to
    return footer(`${verb} ${shortSha(this.#result.checkpoint.commit)}`, model, `[run](${run.url})`)
  }

  async #findStatus() {
    const comments = await listComments(this.#github, this.#to.number, 'pull request')
    return findStatus(this.#github, comments, this.#to.markers)
  }

  async #listCommentIds(): Promise<Record<string, number>> {
    const comments = await listReviewComments(this.#github, this.#to.number)
    const findings = await findingsInComments(this.#github, comments, this.#to.markers)
    return Object.fromEntries([...findings].map(([comment, finding]) => [finding.id, comment.id]))
  }
}

/** If a finding can't be kept, no file is kept as read either, so that the next run can find it again. */
function packToFit(checkpoint: Checkpoint): string {
  const packed = pack(checkpoint)
  if (packed.length <= CHECKPOINT_LENGTH) return packed
  const { threadless } = checkpoint
  return packToFit({ ...checkpoint, read: '', threadless: threadless.slice(0, Math.floor(threadless.length / 2)) })
}
