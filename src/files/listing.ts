import { type Dirent, opendirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

export type Entry = Dirent & { path: string }

/** The first `limit` entries of a folder, or nothing if it is missing or closed to this user. */
export function listFolder(folder: string, limit = Number.POSITIVE_INFINITY): Entry[] {
  try {
    const listing = opendirSync(folder, { bufferSize: 256 })
    try {
      const entries: Entry[] = []
      for (let entry = listing.readSync(); entry && entries.length < limit; entry = listing.readSync())
        entries.push(Object.assign(entry, { path: join(folder, entry.name) }))
      return entries
    } finally {
      listing.closeSync()
    }
  } catch {
    return []
  }
}

/** A regular file's text, or else an empty string. */
export function readIfFile(path: string): string {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : ''
  } catch {
    return ''
  }
}

/** False too for a path that is closed to this user. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}
