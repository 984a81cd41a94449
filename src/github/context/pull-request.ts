import { Failure } from '../../failure.ts'
import { number } from '../../text/wording.ts'
import { absentOn, type GitHub } from '../github.ts'
import { compare, getPullRequest, listComments, listReviews, requireNumber } from '../subject.ts'
import { Diff } from './diff.ts'
import { describeOpening, describeRemarks, type Remark, triggerTime } from './discussion.ts'
import { Allowance } from './prose.ts'
import type { ContextRequest, Fetched } from './request.ts'

const PAGE = 100
const PAGES_AT_ONCE = 5
/** The most files that GitHub lists for a pull request, and for a comparison. */
const LISTED = { pullRequest: 3_000, comparison: 300 }

export interface FetchedPullRequest extends Fetched {
  number: number
  /** The commit that the diff is of. */
  commit: string
  baseCommit: string
  diff: Diff
  /** GitHub listed every changed file. */
  isComplete: boolean
}

export async function fetchPullRequest(
  github: GitHub,
  request: ContextRequest,
  room: number,
  { forReview = false } = {},
): Promise<FetchedPullRequest> {
  const { job } = github
  const pull_number = requireNumber(
    job,
    request.number,
    forReview ? '`mode: review`' : '`context: pull-request`',
    'pull request',
  )
  const [pull, remarks, trigger] = await Promise.all([
    getPullRequest(github, pull_number),
    listRemarks(github, pull_number),
    triggerTime(github),
  ])
  const atTrigger = job.event.pull_request?.number === pull_number ? job.event.pull_request : undefined
  const commit = atTrigger?.head.sha ?? pull.head.sha

  const allowance = new Allowance(room)
  const heading = `Pull request #${pull_number} (${pull.head.ref} into ${pull.base.ref})`
  const talk = [
    await describeOpening(github, heading, pull, trigger, allowance),
    ...describeRemarks(remarks, trigger, allowance, 0.2),
  ]

  const diff = new Diff(allowance, request.excludePaths, forReview)
  let isComplete: boolean
  if (commit === pull.head.sha) {
    await listFiles(github, pull_number, Math.min(pull.changed_files, LISTED.pullRequest), diff)
    isComplete = diff.listed >= pull.changed_files
    // The list is always of the newest commit.
    if ((await getPullRequest(github, pull_number)).head.sha !== commit) {
      throw new Failure(
        'github',
        `Pull request #${pull_number} got a new commit while its diff was being read. Run the job again.`,
      )
    }
  } else {
    // A later push has moved it on, but this run, and its checkout, are about the event's commit.
    for (const file of (await compare(github, pull.base.sha, commit)).files ?? []) diff.add(file)
    isComplete = diff.listed < LISTED.comparison
  }

  const unlisted =
    diff.listed > 0
      ? `every changed file after the first ${number(diff.listed)}, which is all that GitHub lists`
      : 'the whole diff, which is too large for GitHub to list'
  const cuts = [...allowance.cuts, ...diff.cuts, ...(isComplete ? [] : [unlisted])]
  const text = [...talk, '## Diff', ...diff.texts].join('\n\n')
  return {
    source: `pull request #${pull_number}`,
    text,
    cuts,
    number: pull_number,
    commit,
    baseCommit: pull.base.sha,
    diff,
    isComplete,
  }
}

async function listFiles(github: GitHub, pull_number: number, total: number, diff: Diff): Promise<void> {
  const listPage = (page: number) =>
    github
      .call([`read the diff of #${pull_number}`, 'pull-requests: read'], ({ rest }) =>
        rest.pulls.listFiles({ ...github.job.repo, pull_number, per_page: PAGE, page }),
      )
      // 422 is GitHub's answer to a diff that takes it too long to make.
      .catch(absentOn(422))

  const pages = Array.from({ length: Math.ceil(total / PAGE) }, (_, index) => index + 1)
  while (pages.length > 0) {
    for (const page of await Promise.all(pages.splice(0, PAGES_AT_ONCE).map(listPage))) {
      if (!page) return
      for (const file of page.data) diff.add(file)
    }
  }
}

async function listRemarks(github: GitHub, pull_number: number): Promise<Remark[]> {
  const [comments, reviews, onCode] = await Promise.all([
    listComments(github, pull_number, 'pull-requests'),
    listReviews(github, pull_number),
    github.call([`read the review comments on #${pull_number}`, 'pull-requests: read'], (octokit) =>
      octokit.paginate(octokit.rest.pulls.listReviewComments, { ...github.job.repo, pull_number, per_page: PAGE }),
    ),
  ])
  const submitted = reviews.flatMap(({ user, body, submitted_at }) =>
    submitted_at ? [{ user, body, created_at: submitted_at, updated_at: submitted_at }] : [],
  )
  return [...comments, ...submitted, ...onCode]
}
