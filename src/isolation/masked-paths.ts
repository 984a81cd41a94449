import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Runner } from '../actions/job.ts'
import { listFolder } from '../files/listing.ts'
import { isInside, pathAndParents, realPath } from '../files/paths.ts'
import { COMMAND_FILES } from '../secrets/environment.ts'

/** Earlier steps' scripts, with their secrets filled in, and checkout's SSH key are named by a UUID. */
const PRIVATE_TEMP_FILE =
  /^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.(sh|ps1|cmd|py|js)|_known_hosts)?$|git-credentials-|codex-exec-handover-)/i
const RUNNER_PRIVATE = /^(\.credentials.*|\.runner.*|\.env|\.proxycredentials|_diag)$/

export interface MaskedPaths {
  files: string[]
  folders: string[]
}

/** What the jail masks, apart from `/run` and checkout's credentials. */
export function findMaskedPaths(runner: Runner): MaskedPaths {
  const files = listFolder(runner.temp).flatMap((entry) =>
    entry.isFile() && PRIVATE_TEMP_FILE.test(entry.name) ? [entry.path] : [],
  )
  const folders = [join(runner.temp, '_runner_file_commands')]

  for (const path of COMMAND_FILES.flatMap((name) => process.env[name] || [])) {
    if (!folders.includes(realPath(dirname(path)))) files.push(realPath(path))
  }

  // Runners side by side have other jobs' secrets, so they are masked whole, unless this job needs something in one.
  const own = [...pathAndParents(runner.temp), ...pathAndParents(process.execPath)].filter(isRunnerFolder)
  const beside = own.flatMap((root) => listFolder(dirname(root)).map(({ path }) => path)).filter(isRunnerFolder)
  for (const root of new Set([...own, ...beside].map(realPath))) {
    const isNeeded = [runner.temp, runner.workspace, runner.toolCache, runner.actionFolder, process.execPath].some(
      (path) => isInside(root, path),
    )
    if (!isNeeded) folders.push(root)
    for (const entry of isNeeded ? listFolder(root) : []) {
      if (RUNNER_PRIVATE.test(entry.name)) (entry.isDirectory() ? folders : files).push(realPath(entry.path))
    }
  }

  files.push(
    ...socketsAndPipes().filter(
      (path) => !isInside(runner.workspace, path) && !isInside('/run', path) && !isInside('/dev', path),
    ),
  )
  return { files: [...new Set(files)], folders: folders.filter((folder) => existsSync(folder)) }
}

function isRunnerFolder(folder: string): boolean {
  return existsSync(join(folder, '.runner')) || existsSync(join(folder, '.credentials'))
}

/**
 * Sockets and pipes, since a read-only mount does not stop a connection. The runner itself is a .NET program,
 * with a socket and two pipes in /tmp that hand out its memory.
 */
function socketsAndPipes(): string[] {
  const bound = readFileSync('/proc/net/unix', 'utf8').match(/(?<=\d )\/.*$/gm) ?? []
  const named = process.env.DOCKER_HOST?.match(/(?<=^unix:\/\/)\/.*/) ?? []
  const inTmp = listFolder('/tmp').flatMap((entry) => (entry.isSocket() || entry.isFIFO() ? [entry.path] : []))
  return [...new Set([...bound, ...named, ...inTmp])].flatMap((path) => {
    try {
      const real = join(realPath(dirname(path)), basename(path))
      const stats = lstatSync(real)
      return stats.isSocket() || stats.isFIFO() ? [real] : []
    } catch {
      return []
    }
  })
}
