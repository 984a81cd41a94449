import { Failure, messageOf } from '../failure.ts'
import type { GitHub } from '../github/github.ts'
import { commitTree } from '../patch/git.ts'
import * as log from '../report/log.ts'
import { isOwnCommit, trailer } from './branch.ts'
import type { Remote } from './remote.ts'

interface FixCommit {
  branch: string
  /** Where the branch is now, if it exists. */
  branchTip: string | undefined
  tree: string
  parent: string
  title: string
  signed: boolean
}

/** Makes the branch one commit on `parent`, in one step: were it to equal its base for a moment, its pull request would close. */
export async function pushFix(
  github: GitHub,
  remote: Remote,
  { branch, branchTip, tree, parent, title, signed }: FixCommit,
): Promise<void> {
  if (branchTip) {
    const current = await remote.readCommit(branchTip)
    if (!isOwnCommit(current, branch)) {
      throw new Failure(
        'conflict',
        `The branch ${branch} has a commit that the action did not make, so it was left as it is. Merge or delete that branch, or set \`branch\`.`,
      )
    }
    if (current.startsWith(`tree ${tree}\nparent ${parent}\nauthor `) && (!signed || /^gpgsig /m.test(current)))
      return log.info(`${branch} already has this fix.`)
  }

  // The title is the model's, and must not switch off the checks on its own change.
  const message = `${title.replace(/\[(?=(skip (ci|actions)|(ci|actions) skip|no ci)\])/gi, '[ ')}\n\n${trailer(tree, branch)}\n`
  const commit = await commitTree(remote.git, tree, parent, message)
  await remote.push(
    signed ? await sign(github, remote, commit, { tree, parents: [parent], message }) : commit,
    `refs/heads/${branch}`,
    branchTip ?? '',
  )
  log.info(`Pushed the fix to ${branch}.`)
}

/**
 * GitHub signs a commit that a bot makes through the API. The tree gets there by a push to a ref that is no branch,
 * which starts no workflow, and has none of the API's limits on files.
 */
async function sign(
  github: GitHub,
  remote: Remote,
  unsigned: string,
  commit: { tree: string; parents: string[]; message: string },
): Promise<string> {
  const staging = `refs/codex-fix/${commit.tree}`
  await remote.push(unsigned, staging)
  try {
    const { data } = await github.call(['make a signed commit', 'contents: write'], ({ rest }) =>
      rest.git.createCommit({ ...github.job.repo, ...commit, request: { repeatable: true } }),
    )
    if (!data.verification.verified) {
      throw new Failure(
        'github',
        'GitHub did not sign the commit, which it does only for `GITHUB_TOKEN` and for an App’s token. Use one of those, or remove `sign-commits`.',
      )
    }
    await remote.fetchChild(data.sha)
    return data.sha
  } finally {
    await remote
      .push('', staging)
      .catch((error) => log.warning(`The temporary ref ${staging} was not removed: ${messageOf(error)}`))
  }
}
