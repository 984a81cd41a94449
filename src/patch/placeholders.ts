import { isUnmistakable } from '../secrets/shapes.ts'

const WORDS = 'your|example|sample|placeholder|dummy|fake|redacted|change-?me|replace|insert'
/** In one letter case, since a random token is unlikely to spell one so. */
const SAYS_SO = new RegExp(`${WORDS}|${WORDS.toUpperCase()}|(\\w)\\1{7}|\\.\\.\\.`)
const LOGIN_IN_URL = /:\/\/(?<login>[^\s/:@]*:(?<password>[^\s@]{0,1000})@(?<host>[\w.-]*))/
const USUAL_PASSWORD =
  /^(my|the|test)?[-_]?(pass(w(or)?d)?|pwd|secret|test|user|admin|root|guest|\*+)\d{0,6}$|^[$<{%[]/i
/** This machine, a service of a job, and the names that are set aside for examples. */
const PRIVATE_HOST = /^[^.]*$|^127\.|(^|\.)(localhost|test|invalid|example(\.(com|org|net))?)$/i

/** The secret in what a rule has matched, or nothing if that only shows where one would go. */
export function secretIn(match: string): string | undefined {
  if (match.includes('PRIVATE KEY')) return match
  const { login, password = '', host = '' } = LOGIN_IN_URL.exec(match)?.groups ?? {}
  if (!login) return SAYS_SO.test(match) || !/\d|[a-z][A-Z]/.test(match) ? undefined : match
  if (SAYS_SO.test(password) || USUAL_PASSWORD.test(password)) return undefined
  // A weak password may be any word of the repository, so it counts only with its user and host.
  return isUnmistakable(password) ? password : PRIVATE_HOST.test(host) ? undefined : login
}
