// The folders outside the workspace where tools expect to write. Those writes succeed, and are thrown away.
import { existsSync, readFileSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import type { Runner } from '../actions/job.ts'
import { isFolder, listFolder } from '../files/listing.ts'
import { isInside, isInsideAny, pathAndParents, realPath } from '../files/paths.ts'
import { type Mount, showEntry } from './mounts.ts'

/** Variables that name a folder which a tool writes to as it works. */
const NAMES_CACHE =
  /cache(?!.*file$)|^(CARGO_(HOME|TARGET_DIR)|RUSTUP_HOME|GOPATH|GRADLE_USER_HOME|NUGET_PACKAGES|PNPM_HOME|COREPACK_HOME|UV_(PYTHON_INSTALL|TOOL)_DIR|XDG_\w+_HOME)$/i

/** A folder with a mount inside it can't have an overlay, so such a home is put together from its entries. */
export function homeMounts(home: string): Mount[] {
  const mountPoints = readFileSync('/proc/self/mounts', 'utf8')
    .split('\n')
    .map((line) => line.split(' ')[1]?.replaceAll('\\040', ' ') ?? '/')
  const holdsMount = (folder: string) => mountPoints.some((path) => path !== folder && isInside(folder, path))
  if (!holdsMount(home)) return [{ kind: 'overlay', path: home }]

  const entries = listFolder(home).map(
    (entry): Mount =>
      entry.isDirectory() && !holdsMount(entry.path) ? { kind: 'overlay', path: entry.path } : showEntry(entry),
  )
  return [{ kind: 'overlay', path: home, startsEmpty: true }, ...entries]
}

/** The caches that variables put outside the `overlaid` folders, as setup-uv does in RUNNER_TEMP. */
export function cacheMounts({ temp, toolCache }: Runner, overlaid: string[], workFolders: string[]): Mount[] {
  const named = Object.entries(process.env).flatMap(([name, value = '']) =>
    NAMES_CACHE.test(name) && isAbsolute(value) && !value.includes(':') ? realPath(value) : [],
  )
  const caches = named.flatMap((path) => {
    if (isInsideAny([...workFolders, toolCache], path) || isInside(path, temp)) return []
    if (!isInside(temp, path)) return isFolder(path) && !isInsideAny(overlaid, path) ? path : []
    // The tool makes its folder on first use, so the nearest one that exists has to take the write.
    const nearest = pathAndParents(path).find((folder) => existsSync(folder)) ?? temp
    return nearest === temp ? path : isFolder(nearest) ? nearest : []
  })
  return [...new Set(caches)]
    .filter((path) => !caches.some((outer) => outer !== path && isInside(outer, path)))
    .map((path) => ({ kind: 'overlay', path, startsEmpty: !existsSync(path) }))
}
