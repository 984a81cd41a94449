import { type Head, parseHead, type Trigger } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import type { Checkout } from '../git/checkout.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import { getPullRequest } from '../github/queries.ts'
import { shortSha } from '../text/format.ts'

/** The branch that is being fixed. It comes from the event or `base`, and never from the artifact. */
export interface Target {
  branch: string
  /** The commit that the event says the branch is at. */
  commit?: string
  /** For a pull request, its test merge, which actions/checkout checks out by default. */
  mergeCommit?: string
  isPullRequest: boolean
  /** The `ref:` that checks it out. */
  ref: string
  /** The branch and commit that the event is about, which `base` does not change. */
  triggeredBy: { branch: string; commit: string } | undefined
}

type EventTarget = Omit<Target, 'triggeredBy'> & { commit: string }

export async function resolveTarget(github: GitHub, trigger: Trigger, base: string | undefined): Promise<Target> {
  const triggeredBy = await targetOfEvent(github, trigger)
  if (base && base !== triggeredBy?.branch) return { branch: base, isPullRequest: false, ref: base, triggeredBy }
  if (triggeredBy) return { ...triggeredBy, triggeredBy }
  throw new Failure(
    'target',
    `This run is about ${trigger.head?.branch ?? trigger.ref.name}, which is a tag or otherwise not a branch, so there is nothing to open a pull request against. Set \`base\` in both jobs, and check that branch out.`,
  )
}

async function targetOfEvent(github: GitHub, trigger: Trigger): Promise<EventTarget | undefined> {
  const { upstreamRun, head, subject, ref } = trigger
  if (upstreamRun && head) {
    const { branch, commit } = requireOwnRepository(head)
    // It may be a tag's name.
    if (!branch || !(await branchTip(github, branch))) return undefined
    return { branch, commit, isPullRequest: false, ref: '${{ github.event.workflow_run.head_sha }}' }
  }
  if (subject?.kind === 'pull request') {
    const pull = head
      ? { head, mergeCommit: ref.isMerge ? ref.commit : undefined }
      : await fetchHead(github, subject.number)
    const { branch = '', commit } = requireOwnRepository(pull.head)
    return {
      branch,
      commit,
      mergeCommit: pull.mergeCommit,
      isPullRequest: true,
      ref: `refs/pull/${subject.number}/head`,
    }
  }
  return ref.branch ? { branch: ref.branch, commit: ref.commit, isPullRequest: false, ref: ref.branch } : undefined
}

/** The event of a comment on a pull request does not name its head. */
async function fetchHead(github: GitHub, number: number) {
  const { head, merge_commit_sha } = await getPullRequest(github, number)
  return { head: parseHead(head, github.repository.fullName), mergeCommit: merge_commit_sha ?? undefined }
}

function requireOwnRepository(head: Head): Head {
  if (!head.isFork) return head
  throw new Failure(
    'target',
    `This run is about a branch of the fork ${head.repository ?? '(deleted)'}, where a fix can't be pushed. Skip the job with an \`if:\` that compares the head repository with \`github.repository\`.`,
  )
}

/** The checkout must be the branch's own commit. An ancestor won't do: the default branch is often one. */
export async function requireCheckoutOf(
  github: GitHub,
  { branch, commit, mergeCommit, ref }: Target,
  { head, remoteTips }: Checkout,
): Promise<void> {
  if ([commit, mergeCommit, remoteTips.get(branch)].includes(head) || (await branchTip(github, branch)) === head) return
  throw new Failure(
    'target',
    `The fix is for the branch ${branch}, but ${shortSha(head)} is checked out, which is not its commit. Give actions/checkout \`ref: ${ref}\`, and commit nothing before this step.`,
  )
}

export async function branchTip(github: GitHub, branch: string): Promise<string | undefined> {
  const response = await github
    .call([`look up the branch ${branch}`, 'contents: read'], ({ rest }) =>
      rest.git.getRef({ ...github.repo, ref: `heads/${branch}` }),
    )
    .catch(ignoreStatus(404))
  return response?.data.object.sha
}
