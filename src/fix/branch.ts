import { eventNumber } from '../github/subject.ts'
import type { Job } from '../runner/job.ts'
import { digest } from '../text/digest.ts'

// Stored in users' repositories: every later release must go on reading a `v1` trailer.

const PREFIX = 'codex-fix/'
const TRAILER = /^Codex-Exec-Action: v1 tree=([0-9a-f]{40}) branch=(\S+)$/gm

/** The same for every run that is after the same fix, so that they share one pull request. */
export function fixBranch(job: Job, name: string, target: string, number: number | undefined): string {
  const inputs = Object.entries(job.event.inputs ?? {}).sort(([a], [b]) => (a < b ? -1 : 1))
  // A run's list of pull requests comes and goes, but its branch is the target already.
  const issue = number ?? (job.event.workflow_run ? undefined : eventNumber(job))
  const label = [name === 'codex' ? '' : name, target, issue]
    .join(' ')
    .replace(/[^a-z0-9]+/gi, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '')
  return `${PREFIX}${label && `${label}-`}${digest(8, job.workflow, name, target, issue ?? null, inputs)}`
}

export function trailer(tree: string, branch: string): string {
  return `Codex-Exec-Action: v1 tree=${tree} branch=${branch}`
}

/** Whether `commit`, as `git cat-file` prints it, was made by the action for `branch` and has not been amended. */
export function isOwnCommit(commit: string, branch: string): boolean {
  const [, tree, madeFor] = [...commit.matchAll(TRAILER)].at(-1) ?? []
  return madeFor === branch && commit.startsWith(`tree ${tree}\n`)
}

/** `message` is that of the branch's last commit, which tells when `branch` has given it another name. */
export function isFixBranch(branch: string, message = ''): boolean {
  return branch.startsWith(PREFIX) || [...message.matchAll(TRAILER)].at(-1)?.[2] === branch
}
