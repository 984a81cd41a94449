import { pairRenames } from '../git/file-diffs.ts'
import type { FileChange, PartialClone, TreeEntry } from '../git/partial-clone.ts'
import type { Change } from './change.ts'

const CONFLICT = Symbol('conflict')

const isSame = (a: TreeEntry | undefined, b: TreeEntry | undefined) => a?.id === b?.id && a?.mode === b?.mode

/**
 * What is new in a pull request's own diff, given the changes that have been `reviewed`. Each of those is replayed on
 * today's merge base and compared with the head, so whatever came from the base cancels out.
 */
export async function interdiff(
  { clone, commit, all, files, isExcluded }: Change,
  reviewed: FileChange[],
): Promise<FileChange[]> {
  const earlier = new Map(reviewed.map((file) => [file.path, file]))
  const fresh: FileChange[] = []
  const addIfChanged = (path: string, before: TreeEntry | undefined, after: TreeEntry | undefined) => {
    if (!isSame(before, after)) fresh.push({ path, oldPath: path, before, after })
  }

  for (const file of files) {
    const [source, target] = [earlier.get(file.oldPath), earlier.get(file.path)]
    // A rename is known only if its old path was gone then too.
    const isKnown = source && target && (source === target || !source.after)
    const expected = isKnown ? await replay(clone, source.before, target.after, file.before) : CONFLICT
    if (expected === CONFLICT) fresh.push(file)
    else addIfChanged(file.path, expected, file.after)
  }

  // Taking a change back can mend a finding, or break what relied on it.
  const stillChanged = new Set(all.map(({ path }) => path))
  for (const { path, before, after } of reviewed) {
    if (stillChanged.has(path) || isExcluded(path)) continue
    const now = (await clone.tree(commit)).get(path)
    const expected = await replay(clone, before, after, now)
    if (expected !== CONFLICT) addIfChanged(path, expected, now)
  }
  return pairRenames(clone, fresh)
}

/** What `base` becomes under the change from `before` to `after`. */
async function replay(
  clone: PartialClone,
  before: TreeEntry | undefined,
  after: TreeEntry | undefined,
  base: TreeEntry | undefined,
): Promise<TreeEntry | undefined | typeof CONFLICT> {
  if (isSame(base, before) || isSame(base, after)) return after
  return (before && after && base && (await clone.merge(base, before, after))) ?? CONFLICT
}
