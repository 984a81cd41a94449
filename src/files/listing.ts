import { type Dirent, readdirSync } from 'node:fs'
import { join } from 'node:path'

export type Entry = Dirent & { path: string }

/** What is in a folder, or nothing if it is missing or closed to this user. */
export function listFolder(folder: string): Entry[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).map((entry) =>
      Object.assign(entry, { path: join(folder, entry.name) }),
    )
  } catch {
    return []
  }
}
