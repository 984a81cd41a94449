import { mkdirSync } from 'node:fs'
import * as log from '../actions/log.ts'
import { childEnvironment } from '../secrets/environment.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatList } from '../text/format.ts'
import { AccountIsolation } from './account/isolation.ts'
import { canMakeUserNamespaces, canSwitchAccounts, sandboxFailure } from './advice.ts'
import { CodexHome } from './codex-home.ts'
import type { Isolation, IsolationOptions, IsolationParts } from './isolation.ts'
import { JailIsolation } from './jailed.ts'
import { requireAllowedSandbox } from './managed-config.ts'
import { scanRepositories } from './repositories.ts'
import { allowUserNamespaces, dropSudo } from './sudo.ts'
import { surveyMachine } from './survey.ts'
import { UnjailedIsolation } from './unjailed.ts'
import { UnprivilegedUser } from './unprivileged-user.ts'

export interface IsolatedStep {
  isolation: Isolation
  /** Wait for this before the model is called. In the jail sudo does nothing, so Codex may start meanwhile. */
  sudoDropped: Promise<void>
}

/** Applies the policy to this machine. Sudo is dropped meanwhile, on the core that would otherwise be idle. */
export async function isolateStep(options: IsolationOptions): Promise<IsolatedStep> {
  const { runner, policy, signal } = options
  requireAllowedSandbox(policy.sandbox)
  if (runner.isHosted) await allowUserNamespaces()
  signal.throwIfAborted()
  const sudoDropped = policy.dropsSudo ? dropSudo(runner.jobPid) : Promise.resolve()
  const settled = sudoDropped.catch(() => {})
  try {
    if (policy.confinement !== 'jail') await sudoDropped
    return { isolation: await isolate(options), sudoDropped }
  } catch (error) {
    await settled
    throw error
  }
}

/** The part of `isolateStep` that changes nothing on the machine. */
export async function isolate(options: IsolationOptions): Promise<Isolation> {
  const { runner, policy, scratch } = options
  const { account, files } = policy
  const repositories = scanRepositories(runner, files)
  for (const credential of repositories.credentials) secrets.add(credential)
  const { env, withheld } = childEnvironment(process.env, policy.passEnv, secrets)
  if (withheld.length > 0) log.info(`Withheld from Codex (see \`pass-env\`): ${formatList(withheld, 50)}`)

  const home = new CodexHome(files, runner.workspace)
  const found = { ...options, env, home, repositories, user: undefined }
  // Another account's home has to be searched too, and that is not known yet.
  const survey = policy.confinement === 'jail' && !account ? await surveyMachine(found) : undefined
  const codex = await options.installed
  const parts = { ...found, codex }
  const accountOnly = account && (await hasOnlyAccounts(parts)) ? account : undefined
  for (const folder of account && !accountOnly ? [files.codexHome] : home.persistentFolders)
    mkdirSync(folder, { recursive: true })
  if (accountOnly) return AccountIsolation.create(parts, accountOnly)

  const mustRead = [codex.executable, process.execPath, files.workingDirectory, files.codexHome]
  const user = account ? await UnprivilegedUser.find(account, scratch, mustRead) : undefined
  try {
    await user?.takeOwnership(home.persistentFolders)
    const withUser = { ...parts, user }
    if (policy.confinement !== 'jail') return new UnjailedIsolation(withUser)
    return await JailIsolation.create(withUser, survey ?? (await surveyMachine(withUser)))
  } catch (error) {
    await user?.restoreOwnership()
    throw error
  }
}

/** Root can still switch to another account where no jail can be made, as in a default container. */
async function hasOnlyAccounts({ policy, codex }: IsolationParts): Promise<boolean> {
  if (policy.confinement !== 'jail' || !canSwitchAccounts() || (await canMakeUserNamespaces(codex))) return false
  if (!policy.isForScripts) return true
  throw await sandboxFailure('`mode: setup` needs the jail, and this machine has no user namespaces.', codex, policy)
}
