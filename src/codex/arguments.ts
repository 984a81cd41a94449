import { platform } from '../process/platform.ts'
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
  permissions: Permissions
  network: boolean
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

// A JSON string is a TOML string too.
const quoted = JSON.stringify
const settings = (...pairs: (string | false | undefined)[]) => pairs.flatMap((pair) => (pair ? ['-c', pair] : []))

/** Settings that make Codex fit for CI. `codex-args` can override them. */
export function ciSettings(): string[] {
  return settings(
    // Analytics waits on the network at exit, and plugins at start.
    'analytics.enabled=false',
    'features.plugins=false',
    // A login shell, or a snapshot of one, would reset the PATH that earlier steps built.
    'allow_login_shell=false',
    'features.shell_snapshot=false',
  )
}

function permissionSettings({ profile }: Permissions, network: boolean): string[] {
  return settings(
    profile ? `default_permissions=${quoted(profile)}` : `sandbox_workspace_write.network_access=${network}`,
  )
}

/** The arguments for one turn, whose prompt comes on standard input. */
export function execArguments(invocation: Invocation): string[] {
  const { permissions, model, effort, extraArgs, gatewayUrl, schemaFile, untrustedFolders, thread } = invocation
  // That flag sets the approval policy and the sandbox itself, and Codex refuses a second sandbox.
  const selfApproving = extraArgs.includes('--approve-for-me')
  const sandbox = selfApproving ? undefined : permissions.sandbox
  const untrusted = untrustedFolders.map((folder) => `${quoted(folder)}={trust_level="untrusted"}`)
  return [
    'exec',
    ...ciSettings(),
    ...settings(!selfApproving && 'approval_policy="never"'),
    // Without the gateway, Codex itself must stop retrying an endpoint that is down.
    ...settings(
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
    ...(sandbox ? ['--sandbox', sandbox] : []),
    ...(model ? [`--model=${model}`] : []),
    ...(schemaFile ? ['--output-schema', schemaFile] : []),
    ...permissionSettings(permissions, invocation.network),
    ...settings(effort && `model_reasoning_effort=${quoted(effort)}`),
    ...(untrusted.length > 0
      ? settings('project_doc_max_bytes=0', 'skills.include_instructions=false', `projects={${untrusted.join(',')}}`)
      : []),
    ...(gatewayUrl ? gatewaySettings(gatewayUrl, invocation.version, invocation.provider) : []),
    ...(thread ? [thread.verb, thread.id] : []),
    '-',
  ]
}

/** The arguments that run `command` in Codex's sandbox, with no model. */
export function sandboxArguments(
  { version, permissions, network }: Pick<Invocation, 'version' | 'permissions' | 'network'>,
  command: string[],
): string[] {
  return [
    'sandbox',
    ...(isAtLeast(version, SINCE.sandboxWithoutSubcommand) ? [] : [platform.sandboxSubcommand]),
    ...settings(permissions.sandbox && `sandbox_mode=${quoted(permissions.sandbox)}`),
    ...permissionSettings(permissions, network),
    '--',
    ...command,
  ]
}
