import { setImmediate } from 'node:timers/promises'
import { parentFolders } from '../git/git.ts'
import { INSTALL_FOLDER, TOOL_CACHE } from './by-products.ts'
import type { Disk } from './disk.ts'

/** Up to this much of what is ignored is copied, so that edits to it can be undone. The rest is only watched. */
const MAX_COPIED_FILES = 2_000
const MAX_COPIED_BYTES = 20e6
const FOLDERS_BETWEEN_PAUSES = 25

/** The names in a folder. A name that ends in a slash is a folder's. */
type Listing = Set<string>

interface Walk {
  additions: string[]
  /** The time of the last edit or deletion. */
  editedAt: number
}

export interface Differences {
  /** What was not there at the start, and can be taken away to leave things as they were. */
  added: string[]
  /** Roots that have changed past undoing, and since the time that was asked about. */
  edited: string[]
}

/** What the checkout held at the start that git does not record: ignored files, empty folders and other repositories. */
export class IgnoredFiles {
  readonly #disk: Disk
  readonly #startedAt = Date.now() + 1
  /** The topmost paths, each with whether its files are copied. */
  readonly #roots = new Map<string, { isCopied: boolean }>()
  readonly #folders = new Map<string, Listing>()
  /** What an earlier comparison found to be new. */
  readonly #additions = new Set<string>()
  #walks = new Map<string, Promise<Walk>>()
  #visits = 0

  constructor(disk: Disk) {
    this.#disk = disk
  }

  /** Lists all that is under `roots`, and returns the files that are few and small enough to copy. */
  async survey(roots: string[], repositories: string[]): Promise<string[]> {
    const candidates: { root: string; files: string[] }[] = []
    for (const root of [...roots, ...repositories]) {
      this.#roots.set(root, { isCopied: false })
      const files = this.#disk.stat(root)?.isDirectory() ? await this.#surveyFolder(root) : [root]
      if (files && !INSTALL_FOLDER.test(root)) candidates.push({ root, files })
    }

    const copied: string[] = []
    let bytesLeft = MAX_COPIED_BYTES
    for (const { root, files } of candidates.sort((a, b) => a.files.length - b.files.length)) {
      if (copied.length + files.length > MAX_COPIED_FILES) break
      const bytes = files.reduce((sum, file) => sum + (this.#disk.readableSize(file) ?? Number.POSITIVE_INFINITY), 0)
      if (bytes > bytesLeft) continue
      bytesLeft -= bytes
      copied.push(...files)
      this.#roots.set(root, { isCopied: true })
    }
    return copied
  }

  /** Returns the folder's files, unless there are too many to copy or git could not add them. */
  async #surveyFolder(root: string): Promise<string[] | undefined> {
    let files: string[] | undefined = []
    const queue = [root]
    for (let folder = queue.pop(); folder !== undefined; folder = queue.pop()) {
      await this.#pause()
      const listing: Listing = new Set()
      for (const entry of this.#disk.list(folder)) {
        const path = `${folder}/${entry.name}`
        if (entry.name === '.git' || files?.length === MAX_COPIED_FILES) files = undefined
        if (isUnwatched(path, entry.name)) continue
        listing.add(entry.isDirectory() ? `${entry.name}/` : entry.name)
        if (entry.isDirectory()) queue.push(path)
        else if (entry.isFile() || entry.isSymbolicLink()) files?.push(path)
      }
      this.#folders.set(folder, listing)
    }
    return files
  }

  /** Whether a file was there at the start, and has no copy. */
  watches(file: string): boolean {
    const [folder = '', name = ''] = file.split(/\/(?=[^/]*$)/)
    const root = [...parentFolders(file), `${file}/`].map((path) => this.#roots.get(path.slice(0, -1))).find(Boolean)
    return root?.isCopied === false && (this.#roots.has(file) || this.#folders.get(folder)?.has(name) === true)
  }

  /** Starts the long part of the next `compare`, which can go on beside git's work. */
  startComparing(): void {
    const watched = [...this.#roots].flatMap(([root, { isCopied }]) => (isCopied ? [] : root))
    this.#walks = new Map(watched.map((root) => [root, this.#changesIn(root, false)]))
  }

  /**
   * Compares the checkout with the start. `untracked` is what git lists as such now, `recorded` are the files that
   * it has added since, and `spared` is left alone. Edits count from the time `since`.
   */
  async compare(untracked: string[], recorded: string[], spared: string[], since: number): Promise<Differences> {
    const found: string[] = []
    const edited: string[] = []
    for (const [root, { isCopied }] of this.#roots) {
      const { additions, editedAt } = await (this.#walks.get(root) ?? this.#changesIn(root, isCopied))
      // Taking the new files out of a half-upgraded folder would only break it.
      const isIntact = editedAt <= this.#startedAt
      for (const path of additions) if (isIntact || this.#additions.has(path)) found.push(path)
      if (isIntact) continue
      if (editedAt > since || additions.some((path) => (this.#disk.stat(path)?.ctimeMs ?? 0) > since)) edited.push(root)
    }

    this.#walks.clear()
    for (const path of found) this.#additions.add(path)

    const kept = new Set([...this.#roots.keys(), ...recorded, ...spared])
    const holders = new Set([...kept].flatMap(parentFolders))
    const newParts = (path: string): string[] => {
      if (kept.has(path) || TOOL_CACHE.test(path)) return []
      if (!holders.has(`${path}/`) || !this.#disk.stat(path)?.isDirectory()) return [path]
      return this.#disk.list(path).flatMap(({ name }) => newParts(`${path}/${name}`))
    }
    const isElsewhere = (path: string) => !parentFolders(path).some((folder) => kept.has(folder.slice(0, -1)))
    return { added: [...found, ...untracked.filter(isElsewhere)].flatMap(newParts), edited }
  }

  /** The time of a file's last change can't be set back, as that of its last write can. */
  async #changesIn(root: string, isCopied: boolean): Promise<Walk> {
    const changedAt = (file: string) => (isCopied ? 0 : (this.#disk.stat(file)?.ctimeMs ?? Date.now()))
    if (!this.#folders.has(root)) return { additions: [], editedAt: changedAt(root) }

    const additions: string[] = []
    let editedAt = 0
    const queue: [folder: string, parentChangedAt: number][] = [[root, Date.now()]]
    for (let next = queue.pop(); next; next = queue.pop()) {
      await this.#pause()
      const [folder, parentChangedAt] = next
      const stats = this.#disk.stat(folder)
      if (!stats?.isDirectory()) {
        editedAt = Math.max(editedAt, parentChangedAt)
        continue
      }
      const listing = this.#folders.get(folder) ?? new Set()
      for (const name of listing) {
        if (name.endsWith('/')) queue.push([`${folder}/${name.slice(0, -1)}`, stats.ctimeMs])
        else if (!isCopied)
          editedAt = Math.max(editedAt, this.#disk.stat(`${folder}/${name}`)?.ctimeMs ?? stats.ctimeMs)
      }
      if (stats.ctimeMs <= this.#startedAt) continue
      for (const { name } of this.#disk.list(folder)) {
        const path = `${folder}/${name}`
        if (!listing.has(name) && !listing.has(`${name}/`) && !isUnwatched(path, name)) additions.push(path)
      }
    }
    return { additions, editedAt }
  }

  /** Lets git's output and a cancellation through during a long walk. */
  async #pause(): Promise<void> {
    if (++this.#visits % FOLDERS_BETWEEN_PAUSES === 0) await setImmediate()
  }
}

function isUnwatched(path: string, name: string): boolean {
  return /^[._]/.test(name) && (name === '.git' || TOOL_CACHE.test(path))
}
