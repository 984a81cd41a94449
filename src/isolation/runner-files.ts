// What the runner itself keeps on the machine, and the agent must not reach.
import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Runner } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import { type Entry, listFolder } from '../files/listing.ts'
import { isInside, pathAndParents, realPath } from '../files/paths.ts'
import { COMMAND_FILES } from '../secrets/environment.ts'
import { formatNumber } from '../text/format.ts'
import { type Mount, showEntry } from './mounts.ts'

/** Earlier steps' scripts, with their secrets filled in, and checkout's SSH key are named by a UUID. */
const PRIVATE_IN_TEMP =
  /^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.(sh|ps1|cmd|py|js)|_known_hosts)?$|codex-exec-handover-)/i
const PRIVATE_IN_RUNNER = /^(\.credentials.*|\.runner.*|\.env|\.proxycredentials|_diag)$/
/** In the folder of a step of this action, all but what its outputs name. */
const PRIVATE_IN_STEP = /^(scratch|launch[-.].*)$/
/** Each entry takes a mount, and bwrap's time grows with the square of their number. */
const MAX_TEMP_ENTRIES = 1_000

export function isPrivateInTemp(file: string, temp: string): boolean {
  return dirname(file) === temp && PRIVATE_IN_TEMP.test(basename(file))
}

/** What earlier steps keep in RUNNER_TEMP for themselves. */
export function privateInTemp(temp: string, scratch: string): Entry[] {
  const { hidden, ofOtherSteps } = listTemp(temp, scratch)
  return [...hidden, ...ofOtherSteps]
}

function listTemp(temp: string, scratch: string) {
  const { hidden = [], shown = [] } = Object.groupBy(listFolder(temp), (entry) =>
    entry.isFile() && isPrivateInTemp(entry.path, temp) ? 'hidden' : 'shown',
  )
  const ofOtherSteps = shown
    .filter(({ name }) => name.startsWith('codex-exec-'))
    .flatMap(({ path }) => listFolder(path))
    .filter(({ name, path }) => PRIVATE_IN_STEP.test(name) && !isInside(path, scratch))
  return { hidden, shown, ofOtherSteps }
}

/** Steps can run side by side, so RUNNER_TEMP shows only what is there now, unless the user has made it writable. */
export function tempMounts(temp: string, scratch: string, { isWritable }: { isWritable: boolean }): Mount[] {
  const mask = (entry: Entry): Mount => ({
    kind: 'mask',
    path: entry.path,
    replacement: entry.isDirectory() ? undefined : '/dev/null',
  })
  if (isWritable) return privateInTemp(temp, scratch).map(mask)

  const { shown, ofOtherSteps } = listTemp(temp, scratch)
  if (shown.length > MAX_TEMP_ENTRIES)
    log.warning(
      `The jail shows only ${formatNumber(MAX_TEMP_ENTRIES)} of the entries of RUNNER_TEMP. Put them in a folder there.`,
    )
  const foldersFirst = shown.toSorted((a, b) => Number(b.isDirectory()) - Number(a.isDirectory()))
  return [
    { kind: 'fixed', path: temp },
    ...foldersFirst.slice(0, MAX_TEMP_ENTRIES).map(showEntry),
    ...ofOtherSteps.map(mask),
  ]
}

/** The command files, and the runner's own credentials and logs. `pass-files` does not lift these. */
export function findRunnerSecrets(runner: Runner): { files: string[]; folders: string[] } {
  const files: string[] = []
  const folders = [join(runner.temp, '_runner_file_commands')]

  for (const path of COMMAND_FILES.flatMap((name) => process.env[name] || [])) {
    if (!folders.includes(realPath(dirname(path)))) files.push(realPath(path))
  }

  // Runners side by side have other jobs' secrets, so they are masked whole, unless this job needs something in one.
  const own = [...pathAndParents(runner.temp), ...pathAndParents(process.execPath)].filter(isRunnerFolder)
  const beside = own.flatMap((root) => listFolder(dirname(root)).map(({ path }) => path)).filter(isRunnerFolder)
  const needed = [runner.temp, runner.workspace, runner.toolCache, runner.actionFolder, process.execPath]
  for (const root of new Set([...own, ...beside].map(realPath))) {
    const isNeeded = needed.some((path) => isInside(root, path))
    if (!isNeeded) folders.push(root)
    for (const entry of isNeeded ? listFolder(root) : []) {
      if (PRIVATE_IN_RUNNER.test(entry.name)) (entry.isDirectory() ? folders : files).push(realPath(entry.path))
    }
  }
  return { files, folders: folders.filter((folder) => existsSync(folder)) }
}

function isRunnerFolder(folder: string): boolean {
  return existsSync(join(folder, '.runner')) || existsSync(join(folder, '.credentials'))
}

/**
 * Sockets and pipes, since neither a read-only mount nor a network namespace stops a connection to one. The runner
 * itself is a .NET program, with a socket and two pipes in /tmp that hand out its memory.
 */
export function findSockets(): string[] {
  const bound = readFileSync('/proc/net/unix', 'utf8').match(/(?<=\d )\/.*$/gm) ?? []
  const inTmp = listFolder('/tmp').flatMap((entry) => (entry.isSocket() || entry.isFIFO() ? [entry.path] : []))
  return [...new Set([...bound, ...containerEngineSockets(), ...inTmp])].flatMap((path) => {
    try {
      const real = join(realPath(dirname(path)), basename(path))
      const stats = lstatSync(real)
      return stats.isSocket() || stats.isFIFO() ? [real] : []
    } catch {
      return []
    }
  })
}

/** A connection to one of these is as good as root on the host. */
export function containerEngineSockets(): string[] {
  const named = process.env.DOCKER_HOST?.match(/(?<=^unix:\/\/)\/.*/) ?? []
  return ['/var/run/docker.sock', '/run/podman/podman.sock', '/run/containerd/containerd.sock', ...named]
}
