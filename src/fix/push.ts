import * as log from '../actions/log.ts'
import { Failure, messageOf } from '../failure.ts'
import { commitTree } from '../git/objects.ts'
import type { Remote } from '../git/remote.ts'
import type { GitHub } from '../github/github.ts'
import { isOwnCommit, trailer } from './branch.ts'

interface FixCommit {
  branch: string
  /** Where the branch is now, if it exists. */
  branchTip: string | undefined
  tree: string
  parent: string
  title: string
  signed: boolean
}

/** Makes the branch one commit on `parent`, by a single push. GitHub closes a pull request whose branch ever equals its base. */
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

  // The model wrote the title, so break up any `[skip ci]` in it.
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
      rest.git.createCommit({ ...github.repo, ...commit, request: { repeatable: true } }),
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
