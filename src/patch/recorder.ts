import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { listFolder } from '../runner/listing.ts'
import type { Command } from '../runner/process.ts'
import type { Checkout } from './checkout.ts'
import { type Change, changesBetween, Git, NO_USER_CONFIG, readable } from './git.ts'
import { IgnoredFiles } from './ignored.ts'
import { createStore } from './store.ts'

export interface Patch {
  /** The checked-out commit's tree with the changes made. */
  tree: string
  changes: Change[]
  /** Files that an earlier step or `verify` changed too. They are carried whole. */
  shared: string[]
  /** Tracked files that only they changed. */
  leftOut: string[]
  /** What Codex left that git can't add. */
  unrecorded: string[]
}

interface Options {
  /** A folder for the recorder's own repository. */
  store: string
  /** For a Codex home inside the repository, which gets sessions written to it. */
  ignored: string[]
  confine: (command: Command) => Command
  /** Git runs `git status` in a nested repository, and with it any program that the agent has put in its config. */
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
  #complaints = new Set<string>()
  #unrecorded: string[] = []

  constructor(checkout: Checkout, { store, ignored, confine, mayEnterNested, signal }: Options) {
    createStore(store, checkout.settings)
    writeFileSync(join(store, 'objects/info/alternates'), `${checkout.objects}\n`)
    // Git rereads a file as recent as the index, so a copy with a new time would miss edits made just after checkout.
    const shared = listFolder(dirname(checkout.index)).filter(({ name }) => name.startsWith('sharedindex.'))
    const copies = [
      { path: checkout.index, name: 'index' },
      { path: checkout.exclude, name: 'info/exclude' },
      ...shared,
    ]
    for (const { path, name } of copies)
      if (existsSync(path)) cpSync(path, join(store, name), { preserveTimestamps: true })

    appendFileSync(
      join(store, 'info/exclude'),
      ignored.map((path) => `\n/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`).join(''),
    )

    const repository = {
      ...NO_USER_CONFIG,
      ...(!mayEnterNested && { GIT_EXEC_PATH: withIdleGit(join(store, 'programs')) }),
      PATH: process.env.PATH,
      GIT_DIR: store,
      GIT_WORK_TREE: checkout.root,
    }
    this.git = new Git((argv, env) => confine({ argv, env: { ...repository, ...env }, cwd: checkout.root }), signal)
    this.head = this.#latest = checkout.head
    this.#store = store
    this.#ignored = new IgnoredFiles(this.git, checkout.root)
    this.#hasSubmodules = existsSync(join(checkout.root, '.gitmodules'))
  }

  /** Credits what has changed since the last snapshot, and says whether anything has. */
  async snapshot(author: 'codex' | 'others'): Promise<boolean> {
    if (!this.#first) await this.#forgetAssumptions()
    const [complaints] = await Promise.all([this.#addAll(), author === 'others' && this.#ignored.survey()])
    const fresh = author === 'codex' ? [...complaints].filter((line) => !this.#complaints.has(line)) : []
    this.#unrecorded = [...this.#unrecorded.filter((line) => complaints.has(line)), ...fresh]
    this.#complaints = complaints

    const written = await this.#writeTree()
    const rulesChanged = written.changes.some(({ path }) => /(^|\/)\.gitignore$/.test(path))
    if (rulesChanged) await this.#ignored.dropFromIndex(await changesBetween(this.git, this.head, written.tree))
    const { tree, changes } = rulesChanged ? await this.#writeTree() : written
    for (const change of changes) {
      if (author === 'codex' && !this.#ignored.wasLyingAbout(change)) this.#byCodex.add(change.path)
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
      shared: own.filter(({ path }) => this.#byOthers.has(path)).map(({ path }) => readable(path)),
      leftOut: others.filter(({ status }) => status !== 'added').map(({ path }) => readable(path)),
      unrecorded: this.#unrecorded,
    }
  }

  async write({ tree, changes }: Patch, file: string): Promise<void> {
    writeFileSync(file, '')
    const args = ['diff-tree', '-r', '--patch', '--binary', '--full-index', '--find-renames', this.head, tree]
    await this.git.run(args, { onStdout: (chunk) => appendFileSync(file, chunk) })
    if (!changes.some(({ path }) => path.includes(' /'))) return
    // `git apply` may fail to split a header whose folder ends in a space, unless the names are in quotes.
    const header = /(?<=^|\n)diff --git a\/(.* \/.*) b\/\1\n/g
    writeFileSync(file, readFileSync(file, 'latin1').replace(header, 'diff --git "a/$1" "b/$1"\n'), 'latin1')
  }

  /** Git would not look at a file that is marked `assume-unchanged`. */
  async #forgetAssumptions(): Promise<void> {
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
        ([, path = '']) => `files inside the submodule ${readable(path)} were changed`,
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
function withIdleGit(folder: string): string {
  mkdirSync(folder)
  writeFileSync(join(folder, 'git'), '#!/bin/sh\n', { mode: 0o755 })
  return folder
}
