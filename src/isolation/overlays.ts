import { lstatSync, mkdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { listFolder } from '../files/listing.ts'
import { isInside } from '../files/paths.ts'
import { outputOf } from '../process/command.ts'
import { shortHash } from '../text/hash.ts'

/** Where tools keep what they can fetch or build again, and the empty folders that Codex's sandbox mounts on. */
const NOT_WORTH_LISTING =
  /cache|^(\.(npm|yarn|pnpm-store|bun|m2|gradle|ivy2|sbt|cargo|rustup|nuget|dotnet|gem|pki|java|git|agents|aws|codex)|go|\.local\/(share|state)|\.config\/(go|chromium))($|\/)/i
/** What Codex's sandbox makes in /tmp for itself. */
const SANDBOX_LEFTOVER = /^(\.(git|agents|aws|codex)$|codex-(bwrap|daemon)-)/

/** One set of writes to the overlaid folders. Commands that share a layer see each other's writes, and no others. */
export class Layer {
  readonly folder: string

  constructor(folder: string, overlaid: string[]) {
    this.folder = folder
    for (const path of overlaid)
      for (const part of [this.upper(path), this.work(path)]) mkdirSync(part, { recursive: true })
  }

  /** Holds what was written to `path`. */
  upper(path: string): string {
    return join(this.folder, shortHash(8, path), 'upper')
  }

  /** The kernel's own working space. */
  work(path: string): string {
    return join(this.folder, shortHash(8, path), 'work')
  }

  /** What was written to an overlay in `home` outside the usual caches, to three levels. */
  listWrites(path: string, home: string, mountPoints: string[]): string[] {
    const upper = this.upper(path)
    const list = (folder: string, depth: number): string[] =>
      listFolder(folder, 100).flatMap((entry) => {
        const name = relative(home, join(path, relative(upper, entry.path)))
        if (NOT_WORTH_LISTING.test(name) || mountPoints.includes(join(home, name))) return []
        return entry.isDirectory() && depth < 3 ? list(entry.path, depth + 1) : [`~/${name}`]
      })
    return list(upper, 1)
  }

  /**
   * Moves what was written to `path` into the real folder, for later steps to read.
   * Nothing is added to `programFolders`. Returns what is not applied: changes to programs, deletions and links.
   */
  async keepWrites(path: string, programFolders: string[], upper = this.upper(path)): Promise<string[]> {
    const refused: string[] = []
    const moved: string[] = []
    for (const entry of listFolder(upper)) {
      if (SANDBOX_LEFTOVER.test(entry.name)) continue
      const target = join(path, entry.name)
      const existing = lstatSync(target, { throwIfNoEntry: false })
      if (entry.isDirectory() && existing?.isDirectory())
        refused.push(...(await this.keepWrites(target, programFolders, entry.path)))
      else if (programFolders.some((folder) => isInside(target, folder))) continue
      else if (entry.isDirectory() && !existing) moved.push(entry.path)
      else if (entry.isFile() && (!existing || (existing.isFile() && !isProgram(target, existing.mode))))
        moved.push(entry.path)
      // A deletion is a character device in the layer. A socket is of no use to anyone.
      else if (!entry.isSocket()) refused.push(target)
    }
    // Unlike `rename`, `mv` can cross file systems.
    while (moved.length > 0) await outputOf({ argv: ['/bin/mv', '-f', '--', ...moved.splice(0, 500), path], env: {} })
    return refused
  }
}

function isProgram(path: string, mode: number): boolean {
  return (mode & 0o111) !== 0 || /\.(\w*sh|py|[cm]?js|rb|pl|ps1|env)$/.test(path)
}
