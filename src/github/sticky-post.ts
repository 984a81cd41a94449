import type { Subject } from '../actions/trigger.ts'
import { type GitHub, ignoreStatus, type Operation } from './github.ts'
import type { Marker } from './marker.ts'
import { commentScope, listComments, listReviewComments } from './queries.ts'

/** The conversation of a pull request or issue, or with `threadId` one thread on its code. */
export interface Place {
  number: number
  kind: Subject['kind']
  threadId?: number | undefined
}

interface Post {
  id: number
  html_url: string
  body?: string
  user: { login: string } | null
}

/** The one comment of the action's that has a marker in a place. */
export class StickyPost {
  readonly #place: Place
  readonly #marker: Marker
  readonly #operation: Operation

  /** `hint` is for the error that names a missing permission. */
  constructor(place: Place, marker: Marker, hint = '') {
    this.#place = place
    this.#marker = marker
    this.#operation = [`comment on #${place.number}${hint}`, `${commentScope(place.kind)}: write`]
  }

  async find(github: GitHub): Promise<Post | undefined> {
    const { number, kind, threadId } = this.#place
    const posts: Post[] = await (threadId ? listReviewComments(github, number) : listComments(github, number, kind))
    return (await this.#marker.filterOwn(github, posts))[0]
  }

  /** Edits the comment, or starts it. `body` begins with the marker. */
  async write(github: GitHub, body: string): Promise<Post> {
    const { number, threadId } = this.#place
    const existing = await this.find(github)
    // Someone may have deleted it just now.
    const updated = existing && (await this.update(github, existing, body).catch(ignoreStatus(404)))
    if (updated) return updated
    return github.createOnce<Post>(
      this.#operation,
      async ({ rest }) => {
        const { data } = await (threadId
          ? rest.pulls.createReplyForReviewComment({ ...github.repo, pull_number: number, comment_id: threadId, body })
          : rest.issues.createComment({ ...github.repo, issue_number: number, body }))
        return data
      },
      () => this.find(github),
    )
  }

  update(github: GitHub, { id }: Post, body: string): Promise<Post> {
    const edit = { ...github.repo, comment_id: id, body }
    return github.call<Post>(this.#operation, async ({ rest }) => {
      const { data } = await (this.#place.threadId
        ? rest.pulls.updateReviewComment(edit)
        : rest.issues.updateComment(edit))
      return data
    })
  }
}
