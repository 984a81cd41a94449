import {
  accessSync,
  constants,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  type Stats,
} from 'node:fs'
import { join } from 'node:path'
import { parentFolders } from '../git/git.ts'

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

  /** Moves `paths` into `shelf` until `putBack` is called. Those that can't be moved are `stuck`. */
  setAside(paths: string[], shelf: string): { stuck: string[]; putBack: () => void } {
    mkdirSync(shelf, { recursive: true })
    const moved: [path: string, place: string][] = []
    const stuck: string[] = []
    for (const [index, path] of paths.entries()) {
      try {
        renameSync(this.#locate(path), join(shelf, String(index)))
        moved.push([path, join(shelf, String(index))])
      } catch {
        if (this.stat(path)) stuck.push(path)
      }
    }
    const putBack = () => {
      for (const [path, place] of moved) {
        // This runs outside the jail, and code in the jail may have turned a folder into a link since.
        if (!parentFolders(path).every((folder) => this.stat(folder.slice(0, -1))?.isDirectory())) continue
        rmSync(this.#locate(path), { recursive: true, force: true })
        renameSync(place, this.#locate(path))
      }
    }
    return { stuck, putBack }
  }

  #locate(path: string): Buffer {
    return Buffer.from(this.#root + path, 'latin1')
  }
}
