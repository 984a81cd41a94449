import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Runner } from '../actions/job.ts'
import { isInside, isInsideAny, pathAndParents, realPath } from '../files/paths.ts'
import { pathFolders } from '../process/programs.ts'
import { findMaskedPaths } from './masked-paths.ts'
import type { Mount } from './mounts.ts'
import type { Repositories } from './repositories.ts'

/** Root needs another id inside, or Codex's own sandbox can't nest there. That id maps to the real root. */
export const ROOT_UID_IN_JAIL = 61_000

export interface Layout {
  runner: Runner
  /** Holds the replacements for masked files. */
  scratch: string
  repositories: Repositories
  /** The workspace and the other folders that the agent is meant to change. */
  workFolders: string[]
  isReadOnly: boolean
  userHome: string | undefined
  isRoot: boolean
}

/** The file system that the jail shows: all read-only, but for what is listed here. */
export function jailMounts({
  runner,
  scratch,
  repositories,
  workFolders,
  isReadOnly,
  userHome,
  isRoot,
}: Layout): Mount[] {
  let written = 0
  function replacement(text: string): string {
    const file = join(scratch, `stand-in-${written++}`)
    writeFileSync(file, text, { mode: 0o644 })
    return file
  }
  const workMount = (path: string): Mount => ({ kind: isReadOnly ? 'read-only' : 'writable', path })
  const readOnly = (path: string): Mount => ({ kind: 'read-only', path })
  const mask = (path: string, replacement?: string): Mount => ({ kind: 'mask', path, replacement })
  const isWork = (path: string) => isInsideAny(workFolders, path)
  const isWritable = (path: string) => isInside('/tmp', path) || isWork(path)
  const home = realPath(userHome ?? homedir())
  const masked = findMaskedPaths(runner)
  const blank = replacement('')

  // Programs that later steps run. They are read-only already, unless the runner itself lives in /tmp or an added folder.
  const isExposed = (path: string) => isWritable(path) && !isInside(runner.workspace, path) && path !== '/tmp'
  const actions = pathAndParents(runner.actionFolder).filter((folder) => folder.endsWith('/_actions'))
  const programs = [...pathFolders().map(realPath), process.execPath, ...actions].filter(isExposed)

  return [
    readOnly('/'),
    ...(home !== '/' && existsSync(home) ? [{ kind: 'overlay', path: home } as const] : []),
    ...programs.map((path): Mount => (existsSync(path) ? readOnly(path) : { kind: 'tmpfs', path })),
    ...[runner.temp, runner.toolCache].map(readOnly),
    { kind: 'writable', path: '/tmp' },
    ...workFolders.map(workMount),
    ...repositories.gitFolders.filter(isWork).map(workMount),
    // The action loads more of its own code after the agent has run, also when it is `uses: ./`.
    ...[runner.actionFolder, scratch].map(readOnly),
    ...repositories.protectedGitPaths
      .filter((path) => existsSync(path))
      .map(realPath)
      .filter(isWritable)
      .map(readOnly),
    { kind: 'dev', path: '/dev' },
    { kind: 'proc', path: '/proc' },
    // Services listen in /run. Only the resolver's settings are needed from there.
    ...[...new Set(['/run', realPath('/var/run')])].map((path): Mount => ({ kind: 'tmpfs', path })),
    ...[realPath('/etc/resolv.conf')].filter((path) => isInside('/run', path)).map(readOnly),
    ...(isRoot ? [mask('/etc/passwd', replacement(passwdWithRootInside(home)))] : []),
    ...[...repositories.sanitisedConfigs].map(([path, text]) => mask(realPath(path), replacement(text))),
    ...masked.files.map((path) => mask(path, blank)),
    ...masked.folders.map((path) => mask(path)),
  ]
}

/** Git, ssh and Node all fail for an id with no name. */
function passwdWithRootInside(home: string): string {
  return `root:x:${ROOT_UID_IN_JAIL}:${ROOT_UID_IN_JAIL}::${home}:/bin/bash\n${readFileSync('/etc/passwd', 'utf8')}`
}
