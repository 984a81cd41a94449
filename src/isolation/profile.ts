import { basename, join } from 'node:path'
import { configFlags, toToml } from '../codex/config.ts'
import { isInsideAny } from '../files/paths.ts'
import { fileForbidding } from './managed-config.ts'
import type { IsolationPolicy } from './policy.ts'

const NAME = 'codex-exec-action'
/** Codex keeps these read-only in each writable folder, unless told otherwise. `.codex` stays so, since it could start an MCP server. */
const GUARDED_BY_CODEX = ['.git', '.agents', '.aws']

export interface ProfilePaths {
  workFolders: string[]
  gitFolders: string[]
  /** The home folder, /tmp and the caches. */
  temporaryFolders: string[]
  denied: string[]
}

/**
 * Codex's sandbox as the inner layer of the jail. The jail decides what can be written and reached, so this lets all of
 * that through. What it adds is that commands can't see Codex's process or its private files.
 */
export function profileFlags({ permissions, sandbox, network, files }: IsolationPolicy, paths: ProfilePaths): string[] {
  const access = (level: string, list: string[]) => list.map((path) => [path, level])
  const denied = access('deny', paths.denied)
  const flags = (profile: object) =>
    configFlags(`default_permissions="${NAME}"`, `permissions.${NAME}=${toToml(profile)}`)

  if (!sandbox) {
    const ownNetwork = network === 'all' ? {} : { network: { enabled: true } }
    return flags({ extends: permissions.profile, filesystem: Object.fromEntries(denied), ...ownNetwork })
  }
  // Codex counts a profile that writes anywhere as workspace-write.
  if (fileForbidding('workspace-write'))
    return flags({ filesystem: Object.fromEntries([[':root', 'read'], ...denied]) })

  const { workFolders, gitFolders, temporaryFolders } = paths
  const withGuarded = (folder: string) => [folder, ...GUARDED_BY_CODEX.map((name) => join(folder, name))]
  const work =
    sandbox === 'read-only'
      ? access('read', workFolders)
      : access('write', [
          ...workFolders.flatMap(withGuarded),
          ...gitFolders.filter((folder) => basename(folder) !== '.git' && isInsideAny(workFolders, folder)),
        ])
  // With `--worktree`, only Codex knows where it will work.
  const workingDirectory =
    sandbox === 'read-only' ? [] : [[':workspace_roots', { '.': 'write', '.agents': 'write', '.aws': 'write' }]]
  // Codex obeys what is in its home, which may lie in a writable folder.
  const codexHome = [files.codexHome, 'read']
  const filesystem = [
    [':root', 'read'],
    ...access('write', temporaryFolders),
    ...workingDirectory,
    ...work,
    codexHome,
    ...denied,
  ]
  return flags({ filesystem: Object.fromEntries(filesystem), network: { enabled: true } })
}
