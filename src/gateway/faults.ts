import { Failure, messageOf } from '../failure.ts'
import { networkRemedy } from '../net/remedy.ts'
import { ApiError, BrokenReply } from './api-error.ts'

/**
 * `refused` is a status such as 401 or 404, which is an answer at first and a glitch once the API has replied.
 * `invalid` is for Codex to handle: it can recover from some, such as a history that has grown too long.
 */
export type Fault = 'unreachable' | 'broken' | 'serverError' | 'rateLimit' | 'refused' | 'invalid' | 'permanent'

export function faultOf(error: unknown): Fault {
  // The token exchange has its glitches too.
  if (error instanceof Failure) return error.conclusion === 'unauthorized' ? 'refused' : 'permanent'
  if (error instanceof BrokenReply) return 'broken'
  if (!(error instanceof ApiError)) return networkRemedy(messageOf(error)) ? 'refused' : 'unreachable'
  const { status } = error
  if (error.isQuotaExhausted || error.exceedsRateLimit || status === 413 || status === 422) return 'permanent'
  if (status === 429) return 'rateLimit'
  if (status === 408 || status >= 500) return 'serverError'
  return status === 400 ? 'invalid' : 'refused'
}

function idOf(error: unknown): string {
  const id = (error instanceof ApiError || error instanceof BrokenReply) && error.requestId
  return id ? `, request id ${id}` : ''
}

/** For the log, after "The API". */
export function describeFault(error: unknown): string {
  if (error instanceof ApiError) return `answered ${error.label}${idOf(error)}`
  if (error instanceof BrokenReply) return `broke off its reply (${error.message}${idOf(error)})`
  return `could not be reached (${messageOf(error)})`
}

/** Why the run ends. `credentialRemedy` says what to check if the credential was turned down. */
export function explain(error: unknown, host: string, credentialRemedy: string): Failure {
  if (error instanceof Failure) return error
  if (error instanceof BrokenReply) {
    return new Failure(
      'api',
      `${host} broke off its reply each time (${error.message}${idOf(error)}). Run the job again later, and check that \`responses-api-endpoint\` streams the Responses API.`,
    )
  }
  if (!(error instanceof ApiError)) {
    const reason = messageOf(error)
    const remedy = networkRemedy(reason) ?? "Check `responses-api-endpoint`, and the runner's network and proxy."
    return new Failure('unreachable', `${host} could not be reached: ${reason}. ${remedy}`)
  }
  const { status } = error
  const answer = `(${error.label} from ${host}${idOf(error)}: ${error.message})`
  if (error.isQuotaExhausted)
    return new Failure('quota', `The account's quota is spent ${answer}. Add credit, or raise its limit.`)
  if (error.exceedsRateLimit) {
    return new Failure(
      'too-large',
      `The request is larger than the account's rate limit, so waiting would not help ${answer}. Give Codex less to read, or raise that limit.`,
    )
  }
  if (status === 401 || status === 403)
    return new Failure('unauthorized', `The API refused the credential ${answer}. ${credentialRemedy}`)
  if (status === 429) {
    return new Failure(
      'rate-limit',
      `The rate limit did not lift in time ${answer}. Run the job again later, or run fewer at once.`,
    )
  }
  if (status >= 500 || status === 408)
    return new Failure('api', `The API kept failing ${answer}. Run the job again later.`)
  if (status === 400)
    return new Failure('api', `The model did not finish its reply ${answer}. Change the prompt, or ask for less.`)
  return new Failure(
    'api',
    `The endpoint did not take the request ${answer}. Check \`model\`, and that \`responses-api-endpoint\` is the full URL of a Responses API. Redirects are not followed.`,
  )
}
