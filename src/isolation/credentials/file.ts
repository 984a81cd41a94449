import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { secrets } from '../../secrets/redactor.ts'
import {
  findCredentials,
  hasPrivateKey,
  isRandom,
  isUnmistakable,
  namesCredential,
  withoutCredentials,
} from '../../secrets/shapes.ts'
import { decodeText } from '../../text/decode.ts'

/** No config file is as large. */
const MAX_BYTES = 256 * 2 ** 10
/** Source, documents and archives. A toolchain is full of them, and they mention passwords without holding any. */
const NOT_CONFIG =
  /\.([cm]?[jt]sx?|map|pyc?|pyi|rb|go|rs|java|class|kt|scala|cs|php|pl|pm|lua|[ch](pp|c)?|swift|[ao]|so|wasm|html?|css|md|rst|[1-9]|jar|pom|zip|t?gz|xz|zst|whl|png|jpe?g|svg|lock|sum|sha\d*|pub|patch|diff)$/i
/** Nothing in these is of use without the credential, or it is in a form that can't be edited. */
const CREDENTIAL_FILE =
  /^[._]netrc$|^\.(git-credentials|pgpass|\w*_history)$|^auth\.json$|credentials?(\.\w+)*$|^gha-creds-|\.(p12|pfx|kdbx|keytab|ppk)$/i
const COMMENT = /<!--[\s\S]*?(?:-->|$(?![\s\S]))|^[ \t]*[#;].*/gm
/** In YAML, such a value is on the lines that follow. */
const BLOCK_SCALAR = /^[|>][+-]?$/

export interface CredentialFile {
  path: string
  /** The file without its credentials. Empty if none of it can be shown. */
  replacement: string
  values: string[]
}

/** What to show in place of a file, if it holds a credential. */
export function inspectFile(path: string): CredentialFile | undefined {
  const name = basename(path)
  if (NOT_CONFIG.test(name)) return undefined
  const text = readSmallFile(path)
  if (!text) return undefined
  const whole = (values: string[]) => ({ path, replacement: '', values })
  if (text.includes('\0')) return CREDENTIAL_FILE.test(name) ? whole([]) : undefined

  // A key that is only mentioned, as in a script that looks for one, has no long line of Base64 after it.
  if (hasPrivateKey(text) && /[A-Za-z0-9+/]{40}/.test(text)) return whole([text])
  const word = text.trim()
  const isBareToken =
    /^\S+$/.test(word) && (namesCredential(name) || (isRandom(word) && /^(?=.*[g-z])[\w+/=.-]+$/i.test(word)))
  // In a program `password = given` is code, and in a comment it is an example. Only what is unmistakable counts there.
  const isProgram = text.startsWith('#!') || /\.(ba|z)?sh$/.test(name)
  const uncommented = text.replace(COMMENT, (comment) => ' '.repeat(comment.length))
  const credentials = findCredentials(text).filter(
    ({ value, start }) => isUnmistakable(value) || (!isProgram && uncommented[start] === text[start]),
  )
  const values = credentials.map(({ value }) => value)
  if (isBareToken) return whole([word, ...values])
  if (CREDENTIAL_FILE.test(name)) return whole([...values, ...(text.match(/(?<=password[ \t]+)\S+/g) ?? [])])

  const replacement = withoutCredentials(text, credentials)
  if (secrets.foundIn(replacement) || values.some((value) => BLOCK_SCALAR.test(value))) return whole(values)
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
