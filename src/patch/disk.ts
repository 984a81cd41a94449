import { accessSync, constants, type Dirent, lstatSync, readdirSync, type Stats } from 'node:fs'
import { parentFolders } from '../git/git.ts'
import type { Shelf } from './shelf.ts'

/** The files of a checkout, by paths as git gives them: raw bytes as latin1 strings. No link is ever followed. */
export class Disk {
  readonly #root: string

  constructor(root: string) {
    this.#root = Buffer.from(`${root}/`).toString('latin1')
  }

  stat(path: string): Stats | undefined {
    try {
      return lstatSync(this.#locate(path), { throwIfNoEntry: false })
    } catch {
      return undefined
    }
  }

  /** Nothing for what git could not copy, such as a socket or another user's file. */
  readableSize(path: string): number | undefined {
    const stats = this.stat(path)
    try {
      if (stats?.isFile()) accessSync(this.#locate(path), constants.R_OK)
      return stats?.isFile() || stats?.isSymbolicLink() ? stats.size : undefined
    } catch {
      return undefined
    }
  }

  list(folder: string): Dirent[] {
    try {
      return readdirSync(this.#locate(folder), { encoding: 'latin1', withFileTypes: true })
    } catch {
      return []
    }
  }

  /** Moves `paths` to `shelf` until `putBack` is called. Those that can't be moved are `stuck`. */
  setAside(paths: string[], shelf: Shelf): { stuck: string[]; putBack: (options: { replaces: boolean }) => void } {
    const taken = new Map<string, () => void>()
    const stuck: string[] = []
    for (const path of paths) {
      try {
        taken.set(path, shelf.take(this.#locate(path)))
      } catch {
        if (this.stat(path)) stuck.push(path)
      }
    }
    const putBack = ({ replaces }: { replaces: boolean }) => {
      for (const [path, giveBack] of taken) {
        // This runs outside the jail, and code in the jail may have turned a folder into a link since.
        const isInside = parentFolders(path).every((folder) => this.stat(folder.slice(0, -1))?.isDirectory())
        if (isInside && (replaces || !this.stat(path))) giveBack()
      }
    }
    return { stuck, putBack }
  }

  #locate(path: string): Buffer {
    return Buffer.from(this.#root + path, 'latin1')
  }
}
