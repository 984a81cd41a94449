import type { Redactor } from './redactor.ts'

export const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY']

const SECRET_NAME =
  /TOKEN(?!IZ)|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|CONNECTION_?STRING|_PWD$/i
/** As often a label (`CACHE_KEY`) as a secret. */
const DOUBTFUL_NAME = /(^|[_-])(KEYS?|PAT|PASS|AUTH|AUTHORIZATION|CREDS?|COOKIE|DSN|WEBHOOK|JWT)($|[_-])/i
const SECRET_VALUE =
  /^(sk-(?=.*[A-Z])(?=.*\d)|gh[pousr]_|github_pat_|npm_(?=\w{36}$)|xox[a-z]-|AKIA)[\w-]{16,}$|-----BEGIN [A-Z ]*PRIVATE KEY/
/** Such as `test_password`, which the repository's own files are likely to hold too. */
const FEW_WORDS = /^(?=.{1,19}$)[a-z]+([_-][a-z]+)*$/
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/

/** The action's own variables and the runner's, which nothing can pass on. */
export function isReserved(name: string): boolean {
  return /^(INPUT_|ACTIONS_\w*(TOKEN|URL)|CODEX_API_KEY$)/i.test(name) || COMMAND_FILES.includes(name.toUpperCase())
}

function looksSecret(name: string, value: string): boolean {
  // GIT_CONFIG_KEY_n holds only the name of a git setting.
  if (/^GIT_CONFIG_KEY_\d+$/.test(name)) return false
  return SECRET_NAME.test(name) || DOUBTFUL_NAME.test(name) || SECRET_VALUE.test(value.trim())
}

/** The values to redact. Withholding a label or a path costs little, but masking one would corrupt ordinary text. */
export function secretValues(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env).flatMap(([name, value = '']) => {
    if (name.startsWith('INPUT_')) return []
    const isLocation = /_(URL|FILE|PATH|DIR)$/.test(name) || /^(\/[\w.-]+){2,}$/.test(value)
    const isRandom = /[a-z0-9+/]{20}/i.test(value) && looksSecret(name, value)
    const isSecret = !isLocation && (SECRET_NAME.test(name) || SECRET_VALUE.test(value.trim()) || isRandom)
    return (isSecret ? [value] : (URL_PASSWORD.exec(value)?.slice(1) ?? [])).filter((secret) => !FEW_WORDS.test(secret))
  })
}

export interface ChildEnvironment {
  env: Record<string, string>
  /** Names that `pass-env` could let through. */
  withheld: string[]
}

/** The job's ordinary variables, and of the secret-looking ones only those in `passEnv`. */
export function childEnvironment(
  parent: NodeJS.ProcessEnv,
  passEnv: readonly string[],
  known: Redactor,
): ChildEnvironment {
  const passed = new Set(passEnv.map((name) => name.toUpperCase()))
  const env: Record<string, string> = {}
  const withheld: string[] = []
  for (const [name, value = ''] of Object.entries(parent)) {
    if (isReserved(name)) continue
    const isSecret = value !== '' && (looksSecret(name, value) || URL_PASSWORD.test(value) || known.foundIn(value))
    if (isSecret && !passed.has(name.toUpperCase())) withheld.push(name)
    else env[name] = value
  }
  // Git refuses to start if a variable that GIT_CONFIG_COUNT announces is missing.
  for (const name of withheld.filter((name) => /^GIT_CONFIG_VALUE_\d+$/.test(name))) env[name] = ''
  return { env, withheld: withheld.sort() }
}
