// When no sandbox starts, finds out why, and what would work on this machine.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import type { Codex } from '../codex/install.ts'
import { Failure } from '../failure.ts'
import { readIfFile } from '../files/listing.ts'
import { outputOf } from '../process/command.ts'
import { platform } from '../process/platform.ts'
import type { IsolationPolicy } from './policy.ts'

const NOBODY = 65_534

const CONTAINER_OPTIONS =
  '`options: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`'
const OWN_ACCOUNT =
  'Set `safety-strategy: unprivileged-user`, `codex-user: nobody` and `network: true`. There is then no jail, but Codex runs as an account that can’t read any secret.'
const CODEX_SANDBOX =
  'Set `safety-strategy: unsafe`, with the `workspace-write` or `read-only` sandbox. Commands can then read every file that the job can.'
const FULL_ACCESS =
  'Set `safety-strategy: unsafe` and `sandbox: danger-full-access`. Nothing then holds the agent, so use a throwaway machine and a key with a low limit.'

/** Each has the value that blocks user namespaces, and the one that allows them. */
const SYSCTLS = [
  ['kernel.apparmor_restrict_unprivileged_userns', '1', '0'],
  ['kernel.unprivileged_userns_clone', '0', '1'],
  ['user.max_user_namespaces', '0', '15000'],
] as const

/** What Codex's own sandbox needs too. */
export async function canMakeUserNamespaces({ bwrap }: Codex): Promise<boolean> {
  const argv = [bwrap, '--unshare-user', '--ro-bind', '/', '/', '/bin/sh', '-c', ':']
  return (await outputOf({ argv, env: {} })).exitCode === 0
}

/** Root can't if it has lost its capabilities, or is root only in a user namespace. */
export function canSwitchAccounts(): boolean {
  return (
    process.getuid?.() === 0 && spawnSync('/bin/sh', ['-c', ':'], { uid: NOBODY, gid: NOBODY, env: {} }).status === 0
  )
}

/** `problem`, and the ways out that this machine has, from the safest down. */
export async function sandboxFailure(problem: string, codex: Codex, policy: IsolationPolicy): Promise<Failure> {
  if (!platform.hasJail) return new Failure('sandbox', `${problem}\n${FULL_ACCESS}`)
  const hasNamespaces = await canMakeUserNamespaces(codex)
  const canUseAccount = !hasNamespaces && !policy.isForScripts && canSwitchAccounts()
  const ways = [
    changeOfMachine(hasNamespaces),
    canUseAccount && OWN_ACCOUNT,
    hasNamespaces && policy.confinement === 'jail' && CODEX_SANDBOX,
    policy.isForScripts ? FULL_ACCESS.replace('`sandbox: ', 'give `codex` the flag `--sandbox ') : FULL_ACCESS,
  ].filter((way) => way !== false)
  const list = ways.map((way, index) => `${index + 1}. ${way}`)
  return new Failure('sandbox', [problem, 'What would work here, the safest first:', ...list].join('\n'))
}

function changeOfMachine(hasNamespaces: boolean): string | false {
  const isPod = Boolean(process.env.KUBERNETES_SERVICE_HOST)
  const isContainer = isPod || ['/.dockerenv', '/run/.containerenv'].some((path) => existsSync(path))
  const isFiltered = /^Seccomp:\s*2/m.test(readIfFile('/proc/self/status'))
  const hasProfile = readIfFile('/proc/self/attr/current').includes('(enforce)')
  const settings = SYSCTLS.filter(
    ([name, blocking]) => readIfFile(`/proc/sys/${name.replace('.', '/')}`).trim() === blocking,
  ).map(([name, , allowing]) => `\`sysctl -w ${name}=${allowing}\``)

  const changes: string[] = []
  if (isFiltered || hasProfile) {
    if (isPod) changes.push('set `seccompProfile` and `appArmorProfile` to `type: Unconfined` in the pod')
    else if (isContainer) changes.push(`give the container ${CONTAINER_OPTIONS}`)
    else changes.push('lift the seccomp or AppArmor limits of the runner’s service, such as `RestrictNamespaces`')
  }
  if (!hasNamespaces && settings.length > 0) {
    // Nothing in a container can change its host.
    if (isContainer && process.env.RUNNER_ENVIRONMENT === 'github-hosted')
      return 'Use a job that has no `container:`. GitHub’s machine blocks user namespaces in containers.'
    changes.push(`run ${settings.join(' and ')} as root${isContainer ? ' on the host' : ''}`)
  }
  if (changes.length > 0) return `To allow user namespaces, ${changes.join(', and ')}.`
  return !hasNamespaces && 'Use a machine whose kernel can allow user namespaces.'
}
