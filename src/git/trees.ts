import { type Git, parentFolders, splitOnNul } from './git.ts'
import { ABSENT, type Entry } from './objects.ts'

/** More paths than this, or any that would need escaping, are picked from a listing of the whole tree. */
const MAX_NAMED_PATHS = 200
const PLAIN_PATH = /^\.?\w[\w.-]*(\/\.?\w[\w.-]*)*$/

/** The files that `tree` has at `paths`. */
export async function entriesAt(git: Git, tree: string, paths: ReadonlySet<string>): Promise<Entry[]> {
  if (paths.size === 0) return []
  const named = paths.size <= MAX_NAMED_PATHS && [...paths].every((path) => PLAIN_PATH.test(path)) ? paths : []
  return parseEntries(await git.run(['ls-tree', '-r', '-z', tree, '--', ...named])).filter(({ path }) =>
    paths.has(path),
  )
}

export async function linksIn(git: Git, tree: string): Promise<Entry[]> {
  const listing = await git.run(['ls-tree', '-r', '-z', tree])
  return parseEntries(`\0${listing}`.match(/(?<=\0)120000 [^\0]*\0/g)?.join('') ?? '')
}

/** Reads the output of `ls-tree -z` or `ls-files -z --stage`. */
export function parseEntries(listing: string): Entry[] {
  return splitOnNul(listing).map((row) => {
    const [, mode = '', id = '', path = ''] = /^(\d+) (?:blob |commit )?(\w+)(?: \d)?\t(.*)/s.exec(row) ?? []
    return { path, mode, id }
  })
}

/** The `.gitattributes` files that can apply to `paths`. */
export function attributeFilesOf(paths: Iterable<string>): Set<string> {
  return new Set([...paths].flatMap((path) => ['', ...parentFolders(path)].map((folder) => `${folder}.gitattributes`)))
}

/** Those of `paths` that Git LFS or another filter stores, by the attributes in `tree`. */
export async function filteredAmong(git: Git, tree: string, paths: string[]): Promise<Set<string>> {
  const attributes = await entriesAt(git, tree, attributeFilesOf(paths))
  if (attributes.length === 0) return new Set()
  const options = { env: await partialIndex(git, attributes), input: `${paths.join('\0')}\0` }
  const triples = splitOnNul(await git.run(['check-attr', '--cached', '-z', '--stdin', 'filter'], options))
  return new Set(
    triples.filter((_, index) => index % 3 === 0 && !/^(unspecified|unset)$/.test(triples[index + 2] ?? '')),
  )
}

/** Fills an index of its own, in git's folder, with just these entries. Returns the variables that make git use it. */
export async function partialIndex(git: Git, entries: Entry[]): Promise<NodeJS.ProcessEnv> {
  const env = { GIT_INDEX_FILE: git.newScratchFile() }
  const input = entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join('')
  await git.run(['update-index', '-z', '--index-info'], { env, input })
  return env
}

/** The tree of `base` with some files replaced. Unlike an index, `fast-import` reads only the folders that change. */
export async function editTree(git: Git, base: { tree: string } | { commit: string }, edits: Entry[]): Promise<string> {
  if (edits.length === 0 && 'tree' in base) return base.tree
  const quoted = (path: string) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`
  const commands = [
    'commit refs/edit\nmark :1\ncommitter a <a> 0 +0000\ndata 0',
    'tree' in base ? `M 040000 ${base.tree} ""` : `from ${base.commit}`,
    // Deletions come first, since a file may take a folder's place.
    ...edits.flatMap(({ path, mode }) => (mode === ABSENT ? `D ${quoted(path)}` : [])),
    ...edits.flatMap(({ path, mode, id }) => (mode === ABSENT ? [] : `M ${mode} ${id} ${quoted(path)}`)),
    '\nls :1 ""',
    'reset refs/edit\n',
  ]
  const args = ['-c', 'fastimport.unpackLimit=0', '-c', 'core.ignoreCase=false', 'fast-import', '--quiet']
  return (await git.run(args, { input: commands.join('\n') })).split(/\s/)[2] ?? ''
}
