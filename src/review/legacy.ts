// Reads the reviews under the `review` marker. Its notes are hashes of the findings that stood at the time, and the
// findings themselves are there only as Markdown.
import type { Posts } from '../context/pull-request.ts'
import type { Marker } from '../github/marker.ts'
import { shortHash } from '../text/hash.ts'
import { type Finding, titleKey } from './findings.ts'
import { anchorAt } from './locate.ts'
import { SEVERITIES } from './severity.ts'

const COMMENT = /^#### \S+ (.*)\s+Severity: (\w+)([\s\S]*)/

const fingerprint = ({ path, title }: Pick<Finding, 'path' | 'title'>) => shortHash(10, path, titleKey(title))

export class LegacyReviews {
  readonly #marker: Marker
  readonly #reviews: Posts['reviews']

  constructor(marker: Marker, ownReviews: Posts['reviews']) {
    this.#marker = marker
    this.#reviews = ownReviews
  }

  /** The finding in a comment of one of these reviews. */
  findingIn(comment: Posts['reviewComments'][number]): Finding | undefined {
    if (comment.in_reply_to_id || !this.#reviews.some(({ id }) => id === comment.pull_request_review_id))
      return undefined
    const [, title = '', level, rest = ''] = COMMENT.exec(comment.body) ?? []
    const severity = SEVERITIES.find((severity) => severity === level)
    if (!severity) return undefined
    const { path, diff_hunk, original_commit_id: commit } = comment
    // The hunk ends at the comment's line.
    const lines = diff_hunk.split('\n').flatMap((line) => (/^[ +]/.test(line) ? line.slice(1) : []))
    return {
      id: fingerprint({ path, title }),
      path,
      start_line: comment.original_start_line ?? null,
      line: comment.original_line ?? 1,
      severity,
      title: title.replaceAll('&lt;', '<'),
      body: rest.replace(/(?<=^|\n)(`{3,})suggestion/, '$1').trim(),
      suggestion: null,
      anchor: anchorAt(lines, lines.length),
      commit,
      blob: '',
    }
  }

  /** Whether the last of these reviews still had the finding. */
  stillStands({ id }: Finding): boolean {
    const last = this.#reviews.at(-1)
    return last !== undefined && this.#marker.notesOf(last).includes(id)
  }

  /** The id of the review that posted a finding with this path and title. */
  reviewWith(finding: Pick<Finding, 'path' | 'title'>): number | undefined {
    const review = this.#reviews.find((review) => this.#marker.notesOf(review).includes(fingerprint(finding)))
    // The notes also list the findings that were cut from a full body.
    const wasCut = review?.body.includes('*No room for ') && !titleKey(review.body).includes(titleKey(finding.title))
    return wasCut ? undefined : review?.id
  }
}
