// A patch that people have turned down is not proposed again.

import { type Change, changesBetween, entryAfter, entryBefore, hasContent } from '../git/objects.ts'
import type { Remote } from '../git/remote.ts'
import type { Proposal } from '../patch/policy.ts'
import { shortHash } from '../text/hash.ts'
import { TRAILER_PREFIX } from './branch.ts'

/** How many commits people may have put on top of a fix, for it to be found still. */
const SEARCH_DEPTH = 10

/** Whether the action's newest commit at or below `commit` makes the same edits as `proposal`, on whatever base. */
export async function hasSamePatch(remote: Remote, commit: string, proposal: Proposal): Promise<boolean> {
  const { git } = remote
  await remote.fetchHistory(commit, SEARCH_DEPTH)
  const found = await git.run(['log', '-1', '--first-parent', `--grep=^${TRAILER_PREFIX}`, '--format=%H %P', commit])
  const [own, parent] = found.split(' ')
  if (!own || !parent) return false

  const changes = await changesBetween(git, parent, own)
  const pathsOf = (changes: Change[]) => changes.map(({ path }) => path).join('\0')
  if (pathsOf(changes) !== pathsOf(proposal.changes)) return false
  const entries = changes.flatMap((change) => [entryBefore(change), entryAfter(change)])
  await remote.fetchBlobs(entries.filter(hasContent).map(({ id }) => id))

  const patchId = async (from: string, to: string) => {
    const diff = await git.run(['diff-tree', '-r', '--patch', '--unified=0', '--binary', from, to])
    // `git patch-id` would take two patches that differ in white space for one.
    return shortHash(32, diff.replace(/^(index |@@ ).*/gm, ''))
  }
  return (await patchId(parent, own)) === (await patchId(proposal.from, proposal.to))
}

/** Whether the branch's last commit is a person's revert of this very patch. */
export async function wasJustReverted(remote: Remote, proposal: Proposal): Promise<boolean> {
  const reverted = /^This reverts commit ([0-9a-f]{40})/m.exec(await remote.readCommit(proposal.from))?.[1]
  return reverted !== undefined && hasSamePatch(remote, reverted, proposal).catch(() => false)
}
