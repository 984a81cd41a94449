import type { Permissions, Sandbox } from '../codex/arguments.ts'
import type { Platform } from '../process/platform.ts'
import type { AllowedHost } from './network/allowlist.ts'

/** All that the agent and `verify` may do, resolved once from the inputs. It is plain data, so `mode: setup` can store it. */
export interface IsolationPolicy {
  confinement: Confinement
  /** The account that Codex runs as, if not the job's own. */
  account: string | undefined
  dropsSudo: boolean
  /** For Codex's own sandbox, which is the inner layer. */
  permissions: Permissions
  /** The sandbox that `permissions` amounts to. Unknown for a profile of the user's own. */
  sandbox: Sandbox | undefined
  /** Codex may let a command out of its sandbox. */
  isSelfApproving: boolean
  /** Later scripts start Codex, and choose its sandbox. */
  isForScripts: boolean
  /** The runner's whole network, or only what is listed. An empty list is offline. */
  network: 'all' | AllowedHost[]
  /** Otherwise Codex itself has to reach a model. */
  usesGateway: boolean
  extensions: Extensions
  files: FileAccess
  /** Variables to let through although they look secret. */
  passEnv: string[]
}

/**
 * What holds every process: the jail, or Codex's sandbox on a platform that has no jail, or nothing.
 * It becomes `account` only on the machine, once that turns out to have no user namespaces.
 */
export type Confinement = 'jail' | 'codex-sandbox' | 'account' | 'none'

export interface FileAccess {
  /** The jail itself refuses writes to the workspace, whatever Codex is told. */
  isReadOnly: boolean
  workingDirectory: string
  /** Writable besides the workspace. */
  addedFolders: string[]
  codexHome: string
  /** Codex signs in with the auth.json in its home, and may refresh it. */
  usesLogin: boolean
  usesWorktrees: boolean
  /** Codex needs an earlier session. */
  resumesThread: boolean
  /** Shown although they hold credentials. */
  passFiles: string[]
}

/** What the user has told Codex to run or call besides the agent's commands: MCP servers, hooks and telemetry. */
export interface Extensions {
  exist: boolean
  /** The MCP servers that Codex starts itself, each with the `env_vars` of its config. */
  mcpServers: Record<string, unknown[]>
}

interface StrategyRules {
  isConfined?: boolean
  /** The jail is all that it adds, so it is pointless without one. */
  needsJail?: boolean
  needsAccount?: boolean
  dropsSudo?: boolean
  isReadOnly?: boolean
}

const RULES = {
  'drop-sudo': { isConfined: true, dropsSudo: true },
  isolate: { isConfined: true, needsJail: true },
  'unprivileged-user': { isConfined: true, needsAccount: true },
  'read-only': { isConfined: true, isReadOnly: true },
  unsafe: {},
} satisfies Record<string, StrategyRules>

export type Strategy = keyof typeof RULES
export const STRATEGIES = Object.keys(RULES) as Strategy[]

export interface ResolvedStrategy {
  confinement: Confinement
  needsAccount: boolean
  dropsSudo: boolean
  isReadOnly: boolean
}

/** What a value of `safety-strategy` means on a platform. Nothing else looks at the value. */
export function resolveStrategy(strategy: Strategy, { hasJail }: Platform): ResolvedStrategy {
  const { isConfined, needsAccount = false, dropsSudo = false, isReadOnly = false }: StrategyRules = RULES[strategy]
  const confinement = !isConfined ? 'none' : hasJail ? 'jail' : 'codex-sandbox'
  return { confinement, needsAccount, dropsSudo, isReadOnly }
}

export function availableStrategies({ hasJail, hasReliableSandbox }: Platform): Strategy[] {
  return STRATEGIES.filter((strategy) => {
    const { isConfined, needsJail }: StrategyRules = RULES[strategy]
    return !isConfined || hasJail || (hasReliableSandbox && !needsJail)
  })
}

/** On a person's own machine, the default is the safest strategy that leaves their sudo alone. */
export function defaultStrategy({ hasJail }: Platform, { isLocal }: { isLocal: boolean }): Strategy {
  if (!isLocal) return 'drop-sudo'
  return hasJail ? 'isolate' : 'unsafe'
}
