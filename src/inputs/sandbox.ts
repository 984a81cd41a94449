import * as log from '../actions/log.ts'
import { SANDBOXES, type Sandbox } from '../codex/arguments.ts'
import type { IsolationPolicy, ResolvedStrategy } from '../isolation/policy.ts'
import { platform } from '../process/platform.ts'
import type { Flag } from './codex-args.ts'
import type { CodexHome } from './codex-home.ts'
import { readNetwork } from './network.ts'
import type { InputReader } from './reader.ts'

const WIDENING_FLAG =
  /^(--(add-dir|approve-for-me|worktree)|-c (approval_policy|sandbox_workspace_write.*|sandbox_permissions))$/
const SANDBOX_OF_PROFILE = new Map<string, Sandbox>([
  [':read-only', 'read-only'],
  [':workspace', 'workspace-write'],
  [':danger-full-access', 'danger-full-access'],
])

type SandboxSettings = Pick<IsolationPolicy, 'permissions' | 'sandbox' | 'network' | 'isSelfApproving' | 'isForScripts'>

export const SETUP_SANDBOX: SandboxSettings = {
  permissions: { sandbox: 'read-only' },
  sandbox: 'read-only',
  // Later scripts choose the sandbox, and that decides what their commands can reach.
  network: 'all',
  isSelfApproving: false,
  isForScripts: true,
}

export interface SandboxDefaults {
  sandbox: Sandbox
  /** False where a pull request may have written config.toml, which then can't turn the network on. */
  trustsCodexHome?: boolean
}

interface Options {
  strategy: ResolvedStrategy
  home: CodexHome
  flags: Flag[]
  defaults: SandboxDefaults
}

/** Reads `sandbox`, `permission-profile` and `network`. */
export function readSandbox(reader: InputReader, { strategy, home, flags, defaults }: Options): SandboxSettings {
  reader.mutuallyExclusive('sandbox', 'permission-profile')
  const isSelfApproving = flags.some(({ name }) => name === '--approve-for-me')
  const profile = reader.text('permission-profile')
  let chosen = reader.choice('sandbox', SANDBOXES) ?? (isSelfApproving ? 'workspace-write' : defaults.sandbox)
  if (isSelfApproving && (profile || chosen !== 'workspace-write')) {
    reader.reject(
      'codex-args',
      'has `--approve-for-me`, which always uses the workspace-write sandbox. Remove it, or the other sandbox or profile.',
    )
  }
  if (strategy.isReadOnly) {
    rejectWidening(reader, flags, profile, chosen)
    chosen = 'read-only'
  }

  const sandbox = profile ? SANDBOX_OF_PROFILE.get(profile) : chosen
  if (sandbox === 'danger-full-access' && strategy.confinement === 'codex-sandbox') {
    reader.addError(
      `${platform.name} has no jail, so nothing would hold an agent with full access. Use another \`sandbox\`, or set \`safety-strategy: unsafe\`.`,
    )
  }
  if (sandbox === 'workspace-write' && !platform.hasReliableSandbox) {
    log.warning(
      `On ${platform.name} the sandbox is not checked, and may let no command write. If so, set \`sandbox: danger-full-access\`.`,
    )
  }

  const permissions = profile ? { profile } : { sandbox: chosen }
  const byConfig = sandbox
    ? !profile && sandbox === 'workspace-write' && home.network
    : home.profileHasNetwork(profile ?? '')
  const isOnByDefault =
    sandbox === 'danger-full-access' || (byConfig === true && (!sandbox || defaults.trustsCodexHome !== false))
  const network = readNetwork(reader) ?? isOnByDefault
  const settings: SandboxSettings = {
    permissions,
    sandbox,
    network: network === true ? 'all' : network || [],
    isSelfApproving,
    isForScripts: false,
  }
  if (network !== isOnByDefault) checkNetworkChoice(reader, settings, strategy)
  return settings
}

function checkNetworkChoice(
  reader: InputReader,
  { permissions, sandbox, network }: SandboxSettings,
  strategy: ResolvedStrategy,
): void {
  const isList = network !== 'all' && network.length > 0
  if (strategy.confinement !== 'jail' && isList) {
    reader.reject(
      'network',
      `is a list, which only the jail can enforce, and ${platform.hasJail ? '`safety-strategy: unsafe`' : platform.name} has none. Set it to true or false.`,
    )
    return
  }
  // Where that account has no jail, nothing can keep it offline, whatever it may write.
  const isAccountOnline = network === 'all' && strategy.needsAccount && strategy.confinement === 'jail'
  if (isAccountOnline && !permissions.profile) return
  // In the jail a list suits any sandbox that keeps commands away from the gateway's token.
  const isPossible = isList ? sandbox !== 'danger-full-access' : !permissions.profile && sandbox === 'workspace-write'
  if (isPossible) return
  const decider = permissions.profile ? 'the permission profile' : `the ${sandbox} sandbox`
  reader.reject(
    'network',
    `can't be ${isList ? 'a list' : network === 'all'}, because ${decider} decides that. Remove it, or use \`sandbox: workspace-write\`.`,
  )
}

function rejectWidening(reader: InputReader, flags: Flag[], profile: string | undefined, sandbox: Sandbox): void {
  const labels = flags.filter(({ name }) => WIDENING_FLAG.test(name)).map(({ name }) => `\`${name}\` in \`codex-args\``)
  if (profile && profile !== ':read-only') labels.push(reader.label('permission-profile'))
  if (reader.has('sandbox') && sandbox !== 'read-only') {
    if (reader.isFromFlag('sandbox')) labels.push(reader.label('sandbox'))
    else log.warning(`\`safety-strategy: read-only\` overrides \`sandbox: ${sandbox}\`.`)
  }
  for (const label of labels)
    reader.addError(`${label} would widen \`safety-strategy: read-only\`. Remove it, or choose another strategy.`)
}
