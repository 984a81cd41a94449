import * as log from '../actions/log.ts'
import { Failure, messageOf } from '../failure.ts'
import { commitTree } from '../git/objects.ts'
import type { Remote } from '../git/remote.ts'
import type { GitHub } from '../github/github.ts'
import { blocks } from '../markdown/build.ts'
import { sanitiseTitle } from '../markdown/sanitise.ts'
import type { Delivery } from './delivery.ts'

interface Push {
  branch: string
  /** Where the branch must still be, or '' if it must not exist. */
  lease: string
  /** Lines for the message's body. */
  remarks?: string[]
  trailer: string
}

/** The model wrote the title, so any `[skip ci]` in it is broken up. */
export function withoutSkipCi(title: string): string {
  return title.replace(/\[(?=(skip (ci|actions)|(ci|actions) skip|no ci)\])/gi, '[ ')
}

/** Puts the fix on a branch as one commit, by a single push. GitHub closes a pull request whose branch ever equals its base. */
export async function pushCommit(
  { github, remote, proposal, title, signed }: Delivery,
  { branch, lease, remarks = [], trailer }: Push,
): Promise<string> {
  const { from: parent, to: tree } = proposal
  const message = `${withoutSkipCi(blocks(title, remarks.map(sanitiseTitle).join('\n')))}\n\n${trailer}\n`
  const unsigned = await commitTree(remote.git, tree, parent, message)
  const commit = signed ? await sign(github, remote, unsigned, { tree, parents: [parent], message }) : unsigned
  await remote.push(commit, `refs/heads/${branch}`, lease)
  log.info(`Pushed the fix to ${branch}.`)
  return commit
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
