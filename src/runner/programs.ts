import { statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { platform } from './platform.ts'

export function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter(isAbsolute)
}

const found = new Map<string, string | undefined>()

/** A program's full path. The first answer stands, so the agent can't plant another one earlier on PATH. */
export function findProgram(name: string): string | undefined {
  if (!found.has(name)) {
    const candidates = pathFolders().flatMap((folder) =>
      platform.executableSuffixes.map((suffix) => join(folder, name + suffix)),
    )
    found.set(name, candidates.find(isFile))
  }
  return found.get(name)
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}
