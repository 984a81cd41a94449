import { requireSubjectNumber, type Trigger } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import { compare, getPullRequest, listComments, listReviews } from '../github/queries.ts'
import { formatNumber } from '../text/format.ts'
import { CharacterBudget } from './budget.ts'
import { Diff } from './diff.ts'
import { type Comment, describeComments, describeSubject, textInEvent, triggerTime } from './discussion.ts'
import type { ContextRequest, FetchedContext } from './request.ts'

const PAGE = 100
const PAGES_AT_ONCE = 5
/** The most files that GitHub lists for a pull request, and for a comparison. */
const LISTED = { pullRequest: 3_000, comparison: 300 }

export interface FetchedPullRequest extends FetchedContext {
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
  trigger: Trigger,
  request: ContextRequest,
  maxLength: number,
  { forReview = false } = {},
): Promise<FetchedPullRequest> {
  const pull_number = requireSubjectNumber(
    trigger,
    request.number,
    forReview ? '`mode: review`' : '`context: pull-request`',
    'pull request',
  )
  const [pull, comments, cutoff] = await Promise.all([
    getPullRequest(github, pull_number),
    listAllComments(github, pull_number),
    triggerTime(github, trigger),
  ])
  const inEvent = textInEvent(trigger, pull_number)
  const commit = (inEvent && trigger.head?.commit) ?? pull.head.sha

  const budget = new CharacterBudget(maxLength)
  const heading = `Pull request #${pull_number} (${pull.head.ref} into ${pull.base.ref})`
  const discussion = [
    await describeSubject(github, heading, inEvent ?? pull, cutoff, budget),
    ...describeComments(comments, cutoff, budget, 0.2),
  ]

  const diff = new Diff(budget, request.excludePaths, forReview)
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
      ? `every changed file after the first ${formatNumber(diff.listed)}, which is all that GitHub lists`
      : 'the whole diff, which is too large for GitHub to list'
  const omissions = [...budget.omissions, ...diff.omissions, ...(isComplete ? [] : [unlisted])]
  const text = [...discussion, '## Diff', ...diff.texts].join('\n\n')
  return {
    source: `pull request #${pull_number}`,
    text,
    omissions,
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
        rest.pulls.listFiles({ ...github.repo, pull_number, per_page: PAGE, page }),
      )
      // 422 is GitHub's answer to a diff that takes it too long to make.
      .catch(ignoreStatus(422))

  const pages = Array.from({ length: Math.ceil(total / PAGE) }, (_, index) => index + 1)
  while (pages.length > 0) {
    for (const page of await Promise.all(pages.splice(0, PAGES_AT_ONCE).map(listPage))) {
      if (!page) return
      for (const file of page.data) diff.add(file)
    }
  }
}

async function listAllComments(github: GitHub, pull_number: number): Promise<Comment[]> {
  const [comments, reviews, reviewComments] = await Promise.all([
    listComments(github, pull_number, 'pull request'),
    listReviews(github, pull_number),
    github.call([`read the review comments on #${pull_number}`, 'pull-requests: read'], (octokit) =>
      octokit.paginate(octokit.rest.pulls.listReviewComments, { ...github.repo, pull_number, per_page: PAGE }),
    ),
  ])
  const submitted = reviews.flatMap(({ user, body, submitted_at }) =>
    submitted_at ? [{ user, body, created_at: submitted_at, updated_at: submitted_at }] : [],
  )
  return [...comments, ...submitted, ...reviewComments]
}
