import { chmodSync, lchownSync, lstatSync, type Stats } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { listFolder } from '../files/listing.ts'
import { pathAndParents } from '../files/paths.ts'

const ROOT = 0
/** All may add entries, and each may rename or remove only their own, as in /tmp. */
const SHARED_FOLDER = 0o1777
const SET_ID = 0o6000

/**
 * Folders that root makes an account's own for the length of the step. Links are never followed, which is safe only
 * while none of the borrower's processes is running.
 */
export class Loan {
  readonly #folders: string[]
  readonly #borrower: number
  readonly #pinned: Set<string>
  readonly #abovePinned: Set<string>
  /** Of the paths that were not root's. */
  readonly #owners = new Map<string, number>()
  readonly #modes = new Map<string, number>()

  /** The borrower can neither change the `pinned` paths, nor move them or a folder that holds them. */
  constructor(folders: string[], borrower: number, pinned: string[] = []) {
    this.#folders = folders
    this.#borrower = borrower
    this.#pinned = new Set(pinned)
    this.#abovePinned = new Set(pinned.flatMap((path) => pathAndParents(path).slice(1)))
  }

  /** Call it again for the files that root has made since. */
  lend(): Promise<void> {
    return this.#walk((path, stats) => {
      const { uid, mode } = stats
      // What lies in a folder of root's is root's own work.
      if (uid === this.#borrower) return uid !== ROOT
      if (this.#pinned.has(path)) return false
      if (this.#abovePinned.has(path)) {
        if (!this.#modes.has(path)) this.#modes.set(path, mode)
        chmodSync(path, mode | SHARED_FOLDER)
        return true
      }
      // A new owner would clear these bits, and would own a hard-linked file at its other paths too.
      if (stats.isFile() && (mode & SET_ID || (stats.nlink > 1 && this.#borrower !== ROOT))) return false
      if (uid !== ROOT) this.#owners.set(path, uid)
      return changeOwner(path, this.#borrower)
    })
  }

  /** Each path gets its owner back, and new ones become root's. */
  async takeBack(): Promise<void> {
    for (const [path, mode] of this.#modes) chmodSync(path, mode)
    await this.#walk((path, { uid }) => {
      const owner = this.#owners.get(path) ?? ROOT
      if (uid === this.#borrower && uid !== owner) changeOwner(path, owner)
      return this.#borrower !== ROOT || owner !== ROOT
    })
  }

  /** `visit` says whether to enter a folder. */
  async #walk(visit: (path: string, stats: Stats) => boolean): Promise<void> {
    const pending = [...this.#folders]
    for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
      const stats = lstatSync(path, { throwIfNoEntry: false })
      if (!stats || !visit(path, stats) || !stats.isDirectory()) continue
      for (const entry of listFolder(path)) pending.push(entry.path)
      // A large tree must not hold up a cancellation.
      await setImmediate()
    }
  }
}

/** Not on a read-only mount, or for a root with no capabilities. The probe then says that Codex can't write. */
function changeOwner(path: string, uid: number): boolean {
  try {
    lchownSync(path, uid, -1)
    return true
  } catch {
    return false
  }
}
