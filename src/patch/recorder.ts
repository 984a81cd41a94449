import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { listFolder } from '../files/listing.ts'
import { isInside, repositoryPath } from '../files/paths.ts'
import type { Checkout } from '../git/checkout.ts'
import { decodeBytes, Git, NO_USER_CONFIG } from '../git/git.ts'
import { type Change, changesBetween } from '../git/objects.ts'
import { createStore } from '../git/store.ts'
import type { Command, Streams } from '../process/command.ts'
import { IgnoredFiles } from './ignored.ts'

export interface Patch {
  /** The checked-out commit's tree with the changes made. */
  tree: string
  changes: Change[]
  /** Files that an earlier step or `verify` changed too. They are carried whole. */
  shared: string[]
  /** Tracked files that only an earlier step or `verify` changed. */
  leftOut: string[]
  /** What Codex left that git can't add. */
  unrecorded: string[]
}

interface Options {
  /** A folder for the recorder's own repository. */
  store: string
  /** Never recorded. A Codex home inside the repository is one, since it gets sessions written to it. */
  excludedFolders: string[]
  run: (command: Command, streams: Streams) => Promise<number>
  /** Whether git may look inside nested repositories, where it would run programs that the agent put in their config. */
  mayEnterNested: boolean
  signal: AbortSignal
}

/**
 * Tells Codex's changes from all others by snapshots of the work tree around each turn. It works in a repository
 * of its own that borrows the checkout's objects, so the user's index and HEAD, and their config, play no part.
 */
export class Recorder {
  readonly git: Git
  readonly head: string
  readonly #store: string
  readonly #ignored: IgnoredFiles
  readonly #hasSubmodules: boolean
  readonly #byCodex = new Set<string>()
  readonly #byOthers = new Set<string>()
  #first: string | undefined
  #latest: string
  #addErrors = new Set<string>()
  #unrecorded: string[] = []

  constructor(checkout: Checkout, { store, excludedFolders, run, mayEnterNested, signal }: Options) {
    createStore(store, checkout.settings)
    writeFileSync(join(store, 'objects/info/alternates'), `${checkout.objects}\n`)
    // The copy keeps the index's timestamp. Git compares files with it to notice edits made right after the checkout.
    const shared = listFolder(dirname(checkout.index)).filter(({ name }) => name.startsWith('sharedindex.'))
    const copies = [
      { path: checkout.index, name: 'index' },
      { path: checkout.exclude, name: 'info/exclude' },
      ...shared,
    ]
    for (const { path, name } of copies)
      if (existsSync(path)) cpSync(path, join(store, name), { preserveTimestamps: true })

    const { root } = checkout
    const excluded = excludedFolders.filter((path) => isInside(root, path)).map((path) => repositoryPath(root, path))
    appendFileSync(
      join(store, 'info/exclude'),
      excluded.map((path) => `\n/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`).join(''),
    )

    const env = {
      ...NO_USER_CONFIG,
      ...(!mayEnterNested && { GIT_EXEC_PATH: createNoOpGit(join(store, 'programs')) }),
      PATH: process.env.PATH,
      GIT_DIR: store,
      GIT_WORK_TREE: checkout.root,
    }
    this.git = new Git({ cwd: root, env, run, signal })
    this.head = this.#latest = checkout.head
    this.#store = store
    this.#ignored = new IgnoredFiles(this.git, checkout.root)
    this.#hasSubmodules = existsSync(join(checkout.root, '.gitmodules'))
  }

