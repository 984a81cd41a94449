import { requireSubjectNumber, type Trigger } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import { compare, getPullRequest, listComments, listReviewComments, listReviews } from '../github/queries.ts'
import { formatNumber } from '../text/format.ts'
import { CharacterBudget } from './budget.ts'
import { Diff } from './diff.ts'
import { describeComments, describeSubject, textInEvent, triggerTime } from './discussion.ts'
import type { ContextRequest, FetchedContext } from './request.ts'

const PAGE = 100
const PAGES_AT_ONCE = 5
/** The most files that GitHub lists for a pull request, and for a comparison. */
const LISTED = { pullRequest: 3_000, comparison: 300 }

/** A pull request with all that was said on it, but without its diff. */
export type PullRequest = Awaited<ReturnType<typeof readPullRequest>>
export type Posts = PullRequest['posts']

export async function readPullRequest(github: GitHub, trigger: Trigger, number: number) {
  const [pull, comments, reviews, reviewComments, cutoff] = await Promise.all([
    getPullRequest(github, number),
    listComments(github, number, 'pull request'),
    listReviews(github, number),
    listReviewComments(github, number),
    triggerTime(github, trigger),
  ])
  const { head, subject, upstreamRun } = trigger
  // The run of a fork's branch lists no pull request, so it is known by its branch.
  const isRunOfBranch = upstreamRun && head?.branch === pull.head.ref && head.repository === pull.head.repo?.full_name
  return {
    number,
    /** The commit that this run is about. A later push may have moved `head` on. */
    commit: ((subject?.number === number || isRunOfBranch) && head?.commit) || pull.head.sha,
    head: pull.head,
    base: pull.base,
    changedFiles: pull.changed_files,
    text: textInEvent(trigger, number) ?? pull,
    posts: { comments, reviews, reviewComments },
    cutoff,
  }
}

/** The title, the description, and as many of the latest posts as fit in `share` of what is then left. */
export async function describePullRequest(
  github: GitHub,
  { number, head, base, text, posts, cutoff }: PullRequest,
  budget: CharacterBudget,
  share: number,
): Promise<string[]> {
  const submitted = posts.reviews.flatMap(({ user, body, submitted_at }) =>
    submitted_at ? [{ user, body, created_at: submitted_at, updated_at: submitted_at }] : [],
  )
  return [
    await describeSubject(github, `Pull request #${number} (${head.ref} into ${base.ref})`, text, cutoff, budget),
    ...describeComments([...posts.comments, ...submitted, ...posts.reviewComments], cutoff, budget, share),
  ]
}

export async function fetchPullRequest(
  github: GitHub,
  trigger: Trigger,
  request: ContextRequest,
  maxLength: number,
): Promise<FetchedContext> {
  const pull_number = requireSubjectNumber(trigger, request.number, '`context: pull-request`', 'pull request')
  const pull = await readPullRequest(github, trigger, pull_number)
  const { commit } = pull
  const budget = new CharacterBudget(maxLength)
  const discussion = await describePullRequest(github, pull, budget, 0.2)

  const diff = new Diff(budget, request.excludePaths)
  let isComplete: boolean
  if (commit === pull.head.sha) {
    await listFiles(github, pull_number, Math.min(pull.changedFiles, LISTED.pullRequest), diff)
    isComplete = diff.listed >= pull.changedFiles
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
  return { source: `pull request #${pull_number}`, text, omissions }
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
