import type { Trigger } from '../actions/trigger.ts'
import type { GitHub } from '../github/github.ts'
import { formatNumber } from '../text/format.ts'
import { CharacterBudget } from './budget.ts'
import { ChangeWriter, fetchCommits, fetchMergedPulls } from './changes.ts'
import { findLastRelease } from './last-release.ts'
import type { ContextRequest, FetchedContext } from './request.ts'

const MAX_COMMITS = 500
const MAX_CLOSED_PULLS = 2_000

export function describeRange(since: string | undefined): string {
  return since ? `changes since ${since}` : 'changes so far, with no release yet'
}

export function nothingNew(since: string | undefined): FetchedContext {
  return { source: describeRange(since), text: `Nothing is new since ${since}.`, omissions: [], nothingNew: true }
}

/** The commits and merged pull requests since the last release, as far as they fit in one prompt. */
export async function fetchUnreleased(
  github: GitHub,
  { ref }: Trigger,
  request: ContextRequest,
  maxLength: number,
): Promise<FetchedContext> {
  const since = request.since ?? (await findLastRelease(github, ref, request.tagPattern))
  const { commits, earlier } = await fetchCommits(github, since, ref.commit, MAX_COMMITS)
  if (commits.length === 0) return nothingNew(since)
  const { pulls, omissions } = await fetchMergedPulls(github, commits, MAX_CLOSED_PULLS)
  if (earlier) omissions.unshift(`${earlier}: the list stops at ${formatNumber(MAX_COMMITS)}`)

  const budget = new CharacterBudget(maxLength - 200)
  const writer = new ChangeWriter()
  const commitLines = commits.map((commit) => writer.commit(commit, Math.max(200, maxLength / 4 / commits.length)))
  const listedCommits = budget.takeLatest(commitLines, 'commit', 0.6)
  const pullTexts = pulls.map((pull) => writer.pull(pull, Math.max(100, budget.left / pulls.length - 300)))
  const parts = [
    '# Merged pull requests',
    ...budget.takeLatest(pullTexts, 'pull request'),
    '# Commits, oldest first',
    listedCommits.join('\n'),
  ]
  return {
    source: describeRange(since),
    text: parts.join('\n\n'),
    omissions: [...omissions, ...writer.omissions, ...budget.omissions],
  }
}
