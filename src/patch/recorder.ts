import type { Checkout } from '../git/checkout.ts'
import { decodeBytes, type Git, parentFolders } from '../git/git.ts'
import {
  ABSENT,
  type Change,
  changesBetween,
  type Entry,
  entryAfter,
  entryBefore,
  isFile,
  isSame,
} from '../git/objects.ts'
import { editTree, filteredAmong } from '../git/trees.ts'
import { isLockFile, looksLikeByProduct } from './by-products.ts'
import { moveEdit, replaceSameLines } from './hunks.ts'
import { WorkTree, type WorkTreeOptions } from './work-tree.ts'

export interface Patch {
  /** The checked-out commit's tree with the changes made. */
  tree: string
  changes: Change[]
  /** Files that an earlier step changed too. Only Codex's lines are carried. */
  split: string[]
  /** Files where the two changed the same lines. They are not carried. */
  entangled: string[]
  /** Files that `verify` wrote because of the fix. */
  generated: string[]
  /** What Codex wrote that is not carried, and the tracked files that only others changed. */
  leftOut: string[]
  /** Ignored paths that Codex changed, and that `verify` saw so. */
  ignoredEdits: string[]
  /** What Codex left that git can't add. */
  unrecorded: string[]
}

/** One run of `verify` on the fix. */
export interface Trial<T> {
  result: T
  passed: boolean
  /** The new ignored files that it ran without. */
  setAside: string[]
  /** The tree that it left, and what it wrote to get there. */
  tree: string
  changes: Change[]
}

const byPath = (changes: Change[]) => new Map(changes.map((change) => [change.path, change]))

/**
 * Tells the fix from all else that changes in a checkout. It keeps the tree that the job should have: the one that
 * earlier steps left, with Codex's edits and what `verify` writes because of them.
 */
export class Recorder {
  readonly git: Git
  readonly head: string
  readonly #workTree: WorkTree
  readonly #start: string
  readonly #byEarlierSteps: Map<string, Change>
  /** What `verify` wrote when there was no fix, folders included. */
  #byProducts = new Map<string, Change>()
  #hasVerify = false
  #fixed: string
  /** `#fixed` before anything of `verify`'s was taken in. */
  #byCodex: string
  #generated: Entry[] = []
  /** Files of Codex's that are not in the fix, each with its content's id. */
  readonly #refused = new Map<string, string>()
  #unrecorded: string[] = []
  #patch: Omit<Patch, 'ignoredEdits'> | undefined
  /** When the first turn since the last trial began. */
  #turnStartedAt = Number.POSITIVE_INFINITY
  readonly #ignoredEdits = new Set<string>()

  private constructor(workTree: WorkTree, head: string, start: string, earlier: Change[]) {
    this.git = workTree.git
    this.head = head
    this.#workTree = workTree
    this.#start = this.#fixed = this.#byCodex = start
    this.#byEarlierSteps = byPath(earlier)
  }

  static async start(checkout: Checkout, options: WorkTreeOptions): Promise<Recorder> {
    const workTree = new WorkTree(checkout, options)
    workTree.requireRoom()
    const start = await workTree.start()
    return new Recorder(workTree, checkout.head, start, await changesBetween(workTree.git, checkout.head, start))
  }

  /** Notes what `verify` has written with no fix in place. The first turn starts without it. */
  async recordBaseline(): Promise<void> {
    this.#hasVerify = true
    const { tree } = await this.#workTree.snapshot()
    this.#byProducts = byPath(await changesBetween(this.git, this.#start, tree, { withFolders: true }))
  }

