import type { OutgoingHttpHeaders } from 'node:http'
import * as v from 'valibot'
import * as log from '../actions/log.ts'
import { Failure, messageOf } from '../failure.ts'
import { type Reply, readText, send } from '../net/http.ts'
import { backoff, type Headers, requestedDelay, retry } from '../net/retry.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatDuration, oneLine, truncate } from '../text/format.ts'
import { parseJsonAs } from '../text/json.ts'
import type { TokenProvider } from './credential.ts'

// With 6 s for each connection, four tries give up on an unreachable host within 30 s.
const MAX_TRIES = { unreachable: 4, serverError: 6, rateLimit: 9 }
const ErrorBody = v.object({ error: v.object({ message: v.string() }) })

export interface Upstream {
  endpoint: URL
  tokenProvider: TokenProvider
  /** No delay is begun that would end after this time. */
  deadline: number
}

/** An answer other than a stream of events. */
export class ErrorResponse extends Error {
  readonly status: number
  readonly headers: Headers
  readonly body: string

  constructor(status: number, headers: Headers, body: string) {
    super(truncate(oneLine(parseJsonAs(ErrorBody, body)?.error.message ?? body), 500) || 'no reason given')
    this.status = status
    this.headers = headers
    this.body = body
  }

  get isQuotaExhausted(): boolean {
    return (
      this.status === 402 ||
      /insufficient_quota|billing_hard_limit|spend_limit_exceeded|credit_balance_exhausted/.test(this.body)
    )
  }
}

/** Posts one request, retrying on transient errors. Throws a Failure to end the run, or an ErrorResponse for Codex to handle. */
export async function callUpstream(
  upstream: Upstream,
  headers: OutgoingHttpHeaders,
  body: Buffer,
  signal: AbortSignal,
): Promise<Reply> {
  async function attempt(): Promise<Reply> {
    const authorization = `Bearer ${await upstream.tokenProvider.token(signal)}`
    const reply = await send(upstream.endpoint, {
      method: 'POST',
      headers: { ...headers, authorization },
      body,
      signal,
    })
    if (reply.statusCode === 200 && !reply.headers['content-type']?.includes('html')) return reply
    // Some endpoints quote the key that they refuse.
    throw new ErrorResponse(reply.statusCode, reply.headers, secrets.redact(await readText(reply)))
  }

  const failures = { unreachable: 0, serverError: 0, rateLimit: 0 }
  function delayAfter(error: unknown): number | undefined {
    const kind = transientKindOf(error)
    const backoffDelay = kind && backoff(++failures[kind], MAX_TRIES[kind])
    if (backoffDelay === undefined) return undefined
    const delay = (error instanceof ErrorResponse ? requestedDelay(error.headers) : undefined) ?? backoffDelay
    if (Date.now() + delay > upstream.deadline) return undefined
    const problem =
      error instanceof ErrorResponse ? `answered ${error.status}` : `could not be reached (${messageOf(error)})`
    log.info(`The API ${problem}. Trying again in ${formatDuration(delay)}.`)
    return delay
  }

  try {
    return await retry(attempt, delayAfter, signal)
  } catch (error) {
    signal.throwIfAborted()
    throw explain(error, upstream)
  }
}

function transientKindOf(error: unknown): keyof typeof MAX_TRIES | undefined {
  if (error instanceof Failure) return undefined
  if (!(error instanceof ErrorResponse)) return 'unreachable'
  if (error.isQuotaExhausted) return undefined
  if (error.status === 429) return 'rateLimit'
  return error.status === 408 || error.status >= 500 ? 'serverError' : undefined
}

function explain(error: unknown, { endpoint, tokenProvider }: Upstream): Failure | ErrorResponse {
  if (error instanceof Failure) return error
  if (!(error instanceof ErrorResponse)) {
    return new Failure(
      'unreachable',
      `${endpoint.host} could not be reached: ${messageOf(error)}. Check \`responses-api-endpoint\`, and the runner's network and proxy.`,
    )
  }
  const { status } = error
  const answer = `(${status} from ${endpoint.host}: ${error.message})`
  if (error.isQuotaExhausted)
    return new Failure('quota', `The account's quota is spent ${answer}. Add credit, or raise its limit.`)
  if (status === 401 || status === 403)
    return new Failure('unauthorized', `The API refused the credential ${answer}. ${tokenProvider.remedy}`)
  if (status === 429)
    return new Failure(
      'rate-limit',
      `The rate limit did not lift in time ${answer}. Run the job again later, or run fewer at once.`,
    )
  if (status >= 500 || status === 408)
    return new Failure('api', `The API kept failing ${answer}. Run the job again later.`)
  // Codex can recover from some of these, such as a history that has grown too long.
  if (status === 400) return error
  return new Failure(
    'api',
    `The endpoint did not take the request ${answer}. Check \`model\`, and that \`responses-api-endpoint\` is the full URL of a Responses API. Redirects are not followed.`,
  )
}
