import { statSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import { isInside, realPath } from '../files/paths.ts'
import { platform } from './platform.ts'

export function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter(isAbsolute)
}

/** PATH without the workspace's folders, such as node_modules/.bin, where an agent in this step or an earlier one can write. */
export function trustedPath(): string[] {
  const workspace = realPath(process.env.GITHUB_WORKSPACE || process.cwd())
  const isWork = (path: string) => dirname(workspace) !== workspace && isInside(workspace, path)
  return pathFolders().filter((folder) => !isWork(folder) && !isWork(realPath(folder)))
}

export function findProgram(name: string): string | undefined {
  return trustedPath()
    .flatMap((folder) => platform.executableSuffixes.map((suffix) => join(folder, name + suffix)))
    .find(isFile)
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}
