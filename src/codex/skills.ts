import { join } from 'node:path'
import { isFolder, listFolder } from '../files/listing.ts'
import { realPath } from '../files/paths.ts'
import { configFlags, toToml } from './config.ts'

/** Deeper than Codex looks. */
const MAX_DEPTH = 8

/** The flags that switch off these `SKILL.md` files. A `$name` anywhere in the prompt would make Codex load one. */
export function withoutSkills(files: string[]): string[] {
  return configFlags(files.length > 0 && `skills.config=${toToml(files.map((path) => ({ path, enabled: false })))}`)
}

/** The skills that Codex would find in these folders of a checkout, behind links too. */
export function skillsIn(folders: string[]): string[] {
  const visited = new Set<string>()
  function search(folder: string, depth: number): string[] {
    if (depth > MAX_DEPTH || visited.has(realPath(folder))) return []
    visited.add(realPath(folder))
    return listFolder(folder).flatMap(({ name, path }) =>
      isFolder(path) ? search(path, depth + 1) : name.toUpperCase() === 'SKILL.MD' ? realPath(path) : [],
    )
  }
  return folders.flatMap((folder) => ['.agents', '.codex'].flatMap((name) => search(join(folder, name, 'skills'), 0)))
}
