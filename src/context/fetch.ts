import type { Trigger } from '../actions/trigger.ts'
import type { GitHub } from '../github/github.ts'
import { fetchFailedJobs } from './failed-jobs.ts'
import { fetchIssue } from './issue.ts'
import { fetchPullRequest } from './pull-request.ts'
import type { ContextRequest, ContextSource, FetchedContext } from './request.ts'
import { fetchUnreleased } from './unreleased.ts'

const FETCHERS: Record<
  ContextSource,
  (github: GitHub, trigger: Trigger, request: ContextRequest, maxLength: number) => Promise<FetchedContext>
> = {
  'pull-request': fetchPullRequest,
  issue: fetchIssue,
  'failed-jobs': fetchFailedJobs,
  unreleased: fetchUnreleased,
}

/** Fetches the sources side by side. Each gets an equal share of `maxLength`, in characters. */
export function fetchContext(
  github: GitHub,
  trigger: Trigger,
  request: ContextRequest,
  maxLength: number,
): Promise<FetchedContext[]> {
  const share = Math.floor(maxLength / request.sources.length)
  return Promise.all(request.sources.map((source) => FETCHERS[source](github, trigger, request, share)))
}
