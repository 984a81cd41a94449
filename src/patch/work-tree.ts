import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isFull, isOutOfSpace } from '../actions/full-disk.ts'
import { Failure } from '../failure.ts'
import { listFolder } from '../files/listing.ts'
import { isInside, repositoryPath } from '../files/paths.ts'
import type { Checkout } from '../git/checkout.ts'
import { decodeBytes, encodeBytes, Git, NO_USER_CONFIG, splitOnNul } from '../git/git.ts'
import { type Change, changesBetween, entryAfter, SUBMODULE } from '../git/objects.ts'
import { createStore } from '../git/store.ts'
import { editTree, filteredAmong } from '../git/trees.ts'
import type { GitAccess } from '../isolation/isolation.ts'
import { TOOL_CACHE } from './by-products.ts'
import { Disk } from './disk.ts'
import { IgnoredFiles } from './ignored.ts'
import { Shelf } from './shelf.ts'

const INDEX_AT_START = 'index-at-start'
/** Past this, what earlier steps left untracked is treated like what is ignored: most of it is watched, and not copied. */
const MAX_UNTRACKED_FILES = 2_000
const MAX_UNTRACKED_BYTES = 50e6

export interface WorkTreeOptions extends GitAccess {
  /** A folder for the repository that holds the snapshots. */
  store: string
  /** Never recorded or touched. A Codex home inside the repository is one, since it gets sessions written to it. */
  excludedFolders: string[]
  /** Untracked files may be a person's only copy, so all but the very large are recorded, however many there are. */
  keepsUntracked?: boolean
  /** Called just before the files on disk are replaced by those of `tree`. */
  beforeRestore?: (tree: string) => Promise<void>
  signal: AbortSignal
}

/** What is on disk beside the files of a snapshot, while `withOnly` runs its work. */
export interface Surroundings {
  setAside: string[]
  /** Ignored paths that differ from the start all the same. */
  edited: string[]
}

/**
 * Takes snapshots of a checkout, and goes back to them. It works in a repository of its own that borrows the
 * checkout's objects, so the user's index and HEAD, and their config, play no part.
 */
export class WorkTree {
  readonly git: Git
  readonly #options: WorkTreeOptions
  readonly #checkout: Checkout
  readonly #disk: Disk
  readonly #ignored: IgnoredFiles
  readonly #excluded: string[]
  readonly #hasSubmodules: boolean
  /** Files that a sparse checkout leaves out. */
  #skipped: string[] = []
  /** Files that are neither tracked nor ignored, and were too many or too large to copy. */
  uncopied = new Set<string>()
  #first = ''
  #latest = ''
  /** What git could not add in the last snapshot. */
  addErrors = new Set<string>()

  constructor(checkout: Checkout, options: WorkTreeOptions) {
    const { root } = checkout
    const { store, excludedFolders, run, mayEnterNested, signal } = options
    // In the jail every file can have another owner, and git would then read them all.
    createStore(store, [...checkout.settings, 'checkStat = minimal'])
    borrowFrom(checkout, store)
    const excluded = excludedFolders.filter((path) => isInside(root, path)).map((path) => repositoryPath(root, path))
    const rules = excluded.map((path) => `\n/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`)
    appendFileSync(join(store, 'info/exclude'), rules.join(''))

    const env = {
      ...NO_USER_CONFIG,
      ...(!mayEnterNested && { GIT_EXEC_PATH: createNoOpGit(join(store, 'programs')) }),
      PATH: process.env.PATH,
      GIT_DIR: store,
      GIT_WORK_TREE: root,
    }
    this.git = new Git({ cwd: root, env, run, signal })
    this.#options = options
    this.#checkout = checkout
    this.#disk = new Disk(root)
    this.#ignored = new IgnoredFiles(this.#disk)
    this.#excluded = excluded.map(encodeBytes)
    this.#hasSubmodules = existsSync(join(root, '.gitmodules'))
  }

