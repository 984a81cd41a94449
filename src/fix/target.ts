import { Failure } from '../failure.ts'
import { absentOn, type GitHub } from '../github/github.ts'
import { getPullRequest } from '../github/subject.ts'
import type { Checkout } from '../patch/checkout.ts'
import { shortSha } from '../text/wording.ts'
import { isFixBranch } from './branch.ts'

/** The branch that is being fixed. It comes from the event or `base`, and never from the artifact. */
export interface Target {
  branch: string
  /** Commits that the event says are of this branch, its pull request's merge commit among them. */
  commits: string[]
  isPullRequest: boolean
  /** The `ref:` that checks it out. */
  ref: string
  /** The branch and commit that the event is about, which `base` does not change. */
  trigger: { branch: string; commit: string } | undefined
}

export async function resolveTarget(github: GitHub, base: string | undefined): Promise<Target> {
  const fromEvent = await targetOfEvent(github)
  const trigger = fromEvent && { branch: fromEvent.branch, commit: fromEvent.commits[0] ?? '' }
  if (base && base !== fromEvent?.branch) return { branch: base, commits: [], isPullRequest: false, ref: base, trigger }
  if (fromEvent) return { ...fromEvent, trigger }
  throw new Failure(
    'target',
    `This run is about ${github.job.event.workflow_run?.head_branch ?? github.job.ref}, which is a tag or otherwise not a branch, so there is nothing to open a pull request against. Set \`base\` in both jobs, and check that branch out.`,
  )
}

async function targetOfEvent(github: GitHub): Promise<Omit<Target, 'trigger'> | undefined> {
  const { event, eventName, repository, ref, sha } = github.job
  function refuseFork(origin: { full_name: string } | null): void {
    if (origin?.full_name.toLowerCase() === repository.toLowerCase()) return
    throw new Failure(
      'target',
      `This run is about a branch of the fork ${origin?.full_name ?? '(deleted)'}, where a fix can't be pushed. Skip the job with an \`if:\` that compares the head repository with \`github.repository\`.`,
    )
  }

  if (event.workflow_run) {
    const { head_branch, head_sha, head_repository } = event.workflow_run
    refuseFork(head_repository)
    // For a tag's run, `head_branch` is the tag.
    const isBranch = head_branch && (await branchTip(github, head_branch))
    if (isBranch)
      return {
        branch: head_branch,
        commits: [head_sha],
        isPullRequest: false,
        ref: '${{ github.event.workflow_run.head_sha }}',
      }
    return undefined
  }

  const fetched =
    !event.pull_request && event.issue?.pull_request ? await getPullRequest(github, event.issue.number) : undefined
  const pull = event.pull_request ?? fetched
  if (pull) {
    refuseFork(pull.head.repo)
    const mergeCommit = fetched?.merge_commit_sha ?? (ref === `refs/pull/${pull.number}/merge` ? sha : undefined)
    return {
      branch: pull.head.ref,
      commits: [pull.head.sha, ...(mergeCommit ? [mergeCommit] : [])],
      isPullRequest: true,
      ref: `refs/pull/${pull.number}/head`,
    }
  }

  const branch = eventName === 'merge_group' ? undefined : /^refs\/heads\/(.+)/.exec(ref)?.[1]
  return branch ? { branch, commits: [sha], isPullRequest: false, ref: branch } : undefined
}

/** A run that a fix branch started must make no fix, not even for `base`: each would start the next. */
export async function isAboutFixBranch(
  github: GitHub,
  { branch, trigger }: Target,
  checkout: Checkout,
): Promise<boolean> {
  if (isFixBranch(branch, checkout.message)) return true
  if (!trigger) return false
  if (trigger.commit === checkout.head) return isFixBranch(trigger.branch, checkout.message)
  const { data } = await github.call([`read the last commit of ${trigger.branch}`, 'contents: read'], ({ rest }) =>
    rest.repos.listCommits({ ...github.job.repo, sha: trigger.commit, per_page: 1 }),
  )
  return isFixBranch(trigger.branch, data[0]?.commit.message)
}

/** A fix of other code would be a wrong fix. Being in the branch's history is not enough: the default branch often is. */
export async function requireCheckoutOf(
  github: GitHub,
  { branch, commits, ref }: Target,
  { head, remoteTips }: Checkout,
): Promise<void> {
  if (commits.includes(head) || remoteTips.get(branch) === head || (await branchTip(github, branch)) === head) return
  throw new Failure(
    'target',
    `The fix is for the branch ${branch}, but ${shortSha(head)} is checked out, which is not its commit. Give actions/checkout \`ref: ${ref}\`, and commit nothing before this step.`,
  )
}

async function branchTip(github: GitHub, branch: string): Promise<string | undefined> {
  const response = await github
    .call([`look up the branch ${branch}`, 'contents: read'], ({ rest }) =>
      rest.git.getRef({ ...github.job.repo, ref: `heads/${branch}` }),
    )
    .catch(absentOn(404))
  return response?.data.object.sha
}
