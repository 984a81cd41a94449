import { platform } from '../process/platform.ts'
import { configFlags, toToml } from './config.ts'
import { gatewaySettings, type ProviderSettings } from './provider.ts'
import { isAtLeast, SINCE } from './versions.ts'

export const SANDBOXES = ['read-only', 'workspace-write', 'danger-full-access'] as const
export type Sandbox = (typeof SANDBOXES)[number]

export type Permissions = { sandbox: Sandbox; profile?: undefined } | { profile: string; sandbox?: undefined }

export interface Thread {
  verb: 'resume' | 'fork'
  id: string
}

export interface Invocation {
  version: string
  sandboxFlags: readonly string[]
  /** The developer's message, if it is not the one in the user's config. */
  instructions: string | undefined
  workingDirectory: string
  model: string | undefined
  effort: string | undefined
  /** From `codex-args`, without the flags that have an input of their own. */
  extraArgs: readonly string[]
  gatewayUrl: string | undefined
  provider: ProviderSettings | undefined
  schemaFile: string | undefined
  /** Folders whose AGENTS.md, skills and .codex/ must not steer Codex. */
  untrustedFolders: readonly string[]
  thread: Thread | undefined
}

/** Settings that make Codex fit for CI. `codex-args` can override them. */
export function ciSettings(): string[] {
  return configFlags(
    // Analytics waits on the network at exit, and plugins at start.
    'analytics.enabled=false',
    'features.plugins=false',
    // A login shell, or a snapshot of one, would reset the PATH that earlier steps built.
    'allow_login_shell=false',
    'features.shell_snapshot=false',
  )
}

/** The flags for one of Codex's own sandboxes, or for a profile as it is. */
export function sandboxFlags({ sandbox, profile }: Permissions, network: boolean): string[] {
  if (profile) return configFlags(`default_permissions=${toToml(profile)}`)
  return configFlags(`sandbox_mode=${toToml(sandbox)}`, `sandbox_workspace_write.network_access=${network}`)
}

/** The arguments for one turn, whose prompt comes on standard input. */
export function execArguments(invocation: Invocation): string[] {
  const { instructions, model, effort, extraArgs, gatewayUrl, schemaFile, untrustedFolders, thread } = invocation
  // That flag sets the approval policy itself.
  const selfApproving = extraArgs.includes('--approve-for-me')
  const untrusted = untrustedFolders.map((folder) => `${toToml(folder)}={trust_level="untrusted"}`)
  return [
    'exec',
    ...ciSettings(),
    ...configFlags(!selfApproving && 'approval_policy="never"'),
    // Without the gateway, Codex itself must stop retrying an endpoint that is down.
    ...configFlags(
      !gatewayUrl &&
        isAtLeast(invocation.version, SINCE.endlessReconnects) &&
        'features.unbounded_connection_retries=false',
    ),
    ...extraArgs,
    // Flags of ours come next, so that a trailing `--image` can't swallow the subcommand or the `-`.
    '--json',
    '--skip-git-repo-check',
    '--cd',
    invocation.workingDirectory,
    ...(model ? [`--model=${model}`] : []),
    ...(schemaFile ? ['--output-schema', schemaFile] : []),
    ...invocation.sandboxFlags,
    ...configFlags(instructions && `developer_instructions=${toToml(instructions)}`),
    ...configFlags(effort && `model_reasoning_effort=${toToml(effort)}`),
    ...(untrusted.length > 0
      ? configFlags('project_doc_max_bytes=0', 'skills.include_instructions=false', `projects={${untrusted.join(',')}}`)
      : []),
    ...(gatewayUrl ? gatewaySettings(gatewayUrl, invocation.version, invocation.provider) : []),
    ...(thread ? [thread.verb, thread.id] : []),
    '-',
  ]
}

/** The arguments that run `command` in Codex's sandbox, with no model. */
export function sandboxArguments(version: string, flags: readonly string[], command: string[]): string[] {
  const subcommand = isAtLeast(version, SINCE.sandboxWithoutSubcommand) ? [] : [platform.sandboxSubcommand]
  return ['sandbox', ...subcommand, ...flags, '--', ...command]
}
