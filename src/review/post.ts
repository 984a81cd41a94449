import type { FetchedPullRequest } from '../github/context/pull-request.ts'
import { type GitHub, hasStatus } from '../github/github.ts'
import { Marker } from '../github/marker.ts'
import { listReviews } from '../github/subject.ts'
import * as log from '../report/log.ts'
import { blocks, details, footer } from '../report/markdown.ts'
import { sanitise } from '../report/sanitise.ts'
import { count, shortSha } from '../text/wording.ts'
import { type Finding, fingerprint, place, type Review } from './findings.ts'
import { renderFinding, renderList, tally } from './render.ts'

const MOST_POSTED = 50
const LIST_LENGTH = 50_000

/** Posts what is new in `review` as one review, and returns its URL, or that of the last one if nothing is. */
export async function postReview(
  github: GitHub,
  pull: FetchedPullRequest,
  review: Review,
  name: string,
  leftOut: string | undefined,
): Promise<string> {
  const { job } = github
  const marker = new Marker('review', job, name)
  const listOwn = async () => marker.ownAmong(github, await listReviews(github, pull.number))
  const earlier = await listOwn()
  const known = new Set(earlier.flatMap((post) => marker.notesOf(post)))
  const fresh = review.findings.filter((finding) => !known.has(fingerprint(finding)))

  const last = earlier.at(-1)
  const isClean = review.findings.length === 0
  // A finding that comes back must not hide behind a later "No findings".
  if (last && fresh.length === 0 && isClean === (marker.notesOf(last).length === 0)) {
    log.info('The pull request already has everything that this review found, so nothing was posted.')
    return last.html_url
  }

  const posted = fresh.slice(0, MOST_POSTED)
  const repeats = review.findings.filter((finding) => !fresh.includes(finding))
  const notes = new Set([...posted, ...repeats.slice(0, MOST_POSTED)].map(fingerprint))
  const findPosted = async () => (await listOwn()).find(({ id }) => !earlier.some((post) => post.id === id))
  const placement = (finding: Finding) => place(finding, pull.diff.hunks.get(finding.path))

  async function post(inline: Finding[]): Promise<string> {
    const inBody = posted.filter((finding) => !inline.includes(finding))
    const isOutside = inBody.every((finding) => placement(finding) === 'outside')
    const body = blocks(
      `${marker.line(...notes)}\n**Codex review** · ${tally(review.findings)}`,
      await sanitise(review.summary, 4_000),
      repeats.length > 0 &&
        `Reported in an earlier review, and not repeated here: ${count(repeats.length, 'finding')}.`,
      fresh.length > posted.length && `The ${MOST_POSTED} most severe are posted. The run's summary has the rest.`,
      inBody.length > 0 && isOutside && '### Outside the diff',
      await renderList(inBody, `${job.repositoryUrl}/blob/${pull.commit}`, LIST_LENGTH),
      inBody.length > 0 && '---',
      leftOut && details('Not reviewed', leftOut),
      footer(`Reviewed ${shortSha(pull.commit)}`, `[run](${job.runUrl})`),
    )
    const comments = await Promise.all(inline.map((finding) => inlineComment(finding, placement(finding) === 'exact')))
    const { html_url } = await github.createOnce(
      [`post a review on #${pull.number}`, 'pull-requests: write'],
      async ({ rest }) =>
        (
          await rest.pulls.createReview({
            ...job.repo,
            pull_number: pull.number,
            commit_id: pull.commit,
            event: 'COMMENT',
            body,
            comments,
          })
        ).data,
      findPosted,
    )
    return html_url
  }

  const inline = posted.filter((finding) => placement(finding) !== 'outside')
  return post(inline).catch(async (error) => {
    // GitHub's idea of the diff can differ from its file list, as after a change of base.
    if (inline.length === 0 || !hasStatus(error, 422)) throw error
    const created = await findPosted()
    if (created) return created.html_url
    log.info('GitHub refused the inline comments, so the findings go in the review’s body.')
    return post([])
  })
}

async function inlineComment(finding: Finding, isExact: boolean) {
  const { path, start_line, line } = finding
  const range = isExact && start_line ? { start_line, start_side: 'RIGHT' } : {}
  return { path, line, side: 'RIGHT', ...range, body: await renderFinding(finding, { applies: isExact }) }
}