  /** Takes what `turn` writes into the fix, also if it throws. Returns whether it wrote anything. */
  async recordTurn(turn: () => Promise<void>): Promise<boolean> {
    await this.#workTree.restore(this.#fixed)
    const knownErrors = this.#workTree.addErrors
    this.#turnStartedAt = Math.min(this.#turnStartedAt, Date.now() + 1)
    const [outcome] = await Promise.allSettled([turn()])

    const { changes } = await this.#workTree.snapshot({ isBeforeTrial: this.#hasVerify })
    const errors = this.#workTree.addErrors
    const fresh = [...errors].filter((line) => !knownErrors.has(line))
    this.#unrecorded = [...this.#unrecorded.filter((line) => errors.has(line)), ...fresh]
    const deleted = new Set(changes.flatMap(({ status, oldId }) => (status === 'deleted' ? oldId : [])))
    const edits = changes.flatMap((change) => this.#codexsEdit(change, deleted) ?? [])
    this.#fixed = this.#byCodex = await editTree(this.git, { tree: this.#fixed }, edits)
    this.#generated = []
    this.#patch = undefined
    if (outcome.status === 'rejected') throw outcome.reason
    this.#workTree.requireRoom()
    return changes.length > 0 || fresh.length > 0
  }

  /** Runs `verify` on the fix and what earlier steps set up, with nothing else in its way. */
  trial<T extends { exitCode: number | undefined }>(verify: () => Promise<T>): Promise<Trial<T>> {
    return this.#workTree.withOnly(this.#fixed, this.#turnStartedAt, async ({ setAside, edited }) => {
      this.#turnStartedAt = Number.POSITIVE_INFINITY
      for (const path of edited) this.#ignoredEdits.add(path)
      const result = await verify()
      const written = await this.#workTree.snapshot()
      return { result, passed: result.exitCode === 0, setAside, ...written }
    })
  }

  /** Those of `verify`'s changes that can be due to the fix, as far as one run tells. */
  async causedByFix(changes: Change[]): Promise<Entry[]> {
    if (changes.length === 0 || this.#fixed === this.#start) return []
    const fix = byPath(await changesBetween(this.git, this.#start, this.#fixed))
    const filtered = await filteredAmong(
      this.git,
      this.#fixed,
      changes.map(({ path }) => path),
    )
    const entries: Entry[] = []
    for (const change of changes.filter(({ path }) => !filtered.has(path))) {
      const entry = await this.#verifysEdit(change)
      const atStart = entryBefore(fix.get(change.path) ?? change)
      // A `git stash` or a clean-up in `verify` must not undo the fix.
      if (!entry || isSame(entry, atStart) || isSame(entry, entryBefore(change))) continue
      if (await this.#withoutEarlierStep(entry)) entries.push(entry)
    }
    return entries
  }

  /** Of files that `verify` writes differently each time, those that Codex changed only by running it, as they were. */
  async beforeCodexRan(paths: string[]): Promise<Entry[]> {
    const wanted = new Set(paths)
    const entries: Entry[] = []
    for (const change of await changesBetween(this.git, this.#start, this.#byCodex)) {
      const baseline = this.#byProducts.get(change.path)
      if (!wanted.has(change.path) || change.status !== 'modified' || baseline?.status !== 'modified') continue
      if (await replaceSameLines(this.git, change.oldId, change.newId, baseline.newId))
        entries.push(entryBefore(change))
    }
    return entries
  }

  /** Makes the fix Codex's edits, with these files of `verify`'s and without those that are `undone`. */
  async includeGenerated(generated: Entry[], undone: Entry[]): Promise<void> {
    const tree = await editTree(this.git, { tree: this.#byCodex }, [...generated, ...undone])
    if (tree !== this.#fixed) this.#patch = undefined
    this.#generated = generated
    this.#fixed = tree
  }

  async patch(): Promise<Patch> {
    this.#patch ??= await this.#makePatch()
    return { ...this.#patch, ignoredEdits: [...this.#ignoredEdits] }
  }

  async #makePatch(): Promise<Omit<Patch, 'ignoredEdits'>> {
    const edits: Entry[] = []
    const entangled: string[] = []
    const sinceStart = await changesBetween(this.git, this.#start, this.#fixed)
    for (const change of sinceStart) {
      const edit = await this.#withoutEarlierStep(entryAfter(change))
      if (edit) edits.push(edit)
      else entangled.push(change.path)
    }
    const isPlain = this.#byEarlierSteps.size === 0
    const tree = isPlain ? this.#fixed : await editTree(this.git, { commit: this.head }, edits)
    const changes = isPlain ? sinceStart : await changesBetween(this.git, this.head, tree)

    const carried = new Set(changes.map(({ path }) => path))
    const byOthers = [...this.#byEarlierSteps.values(), ...this.#byProducts.values()].flatMap((change) =>
      isFile(entryBefore(change)) && this.#byEarlierSteps.get(change.path)?.status !== 'added' ? change.path : [],
    )
    const names = (paths: Iterable<string>) => [...new Set(paths)].map(decodeBytes)
    return {
      tree,
      changes,
      split: names(edits.flatMap(({ path }) => (this.#byEarlierSteps.has(path) ? path : []))),
      entangled: names(entangled),
      generated: names(this.#generated.map(({ path }) => path)),
      leftOut: names([...this.#refused.keys(), ...byOthers].filter((path) => !carried.has(path))),
      unrecorded: this.#unrecorded,
    }
  }

  /** The tree that earlier steps left, if they changed anything. */
  get treeOfEarlierSteps(): string | undefined {
    return this.#byEarlierSteps.size > 0 ? this.#start : undefined
  }

  /** Untracked files of the start whose edits can't be undone. */
  get uncopiedFiles(): string[] {
    return [...this.#workTree.uncopied].map(decodeBytes)
  }

  /** What Codex wrote that is not in the fix. */
  get refusedFiles(): string[] {
    return [...this.#refused.keys()].map(decodeBytes)
  }

  #codexsEdit(change: Change, deletedIds: Set<string>): Entry | undefined {
    const { path, status } = change
    const entry = entryAfter(change)
    const earlier = this.#byEarlierSteps.get(path)
    // Codex's `git stash` or `git restore` has undone the earlier step, which is no part of a fix.
    if (earlier && isSame(entry, entryBefore(earlier))) return entryAfter(earlier)

    const isSuspect = status === 'added' && !deletedIds.has(entry.id) && this.#isOutputOfTests(entry)
    if (earlier?.status !== 'added' && !isSuspect) {
      this.#refused.delete(path)
      return entry
    }
    this.#refused.set(path, entry.id)
    return undefined
  }

  /** Whether a new file of Codex's comes only of its running the tests. */
  #isOutputOfTests({ path, id }: Entry): boolean {
    const name = decodeBytes(path)
    const isWrittenByVerify =
      this.#byProducts.has(path) || (this.#isByProduct(path) && looksLikeByProduct(name, 'verify'))
    const isLeftover = looksLikeByProduct(name, 'codex')
    // With only one of the two signs, Codex can insist: it writes the same again after it was left out.
    return isWrittenByVerify === isLeftover ? isLeftover : this.#refused.get(path) !== id
  }

  async #verifysEdit(change: Change): Promise<Entry | undefined> {
    const { path, status } = change
    const entry = entryAfter(change)
    const name = decodeBytes(path)
    if (this.#byEarlierSteps.get(path)?.status === 'added') return undefined
    if (status === 'added') return this.#isByProduct(path) || looksLikeByProduct(name, 'verify') ? undefined : entry
    if (looksLikeByProduct(name, 'codex')) return undefined

    const baseline = this.#byProducts.get(path)
    if (!baseline) return entry
    if (isSame(entry, entryAfter(baseline))) return undefined
    // A lock file is right only as a whole.
    if (isLockFile(path)) return entry
    return (await this.#without(baseline, entry)) ?? entry
  }

  /** Whether `verify` makes this file, or its folder, with no fix in place. */
  #isByProduct(path: string): boolean {
    const names = [path, ...parentFolders(path).map((folder) => folder.slice(0, -1))]
    return names.some((name) => this.#byProducts.get(name)?.status === 'added')
  }

  async #withoutEarlierStep(entry: Entry): Promise<Entry | undefined> {
    const earlier = this.#byEarlierSteps.get(entry.path)
    return earlier && entry.mode !== ABSENT ? this.#without(earlier, entry) : entry
  }

  /** `entry`, which came after `change`, as it would be had that not been made. Nothing if the two can't be told apart. */
  async #without(change: Change, entry: Entry): Promise<Entry | undefined> {
    const [before, after] = [entryBefore(change), entryAfter(change)]
    if (![before, after, entry].every(isFile)) return undefined
    const id = await moveEdit(this.git, after.id, entry.id, before.id)
    return id ? { path: entry.path, mode: entry.mode === after.mode ? before.mode : entry.mode, id } : undefined
  }
}
