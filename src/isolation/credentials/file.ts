import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { findCredentials, withoutCredentials } from '../../secrets/find.ts'
import { secrets } from '../../secrets/redactor.ts'
import { hasPrivateKey, isBareToken, isUnmistakable, namesCredential } from '../../secrets/shapes.ts'
import { decodeText } from '../../text/decode.ts'

/** No config file is as large. */
const MAX_BYTES = 256 * 2 ** 10
const NEVER_SEARCHED =
  /\.(map|pyc|class|[ao]|so|wasm|html?|css|md|rst|[1-9]|jar|pom|zip|t?gz|xz|zst|whl|png|jpe?g|svg|lock|sum|sha\d*|pub|patch|diff)$/i
const SOURCE = /\.([cm]?[jt]sx?|pyi?|rb|go|rs|java|kt|scala|cs|php|pl|pm|lua|[ch](pp|c)?|swift|dart)$/i
/** Dotfiles, files with no extension, and the usual formats for settings. */
const CONFIG =
  /^\.|^[^.]*$|\.(ini|cfg|cnf|conf|config|toml|ya?ml|xml|properties|json|env|tfvars|tfstate|tfrc|gradle|npmrc)$/i
/** Nothing in these is of use without the credential, or it is in a form that can't be edited. */
const CREDENTIAL_FILE =
  /^[._]netrc$|^\.(git-credentials|pgpass|curlrc|\w*_history)$|^auth\.json$|credentials?(\.(json|toml|ya?ml|xml|db|tfrc))*$|^gha-creds-|\.(p12|pfx|jks|keystore|key|kdbx|keytab|ppk)$/i
const COMMENT = /<!--[\s\S]*?(?:-->|$(?![\s\S]))|^[ \t]*[#;].*/gm
/** In YAML, such a value is on the lines that follow. */
const BLOCK_SCALAR = /^[|>][+-]?$/

export interface CredentialFile {
  path: string
  /** The file without its credentials. Empty if none of it can be shown. */
  replacement: string
  values: string[]
}

/** What to show in place of a file, if it holds a credential. A toolchain is full of source, hence `skipsSource`. */
export function inspectFile(path: string, { skipsSource = false } = {}): CredentialFile | undefined {
  const name = basename(path)
  if (NEVER_SEARCHED.test(name) || (skipsSource && SOURCE.test(name))) return undefined
  const text = readSmallFile(path)
  if (!text) return undefined
  const whole = (values: string[]) => ({ path, replacement: '', values })
  if (text.includes('\0')) return CREDENTIAL_FILE.test(name) ? whole([]) : undefined
  if (hasPrivateKey(text)) return whole(text.match(/[A-Za-z0-9+/=]{40,}/g) ?? [])

  // In code, logs and comments, `password = given` is no credential. Only what is unmistakable counts there.
  const isConfig = CONFIG.test(name) && !text.startsWith('#!')
  const settings = isConfig ? text.replace(COMMENT, (comment) => ' '.repeat(comment.length)) : ''
  const credentials = findCredentials(text).filter(
    ({ value, start }) => isUnmistakable(value) || settings[start] === text[start],
  )
  const values = credentials.map(({ value }) => value)

  const word = text.trim()
  if (/^[\w+/.:-]+=*$/.test(word) && (namesCredential(name) || (isBareToken(word) && /[g-z]/i.test(word))))
    return whole([word, ...values])
  if (CREDENTIAL_FILE.test(name))
    return whole([...values, ...[...text.matchAll(/password[ \t]+(\S+)/g)].map(([, value = '']) => value)])

  const replacement = withoutCredentials(text, credentials)
  if (values.some((value) => BLOCK_SCALAR.test(value))) return whole(values)
  if (secrets.foundIn(replacement)) return { path, replacement: secrets.redact(replacement), values }
  return credentials.length > 0 ? { path, replacement, values } : undefined
}

function readSmallFile(path: string): string | undefined {
  try {
    const stats = statSync(path)
    return stats.isFile() && stats.size <= MAX_BYTES ? decodeText(readFileSync(path)) : undefined
  } catch {
    return undefined
  }
}
