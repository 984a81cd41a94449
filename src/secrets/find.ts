import { hintsAtCredential, isBareToken, isUnmistakable, namesCredential, TOKEN } from './shapes.ts'

const URL_LOGIN = /(?<=:\/\/)([^\s/@:"'<>]{0,1000})(?::([^\s/@"'<>]{0,1000}))?@/g

const SEPARATORS = [
  // NuGet and Maven give the name and the value an attribute or an element each.
  /"[ \t]+value=|<\/name>\s{0,100}<value>/,
  /["']?[ \t]{0,40}(?:=>|[:=])[ \t]*/,
  /["']?[ \t]{1,40}(?=["'])/,
  />\s*/,
]
/** A name and what parts it from its value, in INI, YAML, JSON, XML, a shell script or a URL's query. */
const ASSIGNMENT = new RegExp(`(?<![\\w.-])([\\w.-]{1,100})(${SEPARATORS.map(({ source }) => source).join('|')})`, 'g')
/** Names that mean a credential in one tool's config, and are too short to go by elsewhere. */
const TOOL_KEY = /^(_?auth|authorization|extraheader|pwd|sig|BUNDLE_\w+__\w+)$/i
/** What may stand before the name of a setting that has its line to itself. */
const LINE_START = /(^|\n)[ \t]*(export |- |\/\/\S+:)?$/

const VALUE = {
  quoted: /"([^"\n]{0,8192})"|'([^'\n]{0,8192})'|<!\[CDATA\[([^\n]{0,8192}?)\]\]>/y,
  element: /[^<]*/y,
  line: /[^\r\n]*/y,
  word: /[^\s&;,"'\\{}]*/y,
}
/** A setting, a reference to a variable, a path or a version. */
const NOT_LITERAL =
  /^((true|false|null|nil|none|yes|no|on|off|\d{1,5})$|\$[{(]|\$[A-Z_]+$|%\w+%$|\{\{|(~|\.\.?)\/|(\/[a-z._][\w.-]*){2,}$|[\^~<>=]*\d+(\.\d+)+$)/i
/** Outside quotes, these start a structure, a comment or a call. */
const SYNTAX = /^([{[(<`#]|[\w.]+\()/

export interface Credential {
  /** The part of the text to remove. */
  start: number
  end: number
  value: string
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
    if (!last || credential.start >= last.end) merged.push(credential)
    else {
      last.end = Math.max(last.end, credential.end)
      if (!isUnmistakable(last.value) && isUnmistakable(credential.value)) last.value = credential.value
    }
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
  for (const { 0: assignment, 1: name = '', 2: separator = '', index } of text.matchAll(ASSIGNMENT)) {
    const isNamed = namesCredential(name) || TOOL_KEY.test(name)
    const isVariable = /^[A-Z][A-Z\d_]*$/.test(name) && separator === '='
    if (index < end || !(isNamed || isVariable || hintsAtCredential(name))) continue
    const before = text.slice(Math.max(index - 200, 0), index)
    const isElement = /^[<>]/.test(separator)
    // `https://x-access-token:…@host` is a login, and `urlLogins` knows where that ends.
    // `[credential "https://host"]` is a section of git's config.
    if (before.endsWith('://') || before.endsWith('[') || (isElement && !/[<>]$/.test(before))) continue

    const hasOwnLine = LINE_START.test(before)
    const { isQuoted, ...credential } = valueAt(
      text,
      index + assignment.length,
      isElement ? 'element' : hasOwnLine ? 'line' : 'word',
    )
    const { value } = credential
    if (!value || NOT_LITERAL.test(value) || (!isQuoted && SYNTAX.test(value) && separator !== '=')) continue
    if (value.toLowerCase() === name.toLowerCase()) continue
    // In a sentence such as "Unexpected token: else", a colon assigns nothing.
    const isSetting =
      isQuoted || isElement || separator.includes('=') || (hasOwnLine && /^((basic|bearer|token) )?\S+$/i.test(value))
    if (isNamed ? isSetting || isUnmistakable(value) : isBareToken(value)) yield credential
    // A line that is no credential may still hold one, as in a URL's query.
    else if (hasOwnLine || isQuoted) continue
    end = credential.end
  }
}

function valueAt(text: string, start: number, unquoted: keyof typeof VALUE): Credential & { isQuoted: boolean } {
  const match = (pattern: RegExp) => {
    pattern.lastIndex = start
    return pattern.exec(text)
  }
  const quoted = match(VALUE.quoted)
  if (!quoted) return { ...spanOf(match(VALUE[unquoted])?.[0].trimEnd() ?? '', start), isQuoted: false }
  const opening = quoted[3] === undefined ? 1 : '<![CDATA['.length
  return { ...spanOf(quoted[1] ?? quoted[2] ?? quoted[3] ?? '', start + opening), isQuoted: true }
}
