import type { WorkflowRun } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { Post, Subject } from '../actions/trigger.ts'
import { type Failure, messageOf } from '../failure.ts'
import { alert, blocks, footer } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { formatDuration } from '../text/format.ts'
import { type GitHub, hasStatus } from './github.ts'
import { Marker, WORKING } from './marker.ts'
import { commentScope } from './queries.ts'
import { StickyPost } from './sticky-post.ts'

const PROGRESS_MS = 30_000
const ADD_REACTION =
  'mutation ($id: ID!) { addReaction(input: { subjectId: $id, content: EYES }) { clientMutationId } }'

/** The one reply to a request, in its thread. Every job of the workflow that has the same `name` writes to it. */
export class Reply {
  readonly #github: GitHub
  readonly #subject: Subject
  readonly #request: Post
  readonly #runUrl: string
  readonly #marker: Marker
  readonly #post: StickyPost
  #mayWrite = true
  #timer: NodeJS.Timeout | undefined
  #progressing: Promise<unknown> = Promise.resolve()

  constructor(github: GitHub, run: WorkflowRun, subject: Subject, request: Post, name: string) {
    this.#github = github
    this.#subject = subject
    this.#request = request
    this.#runUrl = run.url
    this.#marker = new Marker('reply', { ...run, jobId: `${request.kind} ${request.id}` }, name)
    this.#post = new StickyPost({ ...subject, threadId: request.code?.threadId }, this.#marker)
  }

  /** Shows that the request was heard, and keeps showing `progress`. Unless `isRequired`, a token that can't write is no fault. */
  async acknowledge(progress: () => string | undefined, { isRequired }: { isRequired: boolean }): Promise<void> {
    const startedAt = Date.now()
    const working = (...facts: (string | undefined)[]) =>
      `${this.#marker.line(WORKING)}\n${blocks('⏳ Codex is working on this.', footer(...facts, `[run](${this.#runUrl})`))}`
    const unshown = (error: unknown) => log.info(`The request is not marked as being worked on: ${messageOf(error)}`)
    try {
      const [post] = await Promise.all([this.#post.write(this.#github, working()), this.#react().catch(unshown)])
      this.#timer = setInterval(() => {
        const body = working(formatDuration(Date.now() - startedAt), progress())
        this.#progressing = this.#progressing.then(() => this.#post.update(this.#github, post, body)).catch(unshown)
      }, PROGRESS_MS).unref()
    } catch (error) {
      this.#mayWrite = !hasStatus(error, 403, 404)
      if (!this.#mayWrite && isRequired) throw error
      if (this.#mayWrite) unshown(error)
      else log.info('This job’s token can’t write, so it does not reply to the request.')
    }
  }

  /** Returns the reply's URL. `markdown` and `model` are safe to post already. */
  async publish(markdown: string, model: string | undefined, deadline: number): Promise<string | undefined> {
    return this.#finish(this.#github.forDelivery(deadline), markdown, model)
  }

  async reportFailure({ conclusion, message }: Failure): Promise<void> {
    const reason = alert('CAUTION', sanitise(message, 3_000))
    await this.#finish(this.#github, blocks(`❌ Codex could not do this (\`${conclusion}\`).`, reason), undefined)
  }

  async #finish(github: GitHub, markdown: string, model: string | undefined): Promise<string | undefined> {
    clearInterval(this.#timer)
    await this.#progressing
    if (!this.#mayWrite) return undefined
    const signature = footer('Codex', model, `for [this request](${this.#request.url})`, `[run](${this.#runUrl})`)
    return (await this.#post.write(github, `${this.#marker.line()}\n${blocks(markdown, signature)}`)).html_url
  }

  #react(): Promise<unknown> {
    const { kind, id, nodeId } = this.#request
    // A second reaction of the same kind changes nothing.
    const request = { repeatable: true }
    const eyes = { ...this.#github.repo, content: 'eyes', request } as const
    return this.#github.call<unknown>(['react', `${commentScope(this.#subject.kind)}: write`], ({ rest, graphql }) => {
      if (kind === 'comment') return rest.reactions.createForIssueComment({ ...eyes, comment_id: id })
      if (kind === 'code comment') return rest.reactions.createForPullRequestReviewComment({ ...eyes, comment_id: id })
      if (kind === 'issue') return rest.reactions.createForIssue({ ...eyes, issue_number: this.#subject.number })
      // REST has no reactions to a review.
      return graphql(ADD_REACTION, { id: nodeId, request })
    })
  }
}
