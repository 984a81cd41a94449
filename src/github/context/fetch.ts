import type { GitHub } from '../github.ts'
import { fetchFailedJobs } from './failed-jobs.ts'
import { fetchIssue } from './issue.ts'
import { fetchPullRequest } from './pull-request.ts'
import type { ContextRequest, ContextSource, Fetched } from './request.ts'
import { fetchUnreleased } from './unreleased.ts'

const FETCHERS: Record<ContextSource, (github: GitHub, request: ContextRequest, room: number) => Promise<Fetched>> = {
  'pull-request': fetchPullRequest,
  issue: fetchIssue,
  'failed-jobs': fetchFailedJobs,
  unreleased: fetchUnreleased,
}

/** Fetches the sources side by side. Each gets an equal share of `room`, in characters. */
export function fetchContext(github: GitHub, request: ContextRequest, room: number): Promise<Fetched[]> {
  const share = Math.floor(room / request.sources.length)
  return Promise.all(request.sources.map((source) => FETCHERS[source](github, request, share)))
}
