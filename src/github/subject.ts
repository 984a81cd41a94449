import { Failure } from '../failure.ts'
import type { Job } from '../runner/job.ts'
import type { GitHub } from './github.ts'

/** The pull request or issue that the event is about. */
export function eventNumber({ event }: Job): number | undefined {
  // A run also lists the pull requests that forks have opened for themselves from its branch.
  const id = event.repository?.id
  const own = event.workflow_run?.pull_requests?.find(({ base }) => !id || (base?.repo?.id ?? id) === id)
  return event.pull_request?.number ?? event.issue?.number ?? own?.number
}

/** An issue or pull request as it was at the trigger, if the event is about it. */
export function atTrigger({ event }: Job, number: number) {
  return [event.pull_request, event.issue].find((subject) => subject?.number === number)
}

export function requireNumber(
  job: Job,
  chosen: number | undefined,
  user: string,
  kind: 'pull request' | 'issue' | 'pull request or issue',
): number {
  const isPlainIssue = job.event.issue !== undefined && !job.event.issue.pull_request
  const number = chosen ?? (kind === 'pull request' && isPlainIssue ? undefined : eventNumber(job))
  if (number) return number
  throw new Failure(
    'invalid-input',
    `${user} needs ${kind === 'issue' ? 'an' : 'a'} ${kind}, and this \`${job.eventName || 'local'}\` event has none. Set \`number\`, or use another trigger.`,
  )
}

export async function getPullRequest(github: GitHub, pull_number: number) {
  const { data } = await github.call([`read pull request #${pull_number}`, 'pull-requests: read'], ({ rest }) =>
    rest.pulls.get({ ...github.job.repo, pull_number }),
  )
  return data
}

/** GitHub files a pull request's comments under issues, but checks the permission for pull requests. */
export function commentScope({ event }: Job): 'issues' | 'pull-requests' {
  return event.issue && !event.issue.pull_request ? 'issues' : 'pull-requests'
}

export function listComments(github: GitHub, issue_number: number, scope = commentScope(github.job)) {
  return github.call([`read the comments on #${issue_number}`, `${scope}: read`], (octokit) =>
    octokit.paginate(octokit.rest.issues.listComments, { ...github.job.repo, issue_number, per_page: 100 }),
  )
}

export function listReviews(github: GitHub, pull_number: number) {
  return github.call([`read the reviews of #${pull_number}`, 'pull-requests: read'], (octokit) =>
    octokit.paginate(octokit.rest.pulls.listReviews, { ...github.job.repo, pull_number, per_page: 100 }),
  )
}

/** How `head` stands to `base`: `ahead`, `behind`, `diverged` or `identical`. */
export async function compare(github: GitHub, base: string, head: string, paging = { per_page: 1, page: 1 }) {
  const { data } = await github.call([`compare ${base} with ${head}`, 'contents: read'], ({ rest }) =>
    rest.repos.compareCommitsWithBasehead({ ...github.job.repo, basehead: `${base}...${head}`, ...paging }),
  )
  return data
}

export function isAncestor({ status }: { status: string }): boolean {
  return status === 'ahead' || status === 'identical'
}
