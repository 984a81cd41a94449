import { join } from 'node:path'
import { exclusionMatcher } from '../context/diff.ts'
import type { PullRequest } from '../context/pull-request.ts'
import { forEachPatch, pairRenames, plainLine } from '../git/file-diffs.ts'
import { requireGit } from '../git/local.ts'
import { type FileChange, PartialClone } from '../git/partial-clone.ts'
import { Remote } from '../git/remote.ts'
import type { GitHub } from '../github/github.ts'
import { compare } from '../github/queries.ts'
import { secrets } from '../secrets/redactor.ts'
import { isSourceCode } from './file-kinds.ts'
import { type Hunk, hunksOf } from './hunks.ts'

const MAX_PATCH_LENGTH = 16_000_000

/** All that a pull request changes, whatever part of it this run reads. It comes from git, never from the workspace. */
export interface Change {
  clone: PartialClone
  commit: string
  mergeBase: string
  /** The commit of the base branch that instructions come from. */
  base: string
  commitCount: number
  /** Every changed path, with a rename as a deletion and an addition. */
  all: FileChange[]
  /** Those that are to be reviewed, with renames paired. */
  files: FileChange[]
  isExcluded: (path: string) => boolean
}

export async function fetchChange(
  github: GitHub,
  { commit, base }: PullRequest,
  excludePaths: string[],
  { scratch, signal }: { scratch: string; signal: AbortSignal },
): Promise<Change> {
  requireGit('review')
  // Only the first page comes with the diff, which GitHub is slow to make.
  const { merge_base_commit, total_commits } = await compare(github, base.sha, commit, { per_page: 1, page: 2 })
  const mergeBase = merge_base_commit.sha
  const folder = join(scratch, 'pull-request.git')
  const clone = new PartialClone(new Remote(github.repository.url, github.token, folder, signal), folder)
  await clone.fetchCommits([commit, mergeBase, base.sha])
  return changeIn(clone, { commit, mergeBase, base: base.sha, commitCount: total_commits }, excludePaths)
}

export async function changeIn(
  clone: PartialClone,
  commits: Pick<Change, 'commit' | 'mergeBase' | 'base' | 'commitCount'>,
  excludePaths: string[],
): Promise<Change> {
  const all = await clone.changes(commits.mergeBase, commits.commit)
  const isExcluded = exclusionMatcher(excludePaths)
  const files = await pairRenames(
    clone,
    all.filter(({ path }) => !isExcluded(path)),
  )
  return { clone, ...commits, all, files, isExcluded }
}

/** A file at the reviewed commit. One that is not there has no blob and no lines. */
export interface HeadFile {
  blob: string
  /** As the model sees them. */
  lines: string[]
  /** Its hunks in the pull request's diff. */
  hunks: Hunk[]
}

export async function readHeadFiles({ clone, commit, files }: Change, paths: string[]): Promise<Map<string, HeadFile>> {
  const wanted = new Set(paths)
  const read = new Map<string, HeadFile>()
  if (wanted.size === 0) return read
  const tree = await clone.tree(commit)
  await clone.fetchBlobs(paths.map((path) => tree.get(path)))

  const hunks = new Map<string, Hunk[]>()
  const changed = files.filter(({ path }) => wanted.has(path))
  await forEachPatch(clone, changed, { maxLength: MAX_PATCH_LENGTH, isText: isSourceCode }, ({ path }, patch) => {
    if ('text' in patch) hunks.set(path, hunksOf(patch.text))
  })
  for (const path of wanted) {
    const text = (await clone.read(tree.get(path)))?.toString().replace(/\n$/, '')
    const lines = text?.split('\n').map((line) => secrets.redact(plainLine(line))) ?? []
    read.set(path, { blob: tree.get(path)?.id ?? '', lines, hunks: hunks.get(path) ?? [] })
  }
  return read
}
