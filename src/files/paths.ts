import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'

/** True for `folder` itself too. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path)
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route)
}

export function isInsideAny(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => isInside(folder, path))
}

/** `path` and every folder above it, nearest first. */
export function pathAndParents(path: string): string[] {
  const parent = dirname(path)
  return parent === path ? [path] : [path, ...pathAndParents(parent)]
}

/** Follows the links in as much of `path` as exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  const parent = dirname(path)
  return parent === path ? path : join(realPath(parent), basename(path))
}

export function repositoryRoot(path: string): string | undefined {
  return pathAndParents(path).find((folder) => existsSync(join(folder, '.git')))
}

/** A path as git and GitHub write it. */
export function repositoryPath(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, '/')
}
