import { Failure } from '../failure.ts'
import { decodeBytes, splitOnNul } from '../git/git.ts'
import { ABSENT, changesBetween, commitTree, hasContent, SUBMODULE } from '../git/objects.ts'
import type { Remote } from '../git/remote.ts'
import { attributeFilesOf, editTree, entriesAt, parseEntries, partialIndex } from '../git/trees.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import { compare, isAncestor } from '../github/queries.ts'
import { tooManyFiles } from '../patch/limits.ts'
import type { Proposal } from '../patch/policy.ts'
import { formatList, shortSha, truncate } from '../text/format.ts'
import type { FixManifest } from './manifest.ts'
import type { Target } from './target.ts'

/** The artifact names the commit to apply to, so it must be one that the target has, or its pull request's merge. */
export async function requireInHistory(
  github: GitHub,
  remote: Remote,
  target: Target,
  commit: string,
  tip: string,
): Promise<void> {
  if (commit === tip) return
  const isInHistory = async (id: string | undefined) => {
    const comparison = id && (await compare(github, id, tip).catch(ignoreStatus(404)))
    return comparison ? isAncestor(comparison) : false
  }
  const refusal = new Failure(
    'target',
    `The fix was made on ${shortSha(commit)}, which is not in the history of ${target.branch}. If that branch was rewritten, run all jobs again. If \`generate-fix\` has a \`base\`, set the same here.`,
  )
  const isOwn = await isInHistory(commit)
  if (!isOwn && !target.isPullRequest) throw refusal
  await remote.fetchCommit(commit).catch((error) => {
    throw isOwn ? error : refusal
  })
  const mergedIn = /^tree \w+\nparent \w+\nparent (\w+)\n/.exec(await remote.readCommit(commit))?.[1]
  if (!isOwn && !(await isInHistory(mergedIn))) throw refusal
}

/** Applies the patch, in an index of just its own paths, to the commit that it was made on. Then it moves the change to `tip`. */
export async function applyFix(
  remote: Remote,
  manifest: FixManifest,
  patchFile: string,
  target: Target,
  tip: string,
): Promise<Proposal> {
  const { git } = remote
  const { commit } = manifest
  const refuse = (problem: string) => new Failure('artifact', `The artifact's patch ${problem}`)

  // The two listings give the new and the old name of a rename.
  const [forward, backward] = await Promise.all([
    git.attempt(['apply', '--numstat', '-z', patchFile]),
    git.attempt(['apply', '--numstat', '-z', '--reverse', patchFile]),
  ])
  if (forward.exitCode !== 0) throw refuse(`can't be read: ${truncate(forward.stderr, 500)}`)
  const paths = new Set(splitOnNul(forward.stdout + backward.stdout).map((row) => row.replace(/^[^\t]*\t[^\t]*\t/, '')))
  const tooMany = tooManyFiles(paths.size)
  if (tooMany) throw new Failure('policy', `The patch was refused. ${tooMany}`)
  // Policy reads the attributes, and one request fetches all.
  const entries = await entriesAt(git, commit, paths.union(attributeFilesOf(paths)))
  const [env] = await Promise.all([
    partialIndex(git, entries),
    remote.fetchBlobs(entries.filter(hasContent).map(({ id }) => id)),
  ])
  const applied = await git.attempt(['apply', '--cached', '--whitespace=nowarn', patchFile], { env })
  if (applied.exitCode !== 0) throw refuse(`does not apply to ${shortSha(commit)}: ${truncate(applied.stderr, 500)}`)

  const patched = parseEntries(await git.run(['ls-files', '-z', '--stage'], { env }))
  const remaining = new Set(patched.map(({ path }) => path))
  const deleted = entries.flatMap((entry) => (remaining.has(entry.path) ? [] : { ...entry, mode: ABSENT }))
  let tree = await editTree(git, { commit }, [...deleted, ...patched.filter(({ path }) => paths.has(path))])
  if (tree !== manifest.tree) throw refuse('does not give the tree that fix.json records.')

  if (tip !== commit) {
    const merge = await mergeOnto(remote, commit, tree, tip, paths)
    if (merge.conflicts) throw conflictIn(merge.conflicts, commit, target)
    tree = merge.tree
  }
  return { from: tip, to: tree, changes: await changesBetween(git, tip, tree) }
}

/** A plain apply on a moved base can edit the wrong one of two identical blocks. A three-way merge can't. */
async function mergeOnto(
  remote: Remote,
  base: string,
  tree: string,
  tip: string,
  paths: Set<string>,
): Promise<{ tree: string; conflicts?: string[] }> {
  const { git } = remote
  const moved = await changesBetween(git, base, tip)
  await remote.fetchBlobs(
    moved.flatMap(({ path, status, newMode, newId }) =>
      paths.has(path) && status !== 'deleted' && newMode !== SUBMODULE ? [newId] : [],
    ),
  )

  // The history between them was never fetched, so make a base commit and two children for git to merge.
  const ancestor = await commitTree(git, `${base}^{tree}`, undefined, 'base')
  const sides = await Promise.all([`${tip}^{tree}`, tree].map((side) => commitTree(git, side, ancestor, 'side')))
  const { exitCode, stdout, stderr } = await git.attempt([
    'merge-tree',
    '--write-tree',
    '-z',
    '--name-only',
    '--no-messages',
    ...sides,
  ])
  const [merged, ...conflicts] = splitOnNul(stdout)
  if (merged && exitCode <= 1) return { tree: merged, conflicts: exitCode === 0 ? undefined : conflicts }
  throw new Failure(
    'github',
    `The fix could not be merged onto the branch's new commit: ${truncate(stderr, 500)}\nThat takes git 2.38 or later. If the runner has that, run the job again.`,
  )
}

function conflictIn(paths: string[], commit: string, { branch, mergeCommit, ref }: Target): Failure {
  const files = formatList(paths.map(decodeBytes))
  const isMergeCommit = mergeCommit === commit
  return new Failure(
    'conflict',
    isMergeCommit
      ? `The fix was made on the pull request's merge commit, and conflicts with ${branch} itself in: ${files}. Bring that branch up to date, or give actions/checkout \`ref: ${ref}\`.`
      : `The branch has changed since the fix was made, and the two conflict in: ${files}. Run the workflow on the new commit for a new fix.`,
  )
}
