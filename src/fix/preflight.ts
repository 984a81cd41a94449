// What makes a fix pointless or impossible to deliver, found before the model is paid.
import * as log from '../actions/log.ts'
import type { Trigger } from '../actions/trigger.ts'
import type { Checkout } from '../git/checkout.ts'
import { type GitHub, hasStatus } from '../github/github.ts'
import { listPullRequests } from '../github/pull-request.ts'
import { mustMakeWay } from './as-pull-request.ts'
import { isFixBranch, isOwnCommit } from './branch.ts'
import { branchTip, type Target } from './target.ts'

/** Events in which someone asks for this very run. */
const REQUESTS = ['issue_comment', 'pull_request_review_comment', 'pull_request_review', 'workflow_dispatch']

/** Its branches are temporary, and take no pushes. */
export function isAboutMergeQueue({ eventName, head }: Trigger): boolean {
  return eventName === 'merge_group' || (head?.branch?.startsWith('gh-readonly-queue/') ?? false)
}

/** Unless a person asks, a run that the action's own commit started must make no fix, or each fix would start another. */
export async function wouldLoop(
  github: GitHub,
  { eventName, actor, post }: Trigger,
  { branch, triggeredBy }: Target,
  checkout: Checkout,
): Promise<boolean> {
  if (post?.isOwn) return true
  if (REQUESTS.includes(eventName) && !actor.isBot && !actor.login.endsWith('[bot]')) return false
  if (isFixBranch(branch, checkout.message)) return true
  if (!triggeredBy) return false
  const message =
    triggeredBy.commit === checkout.head ? checkout.message : (await getCommit(github, triggeredBy.commit)).message
  return isFixBranch(triggeredBy.branch, message)
}

/** `open-pr` would refuse to replace a person's commit. */
export async function requireFreeBranch(
  github: GitHub,
  branch: string,
  options: { canRename: boolean },
): Promise<void> {
  const tip = await branchTip(github, branch)
  if (!tip) return
  const { tree, message } = await getCommit(github, tip)
  if (isOwnCommit(`tree ${tree.sha}\n\n${message}`, branch)) return
  try {
    mustMakeWay({ name: branch, tip, pulls: await listPullRequests(github, branch, 'all') }, options)
  } catch (error) {
    if (!hasStatus(error, 403, 404)) throw error
    log.warning(
      `Someone has pushed to ${branch}. If its pull request is still open, this fix can't be delivered. To stop before the model is paid, give this job \`pull-requests: read\`.`,
    )
  }
}

async function getCommit(github: GitHub, commit_sha: string) {
  const { data } = await github.call([`read the commit ${commit_sha}`, 'contents: read'], ({ rest }) =>
    rest.git.getCommit({ ...github.repo, commit_sha }),
  )
  return data
}
