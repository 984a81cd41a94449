import { decodeBytes, type Git } from './git.ts'

// The modes of entries that are no regular file.
export const ABSENT = '000000'
export const LINK = '120000'
export const SUBMODULE = '160000'

/** What a tree has at a path. */
export interface Entry {
  /** Raw bytes as a latin1 string. */
  path: string
  mode: string
  id: string
}

export interface Change {
  /** Raw bytes as a latin1 string. */
  path: string
  status: 'added' | 'modified' | 'deleted'
  oldMode: string
  newMode: string
  oldId: string
  newId: string
}

export const entryBefore = ({ path, oldMode, oldId }: Change): Entry => ({ path, mode: oldMode, id: oldId })
export const entryAfter = ({ path, newMode, newId }: Change): Entry => ({ path, mode: newMode, id: newId })
export const isSame = (a: Entry, b: Entry) => a.mode === b.mode && a.id === b.id
export const isFile = ({ mode }: Entry) => mode.startsWith('100')
export const hasContent = (entry: Entry) => isFile(entry) || entry.mode === LINK

/** A rename is a deletion and an addition, so both of its sides are here. */
export async function changesBetween(
  git: Git,
  from: string,
  to: string,
  { withFolders = false } = {},
): Promise<Change[]> {
  if (from === to) return []
  const listing = await git.run(['diff-tree', '-r', '-z', '--no-renames', ...(withFolders ? ['-t'] : []), from, to])
  return [...listing.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]*)\0/g)].map(
    ([, oldMode = '', newMode = '', oldId = '', newId = '', letter, path = '']) => {
      const status = letter === 'A' ? 'added' : letter === 'D' ? 'deleted' : 'modified'
      return { path, status, oldMode, newMode, oldId, newId }
    },
  )
}

const IDENTITY = { NAME: 'github-actions[bot]', EMAIL: '41898282+github-actions[bot]@users.noreply.github.com' }

export function commitTree(git: Git, tree: string, parent: string | undefined, message: string): Promise<string> {
  const env = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) =>
      Object.entries(IDENTITY).map(([part, value]) => [`GIT_${role}_${part}`, value]),
    ),
  )
  return git.run(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], { env, input: Buffer.from(message) })
}

/** The commit of each ref under `prefix`, by the rest of its name. */
export async function listRefs(git: Git, prefix: string): Promise<Map<string, string>> {
  const listing = decodeBytes(await git.run(['for-each-ref', '--format=%(refname) %(objectname)', prefix]))
  return new Map(listing.split('\n').map((line) => line.slice(prefix.length).split(' ') as [string, string]))
}
