import type { WorkflowRun } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { FetchedPullRequest } from '../context/pull-request.ts'
import { type GitHub, hasStatus } from '../github/github.ts'
import { Marker } from '../github/marker.ts'
import { listReviews } from '../github/queries.ts'
import { blocks, details, footer } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { pluralise, shortSha } from '../text/format.ts'
import { type Finding, fingerprint, placementOf, type Review } from './findings.ts'
import { renderFinding, renderList, summariseCounts } from './render.ts'

const MAX_POSTED = 50
const LIST_LENGTH = 50_000

/** Posts what is new in `review` as one review, and returns its URL, or that of the last one if nothing is. */
export async function postReview(
  github: GitHub,
  run: WorkflowRun,
  pull: FetchedPullRequest,
  review: Review,
  { name, omitted, model }: { name: string; omitted: string | undefined; model: string | undefined },
): Promise<string> {
  const marker = new Marker('review', run, name)
  const listOwn = async () => marker.filterOwn(github, await listReviews(github, pull.number))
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

  const posted = fresh.slice(0, MAX_POSTED)
  const repeats = review.findings.filter((finding) => !fresh.includes(finding))
  const notes = new Set([...posted, ...repeats.slice(0, MAX_POSTED)].map(fingerprint))
  const findPosted = async () => (await listOwn()).find(({ id }) => !earlier.some((post) => post.id === id))
  const placement = (finding: Finding) => placementOf(finding, pull.diff.hunks.get(finding.path))

  async function post(inline: Finding[]): Promise<string> {
    const inBody = posted.filter((finding) => !inline.includes(finding))
    const isOutside = inBody.every((finding) => placement(finding) === 'outside')
    const body = blocks(
      `${marker.line(...notes)}\n**Codex review** · ${summariseCounts(review.findings)}`,
      sanitise(review.summary, 4_000),
      repeats.length > 0 &&
        `Reported in an earlier review, and not repeated here: ${pluralise(repeats.length, 'finding')}.`,
      fresh.length > posted.length && `The ${MAX_POSTED} most severe are posted. The run's summary has the rest.`,
      inBody.length > 0 && isOutside && '### Outside the diff',
      renderList(inBody, `${github.repository.url}/blob/${pull.commit}`, LIST_LENGTH),
      inBody.length > 0 && '---',
      omitted && details('Not reviewed', omitted),
      footer(`Reviewed ${shortSha(pull.commit)}`, model, `[run](${run.url})`),
    )
    const comments = inline.map((finding) => inlineComment(finding, placement(finding) === 'exact'))
    const { html_url } = await github.createOnce(
      [`post a review on #${pull.number}`, 'pull-requests: write'],
      async ({ rest }) =>
        (
          await rest.pulls.createReview({
            ...github.repo,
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

function inlineComment(finding: Finding, isExact: boolean) {
  const { path, start_line, line } = finding
  const range = isExact && start_line ? { start_line, start_side: 'RIGHT' } : {}
  return { path, line, side: 'RIGHT', ...range, body: renderFinding(finding, { applies: isExact }) }
}
