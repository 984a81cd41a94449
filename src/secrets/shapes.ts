// How a credential is recognised: by the name beside it, or by its own shape.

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
  /(pypi-(?=AgE)|dckr_pat_|hvs\.|xox[a-z]-|ya29\.|AIza)[\w.-]{20,}/,
  /(hf|[sr]k_live)_[A-Za-z0-9]{20,}/,
  /sk-(?=[\w-]{0,60}[A-Z])(?=[\w-]{0,60}\d)[\w-]{16,}/,
  /A[KS]IA[A-Z0-9]{16}/,
  /eyJ[\w-]{8,2000}\.eyJ[\w-]{2,}\.[\w-]*/,
  /(?<=hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]{20,}/,
]
export const TOKEN = new RegExp(`(?<![\\w-])(?:${TOKEN_FORMATS.map(({ source }) => source).join('|')})`, 'g')

const PRIVATE_KEY_FORMS = [
  // A log may mention the header, so the key itself has to follow.
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:\s|\\[rn]|[\w-]{1,20}: [^\n]{0,100}\n){0,30}[A-Za-z0-9+/]{20}/,
  /^PuTTY-User-Key-File|AGE-SECRET-KEY-1/,
  // The header in Base64, for each kind of key.
  /LS0tLS1CRUdJTi[A-Za-z0-9]{0,14}(BQUklWQVRF|UFJJVkFURS|FBSSVZBVEU)/,
]
const PRIVATE_KEY = new RegExp(PRIVATE_KEY_FORMS.map(({ source }) => source).join('|'), 'm')

/** A commit, a digest or a UUID, alone or after a prefix. They are random, and yet mostly public. */
const IDENTIFIER = /(^|[:@_-])([0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$/
const PATH_OR_URL = /^((~|\.{1,2})\/|\/[a-z_.][\w.-]*\/|[A-Za-z]:\\)|:\/\//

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
function isRandom(word: string, minLength: number): boolean {
  if (word.length < minLength || /[\s"{}]/.test(word) || PATH_OR_URL.test(word)) return false
  const runs = word.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? []
  const separators = word.match(/[-_./:,=]/g)?.length ?? 0
  return runs.length - separators >= word.length * 0.3
}

/** Whether a value looks like a credential with no name to go by. */
export function isBareToken(value: string): boolean {
  return isRandom(value, 20) && !IDENTIFIER.test(value)
}

/** Whether a credential is sure not to occur in honest text, so that redacting it corrupts nothing. */
export function isUnmistakable(value: string): boolean {
  const hasLongNumber =
    /^\S{20,}$/.test(value) && /(?=[a-f]{0,9}\d)[0-9a-f]{10}/i.test(value) && !PATH_OR_URL.test(value)
  return hasLongNumber || isRandom(value, 10) || value.search(TOKEN) === 0 || hasPrivateKey(value)
}
