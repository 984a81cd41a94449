import { existsSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import * as log from '../actions/log.ts'
import type { Ref } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import { isFolder } from '../files/listing.ts'
import { isInside, realPath } from '../files/paths.ts'
import { openCheckout } from '../git/checkout.ts'
import { Remote } from '../git/remote.ts'
import type { GitHub } from '../github/github.ts'
import type { IsolationPolicy } from '../isolation/policy.ts'
import { outputOf } from '../process/command.ts'
import { shortSha, truncate } from '../text/format.ts'
import type { Change } from './change.ts'

/** How many of the pull request's commits Codex gets for `git log`. */
const MAX_HISTORY = 20
/** Files are written as they were committed, whatever the pull request's own .gitattributes asks for. */
const ATTRIBUTES = '* -text -ident -filter -working-tree-encoding\n'

/** Where Codex finds the code under review. */
export interface WorkTree {
  root: string
  workingDirectory: string
}

interface Options {
  /** The root of the job's own checkout, if it has one. */
  root: string
  /** What the event has checked out by default. */
  ref: Ref
  policy: IsolationPolicy
  /** Where a copy may go. */
  folder: string
  signal: AbortSignal
}

/** The job's checkout if that has the code, with all that earlier steps installed. Otherwise a copy outside the workspace. */
export async function prepareWorkTree(github: GitHub, change: Change, options: Options): Promise<WorkTree> {
  const { root, policy, folder, signal } = options
  const { workingDirectory } = policy.files
  if (await isCheckedOut(change, options)) return { root, workingDirectory }

  log.info(`The workspace does not have ${shortSha(change.commit)}, so Codex works in a copy of that commit.`)
  const copy = join(folder, 'code')
  await checkOut(github, change, copy, signal)
  if (policy.account && policy.sandbox !== 'read-only')
    await outputOf({ argv: ['/bin/chmod', '-R', 'g+w', copy], env: {} })
  // The pull request may have removed that folder, or made it a link to anywhere.
  const inCopy = realPath(join(copy, relative(root, workingDirectory)))
  return { root: copy, workingDirectory: isInside(copy, inCopy) && isFolder(inCopy) ? inCopy : copy }
}

/** Whether all of the commit is checked out, or of its merge into the base. */
async function isCheckedOut({ commit, base }: Change, { root, ref, signal }: Options): Promise<boolean> {
  if (!existsSync(join(root, '.git'))) return false
  const git = openCheckout(root, signal)
  // A shallow clone hides a commit's parents from all but its raw text.
  const [head, sparse] = await Promise.all([
    git.attempt(['cat-file', '--batch=%(objectname)'], { input: 'HEAD\n' }),
    git.attempt(['config', '--bool', 'core.sparseCheckout']),
  ])
  const [id, , first, second] = head.stdout.split('\n', 4)
  const isOnBase = first === `parent ${base}` || (ref.isMerge && id === ref.commit)
  const isMerge = isOnBase && second === `parent ${commit}`
  return (id === commit || isMerge) && sparse.stdout.trim() !== 'true'
}

/** The repository has no hooks and no config but ours, so nothing of the commit runs. */
async function checkOut(github: GitHub, { commit, commitCount }: Change, folder: string, signal: AbortSignal) {
  const gitFolder = join(folder, '.git')
  const remote = new Remote(github.repository.url, github.token, gitFolder, signal)
  writeFileSync(join(gitFolder, 'info/attributes'), ATTRIBUTES)
  await remote.fetchWithBlobs(commit, Math.min(commitCount, MAX_HISTORY) + 1)
  await remote.git.run(['config', 'core.bare', 'false'])
  const args = ['-C', folder, '-c', 'checkout.workers=0', 'checkout', '--quiet', '--detach', commit]
  const { exitCode, stderr } = await remote.git.attempt(args)
  if (exitCode === 0) return
  throw new Failure(
    'github',
    `Could not check out ${shortSha(commit)} for the review: ${truncate(stderr, 1_000)}\nCheck that the disk has room, and that git accepts every path in that commit.`,
  )
}