  /** Attributes what has changed since the last snapshot to `author`, and says whether anything has. */
  async snapshot(author: 'codex' | 'others'): Promise<boolean> {
    if (!this.#first) await this.#clearAssumeUnchanged()
    const [addErrors] = await Promise.all([this.#addAll(), author === 'others' && this.#ignored.scan()])
    const fresh = author === 'codex' ? [...addErrors].filter((line) => !this.#addErrors.has(line)) : []
    this.#unrecorded = [...this.#unrecorded.filter((line) => addErrors.has(line)), ...fresh]
    this.#addErrors = addErrors

    const written = await this.#writeTree()
    const rulesChanged = written.changes.some(({ path }) => /(^|\/)\.gitignore$/.test(path))
    if (rulesChanged) await this.#ignored.dropFromIndex(await changesBetween(this.git, this.head, written.tree))
    const { tree, changes } = rulesChanged ? await this.#writeTree() : written
    for (const change of changes) {
      if (author === 'codex' && !this.#ignored.wasIgnoredBefore(change)) this.#byCodex.add(change.path)
      else this.#byOthers.add(change.path)
    }
    this.#first ??= tree
    this.#latest = tree
    return changes.length > 0 || fresh.length > 0
  }

  /** The paths that Codex changed, as they stand in the last snapshot. */
  async patch(): Promise<Patch> {
    const [all, sinceStart] = await Promise.all(
      [this.head, this.#first ?? this.head].map((from) => changesBetween(this.git, from, this.#latest)),
    )
    const stillChanged = new Set(sinceStart?.map(({ path }) => path))
    const isCodexs = ({ path }: Change) => this.#byCodex.has(path) && stillChanged.has(path)
    const { own = [], others = [] } = Object.groupBy(all ?? [], (change) => (isCodexs(change) ? 'own' : 'others'))
    const tree = others.length === 0 ? this.#latest : await this.#treeWith(own)
    return {
      tree,
      changes: others.length === 0 ? own : await changesBetween(this.git, this.head, tree),
      shared: own.filter(({ path }) => this.#byOthers.has(path)).map(({ path }) => decodeBytes(path)),
      leftOut: others.filter(({ status }) => status !== 'added').map(({ path }) => decodeBytes(path)),
      unrecorded: this.#unrecorded,
    }
  }

  /** Git would not look at a file that is marked `assume-unchanged`. */
  async #clearAssumeUnchanged(): Promise<void> {
    const input = (await this.git.run(['ls-files', '-v', '-z'])).match(/(?<=(?:^|\0)[a-z] )[^\0]*\0/g)?.join('')
    if (input) await this.git.run(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { input })
  }

  /** Returns what could not be added. */
  async #addAll(): Promise<Set<string>> {
    const { exitCode, stderr } = await this.git.attempt(['add', '--all', '--sparse', '--ignore-errors'])
    if (exitCode > 1) throw new Error(`git add failed: ${stderr}`)
    // Git says nothing of an edit inside a submodule, which `verify` would see and the patch would lack.
    const rest = this.#hasSubmodules ? await this.git.run(['diff-files', '-z', '--ignore-submodules=untracked']) : ''
    return new Set([
      ...stderr.split('\n').filter((line) => line.startsWith('error: ')),
      ...[...rest.matchAll(/:160000 [^\0]*\0([^\0]*)\0/g)].map(
        ([, path = '']) => `files inside the submodule ${decodeBytes(path)} were changed`,
      ),
    ])
  }

  async #writeTree(): Promise<{ tree: string; changes: Change[] }> {
    const tree = await this.git.run(['write-tree', '--missing-ok'])
    return { tree, changes: await changesBetween(this.git, this.#latest, tree) }
  }

  async #treeWith(changes: Change[]): Promise<string> {
    const env = { GIT_INDEX_FILE: join(this.#store, 'patch-index') }
    await this.git.run(['read-tree', this.head], { env })
    const input = changes.map(({ newMode, newId, path }) => `${newMode} ${newId}\t${path}\0`).join('')
    await this.git.run(['update-index', '-z', '--index-info'], { env, input })
    return this.git.run(['write-tree', '--missing-ok'], { env })
  }
}

/** A folder whose `git` does nothing. The recorder's own commands are all built in, and start no other. */
function createNoOpGit(folder: string): string {
  mkdirSync(folder)
  writeFileSync(join(folder, 'git'), '#!/bin/sh\n', { mode: 0o755 })
  return folder
}
