import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Job } from '../runner/job.ts'
import { isInside, isInsideAny, lineage, realPath } from '../runner/paths.ts'
import { pathFolders } from '../runner/programs.ts'
import type { Checkouts } from './checkouts.ts'
import { surveyHidden } from './hidden.ts'
import type { Mount } from './mounts.ts'

/** Root needs another id inside, or Codex's own sandbox can't nest there. It is still root's files that it owns. */
export const ROOT_INSIDE = 61_000

export interface Layout {
  job: Job
  /** Holds the files that stand in for hidden ones. */
  scratch: string
  checkouts: Checkouts
  /** The workspace and the other folders that the agent is meant to change. */
  workFolders: string[]
  readOnly: boolean
  userHome: string | undefined
  asRoot: boolean
}

/** The file system that the jail shows: all read-only, but for what is listed here. */
export function jailMounts({ job, scratch, checkouts, workFolders, readOnly, userHome, asRoot }: Layout): Mount[] {
  let written = 0
  function standIn(text: string): string {
    const file = join(scratch, `stand-in-${written++}`)
    writeFileSync(file, text, { mode: 0o644 })
    return file
  }
  const work = (path: string): Mount => ({ kind: readOnly ? 'read-only' : 'writable', path })
  const frozen = (path: string): Mount => ({ kind: 'read-only', path })
  const cover = (path: string, standIn?: string): Mount => ({ kind: 'cover', path, standIn })
  const isWork = (path: string) => isInsideAny(workFolders, path)
  const isWritable = (path: string) => isInside('/tmp', path) || isWork(path)
  const home = realPath(userHome ?? homedir())
  const hidden = surveyHidden(job)
  const blank = standIn('')

  // What later steps run. Most of it is read-only already, unless the runner itself lives in /tmp or an added folder.
  const isExposed = (path: string) => isWritable(path) && !isInside(job.workspace, path) && path !== '/tmp'
  const actions = lineage(job.bundle).filter((folder) => folder.endsWith('/_actions'))
  const programs = [...pathFolders().map(realPath), process.execPath, ...actions].filter(isExposed)

  return [
    frozen('/'),
    ...(home !== '/' && existsSync(home) ? [{ kind: 'disposable', path: home } as const] : []),
    ...programs.map((path): Mount => (existsSync(path) ? frozen(path) : { kind: 'empty', path })),
    ...[job.temp, job.toolCache].map(frozen),
    { kind: 'writable', path: '/tmp' },
    ...workFolders.map(work),
    ...checkouts.gitFolders.filter(isWork).map(work),
    // The action loads more of its own code after the agent has run, also when it is `uses: ./`.
    ...[job.bundle, scratch].map(frozen),
    ...checkouts.obeyed
      .filter((path) => existsSync(path))
      .map(realPath)
      .filter(isWritable)
      .map(frozen),
    { kind: 'dev', path: '/dev' },
    { kind: 'proc', path: '/proc' },
    // Services listen in /run. Only the resolver's settings are needed from there.
    ...[...new Set(['/run', realPath('/var/run')])].map((path): Mount => ({ kind: 'empty', path })),
    ...[realPath('/etc/resolv.conf')].filter((path) => isInside('/run', path)).map(frozen),
    ...(asRoot ? [cover('/etc/passwd', standIn(passwdWithRootInside(home)))] : []),
    ...[...checkouts.scrubbed].map(([path, text]) => cover(realPath(path), standIn(text))),
    ...hidden.files.map((path) => cover(path, blank)),
    ...hidden.folders.map((path) => cover(path)),
  ]
}

/** Git, ssh and Node all fail for an id with no name. */
function passwdWithRootInside(home: string): string {
  return `root:x:${ROOT_INSIDE}:${ROOT_INSIDE}::${home}:/bin/bash\n${readFileSync('/etc/passwd', 'utf8')}`
}