  /** Takes the first snapshot, which also has those of the ignored files that are small enough to copy. */
  async start(): Promise<string> {
    const listing = await this.git.run(['ls-files', '-v', '-z', '--cached', '--others', '--exclude-standard'])
    const untracked = listing.match(/(?<=(?:^|\0)\? )[^\0]*/g) ?? []
    this.uncopied = new Set(this.#tooMuchToCopy(untracked))
    this.#skipped = listing.match(/(?<=(?:^|\0)[Ss] )[^\0]*/g) ?? []
    await this.#updateIndex(listing.match(/(?<=(?:^|\0)[a-z] )[^\0]*/g) ?? [], '--no-assume-unchanged')
    await this.#addAll()
    const [roots, staged] = await Promise.all([this.#untracked(), this.git.run(['ls-files', '-z', '--stage'])])
    const repositories = staged.match(new RegExp(`(?<=(?:^|\0)${SUBMODULE} \\w+ \\d\t)[^\0]*`, 'g')) ?? []
    const copied = await this.#ignored.survey(this.#withoutExcluded(roots), repositories)
    for (const path of copied) this.uncopied.delete(path)
    // The jail hides some of them from git.
    await this.#updateIndex(copied, '--add', '--remove')
    this.#first = this.#latest = await this.#writeTree()
    return this.#first
  }

  /** Returns the tree that is on disk, and how it differs from the last one that was taken or restored. */
  async snapshot({ isBeforeTrial = false } = {}): Promise<{ tree: string; changes: Change[] }> {
    await this.#options.reclaimFiles()
    if (isBeforeTrial) this.#ignored.startComparing()
    await this.#addAll()
    let tree = await this.#writeTree()
    let changes = await changesBetween(this.git, this.#latest, tree)
    if (changes.some(({ path }) => /(^|\/)\.gitignore$/.test(path) || this.#ignored.watches(path))) {
      await this.#followNewRules(tree)
      tree = await this.#writeTree()
      changes = await changesBetween(this.git, this.#latest, tree)
    }
    this.#latest = tree
    return { tree, changes }
  }

  requireRoom(): void {
    if (isFull(this.#checkout.root))
      throw new Failure('error', 'No fix is made in a checkout with no room, since its files could be cut short.')
  }

  /** Nothing may have been written since the last snapshot. */
  async restore(wanted: string): Promise<void> {
    const changes = (await changesBetween(this.git, wanted, this.#latest)).filter(({ status }) => status === 'modified')
    // No filter runs here, so git would write an LFS file's pointer in its place.
    const filtered = await filteredAmong(
      this.git,
      wanted,
      changes.map(({ path }) => path),
    )
    const tree = await editTree(
      this.git,
      { tree: wanted },
      changes.filter(({ path }) => filtered.has(path)).map(entryAfter),
    )
    if (tree !== this.#latest) await this.#options.beforeRestore?.(tree)
    if (tree !== this.#latest) await this.git.run(['read-tree', '--reset', '-u', tree])
    this.#latest = tree
  }

  /**
   * Runs `work` on `tree`, with the ignored files as they were at the start, as far as that can be had.
   * If it passes, the ignored files that it has made stay in place of those that were set aside.
   */
  async withOnly<T extends { passed: boolean }>(
    tree: string,
    editsSince: number,
    work: (surroundings: Surroundings) => Promise<T>,
  ): Promise<T> {
    await this.restore(tree)
    const [untracked, sinceStart] = await Promise.all([this.#untracked(), changesBetween(this.git, this.#first, tree)])
    const recorded = sinceStart.flatMap(({ status, path }) => (status === 'added' ? path : []))
    const { added, edited } = await this.#ignored.compare(untracked, recorded, this.#excluded, editsSince)

    const shelf = new Shelf(dirname(this.#checkout.index))
    const { stuck, putBack } = this.#disk.setAside(added, shelf)
    let unstage: (() => void) | undefined
    let outcome: T | undefined
    try {
      unstage = await this.#stage(sinceStart, shelf)
      outcome = await work({ setAside: added.map(decodeBytes), edited: [...edited, ...stuck].map(decodeBytes) })
      return outcome
    } finally {
      unstage?.()
      putBack({ replaces: !outcome?.passed })
      shelf.remove()
    }
  }

  /** Gives the checkout the index of the start with `changes` staged, for a `verify` that asks git for its files. */
  async #stage(changes: Change[], shelf: Shelf): Promise<(() => void) | undefined> {
    const { index, objects } = this.#checkout
    const atStart = join(this.#options.store, INDEX_AT_START)
    if (!existsSync(index) || !existsSync(atStart)) return undefined
    const unstage = shelf.take(index)
    try {
      cpSync(atStart, index, { preserveTimestamps: true })
      await this.git.attempt(
        ['-c', 'core.splitIndex=false', 'update-index', '--add', '--remove', '--replace', '-z', '--stdin'],
        {
          env: { GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: objects },
          input: changes.map(({ path }) => `${path}\0`).join(''),
        },
      )
    } catch (error) {
      // Otherwise a full disk or a cancellation would cost the checkout its index.
      unstage()
      throw error
    }
    return unstage
  }

  /** A changed `.gitignore` brings in no file that was there at the start, and takes out new ones that it now hides. */
  async #followNewRules(tree: string): Promise<void> {
    const ignored = new Set(
      splitOnNul(await this.git.run(['ls-files', '-z', '--cached', '--ignored', '--exclude-standard'])),
    )
    const added = (await changesBetween(this.git, this.#first, tree)).filter(({ status }) => status === 'added')
    const dropped = added.map(({ path }) => path).filter((path) => ignored.has(path) || this.#ignored.watches(path))
    await this.#updateIndex(dropped, '--force-remove')
  }

  async #addAll(): Promise<void> {
    // Git does not look at a file with the skip-worktree bit.
    const { present = [], absent = [] } = Object.groupBy(this.#skipped, (path) =>
      this.#disk.stat(path) ? 'present' : 'absent',
    )
    this.#skipped = absent
    await this.#updateIndex(present, '--no-skip-worktree')

    const stderr = await (this.uncopied.size > 0 ? this.#addAllButUncopied() : this.#add(['--all']))
    // Git says nothing of an edit inside a submodule, which `verify` would see and the patch would lack.
    const rest = this.#hasSubmodules ? await this.git.run(['diff-files', '-z', '--ignore-submodules=untracked']) : ''
    this.addErrors = new Set([
      ...stderr.split('\n').filter((line) => line.startsWith('error: ')),
      ...[...rest.matchAll(/:160000 [^\0]*\0([^\0]*)\0/g)].map(
        ([, path = '']) => `files inside the submodule ${decodeBytes(path)} were changed`,
      ),
    ])
  }

  /** Git compares each file with each pathspec, so thousands of those are no way to leave files out, or to name new ones. */
  async #addAllButUncopied(): Promise<string> {
    const stderr = await this.#add(['--update'])
    const untracked = splitOnNul(await this.git.run(['ls-files', '-z', '--others', '--exclude-standard']))
    const { plain = [], others = [] } = Object.groupBy(
      untracked.filter((path) => !this.uncopied.has(path)),
      (path) => (this.#disk.readableSize(path) === undefined ? 'others' : 'plain'),
    )
    await this.#updateIndex(plain, '--add', '--remove', '--replace')
    if (others.length === 0) return stderr
    const pathspecs = others.map((path) => `:(literal)${path}\0`).join('')
    return `${stderr}\n${await this.#add(['--pathspec-from-file=-', '--pathspec-file-nul'], pathspecs)}`
  }

  /** Returns what git says of the files that it can't add. */
  async #add(flags: string[], input?: string): Promise<string> {
    const { exitCode, stderr } = await this.git.attempt(['add', ...flags, '--sparse', '--ignore-errors'], { input })
    // A full disk would otherwise pass for a fault of the file's own.
    if (exitCode > 1 || isOutOfSpace(stderr)) throw new Error(`git add failed: ${stderr}`)
    return stderr
  }

  #tooMuchToCopy(files: string[]): string[] {
    const sizeOf = (file: string) => this.#disk.readableSize(file) ?? 0
    if (this.#options.keepsUntracked) return files.filter((file) => sizeOf(file) > MAX_UNTRACKED_BYTES)
    if (files.length > MAX_UNTRACKED_FILES) return files
    return files.reduce((bytes, file) => bytes + sizeOf(file), 0) > MAX_UNTRACKED_BYTES ? files : []
  }

  /** All that is not in the index, ignored or not. A folder with nothing of the index in it is one path. */
  async #untracked(): Promise<string[]> {
    const listing = await this.git.run(['ls-files', '-z', '--others', '--directory'])
    return splitOnNul(listing).map((path) => path.replace(/\/$/, ''))
  }

  /** Takes a path apart where it holds an excluded folder. */
  #withoutExcluded(paths: string[]): string[] {
    return paths.flatMap((path) => {
      if (TOOL_CACHE.test(path) || this.#excluded.some((folder) => `${path}/`.startsWith(`${folder}/`))) return []
      if (!this.#excluded.some((folder) => folder.startsWith(`${path}/`))) return path
      return this.#withoutExcluded(this.#disk.list(path).map(({ name }) => `${path}/${name}`))
    })
  }

  async #updateIndex(paths: string[], ...flags: string[]): Promise<void> {
    if (paths.length > 0)
      await this.git.run(['update-index', ...flags, '-z', '--stdin'], { input: `${paths.join('\0')}\0` })
  }

  #writeTree(): Promise<string> {
    return this.git.run(['write-tree', '--missing-ok'])
  }
}

function borrowFrom({ objects, index, exclude }: Checkout, store: string): void {
  writeFileSync(join(store, 'objects/info/alternates'), `${objects}\n`)
  const shared = listFolder(dirname(index)).filter(({ name }) => name.startsWith('sharedindex.'))
  // The copy keeps the index's timestamp. Git compares files with it to notice edits made right after the checkout.
  for (const { path, name } of [
    { path: index, name: 'index' },
    { path: index, name: INDEX_AT_START },
    { path: exclude, name: 'info/exclude' },
    ...shared,
  ])
    if (existsSync(path)) cpSync(path, join(store, name), { preserveTimestamps: true })
}

/** A folder whose `git` does nothing. The commands used here are all built in, and start no other. */
function createNoOpGit(folder: string): string {
  mkdirSync(folder)
  writeFileSync(join(folder, 'git'), '#!/bin/sh\n', { mode: 0o755 })
  return folder
}
