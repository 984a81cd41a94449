// How a credential is recognised, in a variable or in a file: by the name beside it, or by its own shape.

const CREDENTIAL_WORDS =
  /token(?!iz)|secret|passw(or)?d|passphrase|credential|connection_?string|(api|access|private|account|client|signing|master)_?key|_pwd$|(^|_)(ssh)?pass$|(^|_)pw$/
/** As often a label (`CACHE_KEY`) as a credential. */
const DOUBTFUL_WORDS = /(^|_)(keys?|pat|pass|auth|authorization|creds?|cookie|dsn|webhook|jwt)($|_)/
/** `SECRET_NAME` and `token_uri` only say where a credential is. */
const REFERENCE_WORDS =
  /(name|_id|_arn|file|path|dir|url|uri|endpoint|type|helper|store|provider|region|version|length|limit|count|mode|tokens|_at|expiry)$/

const TOKEN_FORMATS = [
  /gh[pousr]_[\w.-]{16,}/,
  /github_pat_\w{16,}/,
  /gl(pat|rt|dt|cbt|ptt)-[\w.-]{16,}/,
  /npm_[A-Za-z0-9]{36}/,
  /(pypi-|dckr_pat_|hvs\.|xox[a-z]-|ya29\.|AIza)[\w.-]{20,}/,
  /(hf|[sr]k_live)_[A-Za-z0-9]{20,}/,
  /sk-(?=[\w-]{0,60}[A-Z])(?=[\w-]{0,60}\d)[\w-]{16,}/,
  /A[KS]IA[A-Z0-9]{16}/,
  /eyJ[\w-]{8,2000}\.eyJ[\w-]{2,}\.[\w-]*/,
]
const TOKEN = new RegExp(`(?<![\\w-])(?:${TOKEN_FORMATS.map(({ source }) => source).join('|')})`, 'g')
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY|^PuTTY-User-Key-File|AGE-SECRET-KEY-/m
const URL_LOGIN = /(?<=:\/\/)([^\s/@:"'<>]{0,1000})(?::([^\s/@"'<>]{0,1000}))?@/g
/** A name and what parts it from its value, in INI, YAML, JSON, XML, a shell script or a URL's query. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]{1,100})(?:"[ \t]+value=|["']?[ \t]{0,40}(?:=>|[:=])[ \t]*|>\s*)/g
const QUOTED_VALUE = /"([^"\n]*)"|'([^'\n]*)'/y
/** A setting, a reference to a variable, a path, a version or code. */
const NOT_LITERAL =
  /^((true|false|null|nil|none|yes|no|on|off|\d{1,5}),?$|\$[{(]|\$\w+$|%\w+%$|[{[(<`#]|(~|\.\.?)\/|(\/[a-z._][\w.-]*){2,}$|[\^~]?\d+(\.\d+)+$|[\w.]+\()/i

export interface Credential {
  /** The part of the text to remove. */
  start: number
  end: number
  value: string
}

function snakeCase(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[.-]/g, '_')
    .toLowerCase()
}

/** Whether a name says that its value is a credential. */
export function namesCredential(name: string): boolean {
  const words = snakeCase(name)
  return CREDENTIAL_WORDS.test(words) && !REFERENCE_WORDS.test(words)
}

/** Whether a name has anything to do with credentials. */
export function hintsAtCredential(name: string): boolean {
  const words = snakeCase(name)
  return CREDENTIAL_WORDS.test(words) || DOUBTFUL_WORDS.test(words)
}

export function hasPrivateKey(text: string): boolean {
  return PRIVATE_KEY.test(text)
}

/** Whether a word is machine-made. Names and versions change between letters, capitals and digits far less often. */
export function isRandom(word: string, minLength = 20): boolean {
  if (word.length < minLength || /\s/.test(word)) return false
  const runs = word.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? []
  const separators = word.match(/[-_./]/g)?.length ?? 0
  return runs.length - separators >= word.length * 0.3
}

/** Whether a credential is sure not to occur in honest text, so that redacting it corrupts nothing. */
export function isUnmistakable(value: string): boolean {
  const isLongCode = /^(?=.*\d)(?=.*[a-z])\S{20,}$/i.test(value) && !/^(~|\.{0,2})\/|:\/\//.test(value)
  return isLongCode || isRandom(value, 10) || value.search(TOKEN) === 0 || hasPrivateKey(value)
}

/** The credentials in a text, in order and without overlaps. Private keys are left to `hasPrivateKey`. */
export function findCredentials(text: string): Credential[] {
  const tokens = [...text.matchAll(TOKEN)].map(({ 0: value, index }) => spanOf(value, index))
  const found = [...urlLogins(text), ...assignedValues(text), ...tokens].sort(
    (a, b) => a.start - b.start || b.end - a.end,
  )
  const merged: Credential[] = []
  for (const credential of found) {
    const last = merged.at(-1)
    if (last && credential.start < last.end) last.end = Math.max(last.end, credential.end)
    else merged.push(credential)
  }
  return merged
}

/** The text with each credential taken out, and all else as it was. */
export function withoutCredentials(text: string, credentials: Credential[]): string {
  const kept = credentials.map(({ start }, index) => text.slice(credentials[index - 1]?.end ?? 0, start))
  return kept.join('') + text.slice(credentials.at(-1)?.end ?? 0)
}

function spanOf(value: string, start: number): Credential {
  return { start, end: start + value.length, value }
}

function* urlLogins(text: string): Generator<Credential> {
  for (const { 0: login, 1: user = '', 2: password, index } of text.matchAll(URL_LOGIN)) {
    // A token can stand in place of the user's name, with or without a dummy password.
    const value = isUnmistakable(user) && !isUnmistakable(password ?? '') ? user : password
    if (value && !NOT_LITERAL.test(value)) yield { ...spanOf(login, index), value }
  }
}

function* assignedValues(text: string): Generator<Credential> {
  let end = 0
  for (const { 0: assignment, 1: name = '', index } of text.matchAll(ASSIGNMENT)) {
    const isXml = assignment.trimEnd() === `${name}>`
    // `https://x-access-token:…@host` is a login, and `urlLogins` knows where it ends.
    const isLogin = text.endsWith('://', index)
    if (index < end || isLogin || (isXml && text[index - 1] !== '<')) continue
    const isCertain =
      namesCredential(name) || /^(_?auth|authorization|extraheader|pwd|sig|BUNDLE_\w+__\w+)$/i.test(name)
    if (!isCertain && !hintsAtCredential(name)) continue

    const isInline = /[?&;]/.test(text[index - 1] ?? '')
    const credential = valueAt(
      text,
      index + assignment.length,
      isXml ? /[^<]*/y : isInline ? /[^\s&;"']*/y : /[^\r\n]*/y,
    )
    end = credential.end
    const { value } = credential
    if (value && !NOT_LITERAL.test(value) && (isCertain || isRandom(value))) yield credential
    // What is no credential itself may still hold one, as a nested object does.
    else end = Math.min(end, credential.start)
  }
}

function valueAt(text: string, start: number, unquoted: RegExp): Credential {
  QUOTED_VALUE.lastIndex = 0
  const window = text.slice(start, start + 8_192)
  const quoted = QUOTED_VALUE.exec(window)
  if (quoted) return spanOf(quoted[1] ?? quoted[2] ?? '', start + 1)
  return spanOf(unquoted.exec(window)?.[0].trimEnd() ?? '', start)
}
