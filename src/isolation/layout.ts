import { existsSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Runner } from '../actions/job.ts'
import { isInside, isInsideAny, pathAndParents, realPath } from '../files/paths.ts'
import { pathFolders } from '../process/programs.ts'
import type { HiddenCredentials } from './credentials/credentials.ts'
import type { Mount } from './mounts.ts'
import type { Repositories } from './repositories.ts'
import { findRunnerSecrets, findSockets, tempMounts } from './runner-files.ts'
import { cacheMounts, homeMounts } from './throwaway.ts'

/** Root needs another id inside, or Codex's own sandbox can't nest there. That id maps to the real root. */
export const ROOT_UID_IN_JAIL = 61_000

export interface Layout {
  runner: Runner
  scratch: string
  /** A folder in `scratch` that the jail does not show. */
  privateFolder: string
  /** The workspace and the other folders that the agent is meant to change. */
  workFolders: string[]
  isReadOnly: boolean
  home: string
  isRoot: boolean
  repositories: Repositories
  credentials: HiddenCredentials
  /** Code that runs later with more rights than the agent's commands have. */
  trustedCode: string[]
  hostEntries: string[]
}

export function privateFolderIn(scratch: string): string {
  return join(scratch, 'private')
}

const readOnly = (path: string): Mount => ({ kind: 'read-only', path })

/** The file system that the jail shows: all read-only, but for what is listed here. */
export function jailMounts(layout: Layout): Mount[] {
  const { runner, scratch, repositories, workFolders, isReadOnly, home } = layout
  const workMount = (path: string): Mount => ({ kind: isReadOnly ? 'read-only' : 'writable', path })
  const isWork = (path: string) => isInsideAny(workFolders, path)
  const outlastsStep = (path: string) => isInside('/tmp', path) || isWork(path)

  // Programs that later steps run. They are read-only already, unless the runner itself lives in /tmp or an added folder.
  const actions = pathAndParents(runner.actionFolder).filter((folder) => folder.endsWith('/_actions'))
  const programs = [...pathFolders().map(realPath), ...actions].filter(
    (path) => outlastsStep(path) && !isInside(runner.workspace, path) && path !== '/tmp',
  )

  return [
    readOnly('/'),
    ...(home !== '/' && existsSync(home) ? homeMounts(home) : []),
    ...programs.map((path): Mount => (existsSync(path) ? readOnly(path) : { kind: 'tmpfs', path })),
    ...tempMounts(runner.temp, scratch, { isWritable: runner.temp === '/tmp' || isWork(runner.temp) }),
    ...cacheMounts(runner, [home, '/tmp'], workFolders),
    readOnly(runner.toolCache),
    { kind: 'overlay', path: '/tmp', keepsWrites: true },
    ...workFolders.map(workMount),
    ...repositories.gitFolders.filter(isWork).map(workMount),
    // The action loads more of its own code after the agent has run, also when it is `uses: ./`.
    ...[runner.actionFolder, scratch, ...layout.trustedCode].map(readOnly),
    ...repositories.protectedGitPaths
      .filter((path) => existsSync(path))
      .map(realPath)
      .filter(outlastsStep)
      .map(readOnly),
    { kind: 'dev', path: '/dev' },
    { kind: 'proc', path: '/proc' },
    // Services listen in /run. Only the resolver's settings are needed from there.
    ...[...new Set(['/run', realPath('/var/run')])].map((path): Mount => ({ kind: 'tmpfs', path })),
    ...[realPath('/etc/resolv.conf')].filter((path) => isInside('/run', path)).map(readOnly),
    ...masks(layout),
  ]
}

function masks({
  runner,
  privateFolder,
  home,
  isRoot,
  repositories,
  credentials,
  hostEntries,
  workFolders,
}: Layout): Mount[] {
  const replacements = new Map<string, string>()
  function fileWith(text: string): string {
    const file = replacements.get(text) ?? join(privateFolder, `replacement-${replacements.size}`)
    if (!replacements.has(text)) writeFileSync(file, text, { mode: 0o644 })
    replacements.set(text, file)
    return file
  }
  const replace = (path: string, text: string): Mount => ({
    kind: 'mask',
    path: realPath(path),
    replacement: fileWith(text),
  })
  const prepend = (path: string, lines: string[]) => replace(path, [...lines, readFileSync(path, 'utf8')].join('\n'))
  // Otherwise each folder above it would become a mount point, and `git mv` would fail there.
  const movable = (mask: Mount): Mount =>
    mask.kind === 'mask' && isInsideAny(workFolders, mask.path)
      ? { ...mask, descriptor: openSync(mask.path, 'r') }
      : mask
  const ofRunner = findRunnerSecrets(runner)

  return [
    // Git, ssh and Node all fail for an id with no name.
    ...(isRoot ? [prepend('/etc/passwd', [`root:x:${ROOT_UID_IN_JAIL}:${ROOT_UID_IN_JAIL}::${home}:/bin/bash`])] : []),
    ...(hostEntries.length > 0 ? [prepend('/etc/hosts', hostEntries)] : []),
    ...credentials.files.map(({ path, replacement }) => movable(replace(path, replacement))),
    ...[...repositories.sanitisedConfigs].map(([path, text]) => replace(path, text)),
    ...ofRunner.files.map((path) => replace(path, '')),
    ...[privateFolder, ...credentials.folders, ...ofRunner.folders].map((path): Mount => ({ kind: 'mask', path })),
    ...[...findSockets(), ...repositories.sockets].map(
      (path): Mount => ({ kind: 'socket', path, replacement: fileWith('') }),
    ),
  ]
}
