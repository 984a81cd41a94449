import { type Permissions, SANDBOXES, type Sandbox } from '../codex/arguments.ts'
import * as log from '../report/log.ts'
import { platform } from '../runner/platform.ts'
import type { Flag } from './codex-args.ts'
import type { HostInputs } from './host.ts'
import type { InputReader } from './reader.ts'

const WIDENS =
  /^(--(add-dir|approve-for-me|worktree)|-c (approval_policy|sandbox_workspace_write.*|sandbox_permissions))$/
const PROFILE_SANDBOXES = new Map<string, Sandbox>([
  [':read-only', 'read-only'],
  [':workspace', 'workspace-write'],
  [':danger-full-access', 'danger-full-access'],
])

export interface Reach {
  permissions: Permissions
  /** The sandbox that `permissions` amounts to. Unknown for a profile of the user's own. */
  sandbox: Sandbox | undefined
  network: boolean
}

export function readReach(
  reader: InputReader,
  env: NodeJS.ProcessEnv,
  host: HostInputs,
  flags: Flag[],
  usual: Sandbox,
): Reach {
  reader.atMostOne('sandbox', 'permission-profile')
  const selfApproving = flags.some(({ name }) => name === '--approve-for-me')
  const profile = reader.text('permission-profile')
  let chosen = reader.choice('sandbox', SANDBOXES) ?? (selfApproving ? 'workspace-write' : usual)
  if (selfApproving && (profile || chosen !== 'workspace-write')) {
    reader.refuse(
      'codex-args',
      'has `--approve-for-me`, which always uses the workspace-write sandbox. Remove it, or the other sandbox or profile.',
    )
  }

  if (host.strategy === 'read-only') {
    const widening = flags.filter(({ name }) => WIDENS.test(name)).map(({ name }) => `\`${name}\` in \`codex-args\``)
    if (profile && profile !== ':read-only') widening.push(reader.label('permission-profile'))
    if (reader.has('sandbox') && chosen !== 'read-only') {
      if (reader.isFromFlag('sandbox')) widening.push(reader.label('sandbox'))
      else log.warning(`\`safety-strategy: read-only\` overrides \`sandbox: ${chosen}\`.`)
    }
    for (const label of widening)
      reader.problem(`${label} would widen \`safety-strategy: read-only\`. Remove it, or choose another strategy.`)
    chosen = 'read-only'
  }

  const sandbox = profile ? PROFILE_SANDBOXES.get(profile) : chosen
  if (sandbox === 'danger-full-access' && !platform.hasJail && host.strategy !== 'unsafe') {
    reader.problem(
      `${platform.name} has no jail, so nothing would hold an agent with full access. Use another \`sandbox\`, or set \`safety-strategy: unsafe\`.`,
    )
  }

  if (sandbox === 'workspace-write' && !platform.probesSandbox) {
    log.warning(
      `On ${platform.name} the sandbox is not checked, and may let no command write. If so, set \`sandbox: danger-full-access\`.`,
    )
  }

  // In a review, whose usual sandbox is read-only, the config on disk may be the pull request's.
  const isTrusted = usual !== 'read-only'
  const usualNetwork =
    sandbox === 'danger-full-access' ||
    (!profile && sandbox === 'workspace-write' && isTrusted && host.home.network === true)
  const network = reader.boolean('network') ?? usualNetwork
  if (network !== usualNetwork && (profile || sandbox !== 'workspace-write')) {
    const decider = profile ? 'the permission profile' : `the ${sandbox} sandbox`
    reader.refuse(
      'network',
      `can't be ${network}, because ${decider} decides that. Remove it, or use \`sandbox: workspace-write\`.`,
    )
  }

  const passed = host.passEnv.map((name) => name.toUpperCase())
  for (const name of ['GH_TOKEN', 'GITHUB_TOKEN'].filter((name) => network && env[name] && !passed.includes(name))) {
    reader.problem(
      `${name} is set and the network is on, but Codex would not get it, so a prompt that counts on \`gh\` would fail unnoticed. To hand it over, add \`pass-env: ${name}\`. To keep it from Codex, set \`${name}: ''\` under this step's \`env:\`.`,
    )
  }
  return { permissions: profile ? { profile } : { sandbox: chosen }, sandbox, network }
}
