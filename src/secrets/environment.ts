import { findCredentials } from './find.ts'
import type { Redactor } from './redactor.ts'
import { hasPrivateKey, hintsAtCredential, isBareToken, isUnmistakable, namesCredential } from './shapes.ts'

export const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY']

/** Names and ids that can look random, and are no credential. */
const PUBLIC_NAME =
  /^(GITHUB_(HEAD_REF|BASE_REF|REF|REF_NAME|WORKFLOW|WORKFLOW_REF|REPOSITORY|ACTOR|ACTION|JOB)|RUNNER_\w+|LS_COLORS|OPENAI_(ORGANIZATION|PROJECT))$/

/** A long word that its name calls a credential outright. `TOKEN_ISSUER` does not. */
const PASSPHRASE = /^\w*(TOKEN|PASSWORD|PASSPHRASE|API_?KEY)=[^\s/]{20,}$/i

/** The action's own variables and the runner's, which nothing can pass on. */
export function isReserved(name: string): boolean {
  return /^(INPUT_|ACTIONS_\w*(TOKEN|URL)|CODEX_API_KEY$)/i.test(name) || COMMAND_FILES.includes(name.toUpperCase())
}

/** Leans to yes, since `pass-env` undoes a wrong guess. */
function mayHoldCredential(name: string, value: string): boolean {
  // GIT_CONFIG_KEY_n holds the name of a git setting, which can have a URL with a token in it.
  if (hintsAtCredential(name) && !/^GIT_CONFIG_KEY_\d+$/.test(name)) return true
  if (PUBLIC_NAME.test(name)) return false
  return hasPrivateKey(value) || findCredentials(value).length > 0 || isBareToken(value.trim())
}

/** Tells `redactor` what in the environment to redact. It leans to no, since a wrong guess corrupts text. */
export function registerSecrets(env: NodeJS.ProcessEnv, redactor: Redactor): void {
  for (const [name, given = ''] of Object.entries(env)) {
    const value = given.trim()
    if (/^(ACTIONS_\w*TOKEN|CODEX_API_KEY)$/i.test(name)) redactor.add(value)
    if (isReserved(name) || !mayHoldCredential(name, value)) continue
    const isWhole = namesCredential(name) || hasPrivateKey(value) || (hintsAtCredential(name) && isBareToken(value))
    const candidates = [...(isWhole ? [value] : []), ...findCredentials(value).map((credential) => credential.value)]
    for (const candidate of candidates.filter(isUnmistakable)) redactor.addSuspect(candidate)
    if (PASSPHRASE.test(`${name}=${value}`)) redactor.addSuspect(value)
  }
}

/**
 * Windows ignores the case of names, and spells one `Path`. A copy of `process.env` does not, so those that the action
 * reads from the copy get one spelling. The others keep theirs, which matters to Git Bash.
 */
const READ_BY_NAME = /^(PATH|GIT_\w+)$/i

export interface ChildEnvironment {
  env: Record<string, string>
  /** Names that `pass-env` could let through. */
  withheld: string[]
}

/** The job's ordinary variables, and of those that may hold a credential only the ones in `passEnv`. */
export function childEnvironment(
  parent: NodeJS.ProcessEnv,
  passEnv: readonly string[],
  known: Redactor,
  os = process.platform,
): ChildEnvironment {
  const passed = new Set(passEnv.map((name) => name.toUpperCase()))
  const env: Record<string, string> = {}
  const withheld: string[] = []
  for (const [name, value = ''] of Object.entries(parent)) {
    if (isReserved(name)) continue
    const isSecret = value !== '' && (mayHoldCredential(name, value) || known.foundIn(value))
    if (isSecret && !passed.has(name.toUpperCase())) withheld.push(name)
    else env[os === 'win32' && READ_BY_NAME.test(name) ? name.toUpperCase() : name] = value
  }
  // Git refuses to start if a variable that GIT_CONFIG_COUNT announces is missing.
  for (const name of withheld.filter((name) => /^GIT_CONFIG_(KEY|VALUE)_\d+$/.test(name)))
    env[name] = name.includes('KEY') ? 'withheld.setting' : ''
  return { env, withheld: withheld.sort() }
}
