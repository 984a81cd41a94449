import { isUtf8 } from 'node:buffer'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Git } from './git.ts'
import { changesBetween, SUBMODULE } from './objects.ts'
import type { Remote } from './remote.ts'

/** No larger file is held in memory. */
const MAX_READ_BYTES = 16 * 2 ** 20

/** A file, a link or a submodule in a tree. */
export interface TreeEntry {
  mode: string
  id: string
}

/** An added file has no `before`, and a deleted one no `after`. The paths differ only in a rename. */
export interface FileChange {
  path: string
  oldPath: string
  before: TreeEntry | undefined
  after: TreeEntry | undefined
}

export const isBlob = (entry: TreeEntry | undefined): entry is TreeEntry => !!entry && entry.mode !== SUBMODULE

/** The repository in the clone's folder, and how to get what it lacks. */
export type Origin = Pick<Remote, 'git' | 'fetchCommit' | 'fetchBlobs'>

/** Reads commits of a remote with no work tree, and fetches only the files that are asked for. */
export class PartialClone {
  readonly git: Git
  readonly folder: string
  readonly #remote: Origin
  readonly #present = new Set<string>()
  readonly #trees = new Map<string, Map<string, TreeEntry>>()

  constructor(remote: Origin, folder: string) {
    this.git = remote.git
    this.folder = folder
    this.#remote = remote
  }

  fetchCommits(ids: string[]): Promise<void> {
    return this.#fetchMissing(ids, (missing) => this.#remote.fetchCommit(...missing))
  }

  fetchBlobs(entries: (TreeEntry | undefined)[]): Promise<void> {
    const ids = entries.filter(isBlob).map(({ id }) => id)
    return this.#fetchMissing(ids, (missing) => this.#remote.fetchBlobs(missing))
  }

  /** In git's order, with a rename as a deletion and an addition. */
  async changes(from: string, to: string): Promise<FileChange[]> {
    return (await changesBetween(this.git, from, to)).map(({ path, status, oldMode, oldId, newMode, newId }) => ({
      path: decodePath(path),
      oldPath: decodePath(path),
      before: status === 'added' ? undefined : { mode: oldMode, id: oldId },
      after: status === 'deleted' ? undefined : { mode: newMode, id: newId },
    }))
  }

  /** Every file of a commit, by path. */
  async tree(commit: string): Promise<Map<string, TreeEntry>> {
    const known = this.#trees.get(commit)
    if (known) return known
    const tree = new Map<string, TreeEntry>()
    const listing = await this.git.run(['ls-tree', '-r', '-z', commit])
    for (const [, mode = '', id = '', path = ''] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g))
      tree.set(decodePath(path), { mode, id })
    this.#trees.set(commit, tree)
    return tree
  }

  /** Nothing for a submodule, or a file that is too large. */
  async read(entry: TreeEntry | undefined): Promise<Buffer | undefined> {
    if (!isBlob(entry)) return undefined
    await this.fetchBlobs([entry])
    return this.#catFile(entry.id)
  }

  /** Follows links, as long as they stay within the commit. */
  readPath(commit: string, path: string): Promise<Buffer | undefined> {
    return this.#catFile(`${commit}:${path}`)
  }

  /** Applies the change from `base` to `theirs` to `ours`, as a merge would. Nothing if they conflict. */
  async merge(ours: TreeEntry, base: TreeEntry, theirs: TreeEntry): Promise<TreeEntry | undefined> {
    const sides = Object.entries({ ours, base, theirs })
    await this.fetchBlobs([ours, base, theirs])
    for (const [name, entry] of sides) {
      const bytes = await this.read(entry)
      if (!bytes) return undefined
      writeFileSync(join(this.folder, name), bytes)
    }
    const { exitCode } = await this.git.attempt(['merge-file', '--quiet', 'ours', 'base', 'theirs'])
    if (exitCode !== 0) return undefined
    const id = await this.git.run(['hash-object', '-w', '--no-filters', 'ours'])
    this.#present.add(id)
    return { mode: theirs.mode === base.mode ? ours.mode : theirs.mode, id }
  }

  async #catFile(name: string): Promise<Buffer | undefined> {
    const chunks: Buffer[] = []
    let size = 0
    const onStdout = (chunk: Buffer) => {
      size += chunk.length
      if (size <= MAX_READ_BYTES) chunks.push(chunk)
    }
    await this.git.run(['cat-file', '--batch=%(objecttype)', '--follow-symlinks'], {
      input: Buffer.from(`${name}\n`),
      onStdout,
    })
    const output = Buffer.concat(chunks)
    const header = 'blob\n'
    const isRead = size <= MAX_READ_BYTES && output.toString('latin1', 0, header.length) === header
    return isRead ? output.subarray(header.length, -1) : undefined
  }

  async #fetchMissing(ids: string[], fetch: (missing: string[]) => Promise<void>): Promise<void> {
    const missing = [...new Set(ids).difference(this.#present)]
    if (missing.length > 0) await fetch(missing)
    for (const id of missing) this.#present.add(id)
  }
}

/** A name that is not UTF-8 keeps its odd bytes as escapes, so that two such names stay apart. */
function decodePath(raw: string): string {
  if (!/[\x80-\xff]/.test(raw)) return raw
  const bytes = Buffer.from(raw, 'latin1')
  return isUtf8(bytes)
    ? bytes.toString()
    : raw.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`)
}
