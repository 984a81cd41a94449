import * as log from '../actions/log.ts'
import { SANDBOXES, type Sandbox } from '../codex/arguments.ts'
import type { IsolationPolicy, ResolvedStrategy } from '../isolation/policy.ts'
import { platform } from '../process/platform.ts'
import type { Flag } from './codex-args.ts'
import type { CodexHome } from './codex-home.ts'
import type { InputReader } from './reader.ts'

const WIDENING_FLAG =
  /^(--(add-dir|approve-for-me|worktree)|-c (approval_policy|sandbox_workspace_write.*|sandbox_permissions))$/
const SANDBOX_OF_PROFILE = new Map<string, Sandbox>([
  [':read-only', 'read-only'],
  [':workspace', 'workspace-write'],
  [':danger-full-access', 'danger-full-access'],
])

type SandboxSettings = Pick<IsolationPolicy, 'permissions' | 'sandbox' | 'network'>

export const READ_ONLY_SANDBOX: SandboxSettings = {
  permissions: { sandbox: 'read-only' },
  sandbox: 'read-only',
  network: false,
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

  const isAdjustable = !profile && sandbox === 'workspace-write'
  const defaultNetwork = isAdjustable
    ? defaults.trustsCodexHome !== false && home.network === true
    : sandbox === 'danger-full-access'
  const network = reader.boolean('network') ?? defaultNetwork
  if (network !== defaultNetwork && !isAdjustable) {
    const decider = profile ? 'the permission profile' : `the ${sandbox} sandbox`
    reader.reject(
      'network',
      `can't be ${network}, because ${decider} decides that. Remove it, or use \`sandbox: workspace-write\`.`,
    )
  }
  return { permissions: profile ? { profile } : { sandbox: chosen }, sandbox, network }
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
