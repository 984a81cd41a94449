import type { Trigger } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import { shortHash } from '../text/hash.ts'

// Stored in users' repositories: every later release must go on reading a `v1` trailer.

const PREFIX = 'codex-fix/'
export const TRAILER_PREFIX = 'Codex-Exec-Action: v1'
const ADDED = 'Codex-Exec-Delivery: commit'
const TRAILER = /^Codex-Exec-Action: v1 tree=([0-9a-f]{40}) branch=(\S+)$/gm

/** The same for every run that attempts the same fix, so that they share one pull request. */
export function fixBranch(
  workflow: string,
  { subject, post, upstreamRun, dispatchInputs }: Trigger,
  { name, target, number, branch }: { name: string; target: string; number: number | undefined; branch?: string },
): string {
  if (branch === target)
    throw new Failure(
      'invalid-input',
      `\`branch\` is ${branch}, the branch that is being fixed. Name another, or leave it out.`,
    )
  if (branch) return branch
  const inputs = Object.entries(dispatchInputs).sort(([a], [b]) => (a < b ? -1 : 1))
  // The pull requests that a run lists change over time, and its branch is in the name already, as the target.
  const issue = number ?? (upstreamRun ? undefined : subject?.number)
  // Each comment asks for a change of its own.
  const request = post && post.kind !== 'issue' ? [post.id] : []
  const label = [name === 'codex' ? '' : name, target, issue]
    .join(' ')
    .replace(/[^a-z0-9]+/gi, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '')
  return `${PREFIX}${label && `${label}-`}${shortHash(8, workflow, name, target, issue ?? null, inputs, ...request)}`
}

export function trailer(tree: string, branch: string): string {
  return `${TRAILER_PREFIX} tree=${tree} branch=${branch}`
}

/** For a commit that is added to someone's branch, and so must never be replaced. */
export function addedTrailer(tree: string, branch: string): string {
  return `${trailer(tree, branch)}\n${ADDED}`
}

/** Whether `commit`, as `git cat-file` prints it, is the action's one commit on `branch`, which it may replace. */
export function isOwnCommit(commit: string, branch: string): boolean {
  return isUnamended(commit, branch) && !commit.includes(`\n${ADDED}`)
}

export function isAddedCommit(commit: string, branch: string): boolean {
  return isUnamended(commit, branch) && commit.includes(`\n${ADDED}`)
}

function isUnamended(commit: string, branch: string): boolean {
  const [, tree, madeFor] = [...commit.matchAll(TRAILER)].at(-1) ?? []
  return madeFor === branch && commit.startsWith(`tree ${tree}\n`)
}

/** Not every branch that gets a fix has the prefix, so `message`, that of its last commit, is checked too. */
export function isFixBranch(branch: string, message = ''): boolean {
  return branch.startsWith(PREFIX) || [...message.matchAll(TRAILER)].at(-1)?.[2] === branch
}
