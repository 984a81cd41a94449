import { lstatSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Holds files for a while, in git's folder: no tool looks there, and unlike RUNNER_TEMP in a container job it is on
 * the checkout's own mount. This runs outside the jail, and code in the jail can reach that folder.
 */
export class Shelf {
  readonly #folder: string
  #count = 0

  constructor(gitFolder: string) {
    this.#folder = mkdtempSync(join(gitFolder, 'codex-exec-shelf-'))
  }

  /** Takes a file or folder, and returns how to put it back over whatever is there by then. */
  take(path: string | Buffer): () => void {
    const place = join(this.#folder, String(this.#count++))
    renameSync(path, place)
    return () => {
      const statOf = (path: string) => lstatSync(path, { throwIfNoEntry: false })
      if (!statOf(this.#folder)?.isDirectory() || !statOf(place)) return
      rmSync(path, { recursive: true, force: true })
      renameSync(place, path)
    }
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true })
  }
}
