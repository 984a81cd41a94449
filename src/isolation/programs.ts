import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { quote } from 'shlex'
import type { Codex } from '../codex/install.ts'
import { isInsideAny, realPath } from '../files/paths.ts'
import { findProgram, pathFolders } from '../process/programs.ts'

export interface SearchPaths {
  /** For Codex's own process, which holds the gateway's token. */
  codex: string
  commands: string
}

/**
 * Codex runs some programs outside its sandbox, so those must not be ones that a command has written.
 * `writable` is where commands can write, and `folder` is a new one where they can't.
 */
export function prepareSearchPaths(
  codex: Codex,
  folder: string,
  { writable, secret, hasExtensions }: { writable: string[]; secret: string[]; hasExtensions: boolean },
): SearchPaths {
  const [forCodex, forCommands] = [join(folder, 'codex'), join(folder, 'commands')]
  for (const path of [forCodex, forCommands]) mkdirSync(path, { recursive: true })
  // Codex would put this on the PATH of commands itself, if we did not set that.
  symlinkSync(codex.executable, join(forCommands, 'apply_patch'))
  // Older versions look for bwrap on the PATH of commands, and run it outside the sandbox.
  symlinkSync(codex.bwrap, join(forCommands, 'bwrap'))
  const git = findProgram('git')
  if (git) writeFileSync(join(forCodex, 'git'), gitWrapper(realPath(git), codex.bwrap, secret), { mode: 0o755 })

  // The user's MCP servers and hooks may be anywhere on the job's PATH.
  const trusted = pathFolders().filter((path) => hasExtensions || !isInsideAny(writable, realPath(path)))
  return {
    codex: [forCodex, codex.toolFolder, ...trusted].join(delimiter),
    commands: [forCommands, codex.toolFolder, process.env.PATH].filter(Boolean).join(delimiter),
  }
}

/** `git status` runs any filter that a command has put in git's config. In a user namespace of its own, that can't read Codex's environment. */
function gitWrapper(git: string, bwrap: string, secret: string[]): string {
  const masks = secret.flatMap((path) => ['--ro-bind', '/dev/null', path])
  const namespaces = [
    '--unshare-user',
    '--unshare-pid',
    '--unshare-net',
    '--die-with-parent',
    '--bind',
    '/',
    '/',
    '--dev',
    '/dev',
  ]
  const variables = ['CODEX_API_KEY', 'http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY']
  return `#!/bin/sh
case " $* " in *" status "* | *" diff "*)
  unset ${variables.join(' ')}
  exec ${[bwrap, ...namespaces, ...masks, git].map(quote).join(' ')} "$@"
esac
exec ${quote(git)} "$@"
`
}
