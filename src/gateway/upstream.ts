import type { OutgoingHttpHeaders } from 'node:http'
import * as v from 'valibot'
import { Failure, messageOf } from '../failure.ts'
import { type Reply, readText, send } from '../net/http.ts'
import { backoff, type Headers, requestedPause, retry } from '../net/retry.ts'
import * as log from '../report/log.ts'
import { secrets } from '../safety/secrets.ts'
import { parseJsonAs } from '../text/json.ts'
import { clip, duration, oneLine } from '../text/wording.ts'
import type { Bearer } from './credential.ts'

// With 6 s for each connection, four tries give up on an unreachable host within 30 s.
const TRIES = { unreachable: 4, serverError: 6, rateLimit: 9 }
const ErrorBody = v.object({ error: v.object({ message: v.string() }) })

export interface Upstream {
  endpoint: URL
  bearer: Bearer
  /** No pause is begun that would end after this time. */
  deadline: number
}

/** An answer other than a stream of events. */
export class Rejection extends Error {
  readonly status: number
  readonly headers: Headers
  readonly body: string

  constructor(status: number, headers: Headers, body: string) {
    super(clip(oneLine(parseJsonAs(ErrorBody, body)?.error.message ?? body), 500) || 'no reason given')
    this.status = status
    this.headers = headers
    this.body = body
  }

  get isSpentQuota(): boolean {
    return (
      this.status === 402 ||
      /insufficient_quota|billing_hard_limit|spend_limit_exceeded|credit_balance_exhausted/.test(this.body)
    )
  }
}

/** Posts one request, waiting out what will pass. Throws a Failure to end the run, or a Rejection for Codex to handle. */
export async function callUpstream(
  upstream: Upstream,
  headers: OutgoingHttpHeaders,
  body: Buffer,
  signal: AbortSignal,
): Promise<Reply> {
  async function attempt(): Promise<Reply> {
    const authorization = `Bearer ${await upstream.bearer.token(signal)}`
    const reply = await send(upstream.endpoint, {
      method: 'POST',
      headers: { ...headers, authorization },
      body,
      signal,
    })
    if (reply.statusCode === 200 && !reply.headers['content-type']?.includes('html')) return reply
    // Some endpoints quote the key that they refuse.
    throw new Rejection(reply.statusCode, reply.headers, secrets.redact(await readText(reply)))
  }

  const failures = { unreachable: 0, serverError: 0, rateLimit: 0 }
  function pauseAfter(error: unknown): number | undefined {
    const kind = passingKindOf(error)
    const usual = kind && backoff(++failures[kind], TRIES[kind])
    if (usual === undefined) return undefined
    const pause = (error instanceof Rejection ? requestedPause(error.headers) : undefined) ?? usual
    if (Date.now() + pause > upstream.deadline) return undefined
    const problem =
      error instanceof Rejection ? `answered ${error.status}` : `could not be reached (${messageOf(error)})`
    log.info(`The API ${problem}. Trying again in ${duration(pause)}.`)
    return pause
  }

  try {
    return await retry(attempt, pauseAfter, signal)
  } catch (error) {
    signal.throwIfAborted()
    throw explain(error, upstream)
  }
}

function passingKindOf(error: unknown): keyof typeof TRIES | undefined {
  if (error instanceof Failure) return undefined
  if (!(error instanceof Rejection)) return 'unreachable'
  if (error.isSpentQuota) return undefined
  if (error.status === 429) return 'rateLimit'
  return error.status === 408 || error.status >= 500 ? 'serverError' : undefined
}

function explain(error: unknown, { endpoint, bearer }: Upstream): Failure | Rejection {
  if (error instanceof Failure) return error
  if (!(error instanceof Rejection)) {
    return new Failure(
      'unreachable',
      `${endpoint.host} could not be reached: ${messageOf(error)}. Check \`responses-api-endpoint\`, and the runner's network and proxy.`,
    )
  }
  const { status } = error
  const answer = `(${status} from ${endpoint.host}: ${error.message})`
  if (error.isSpentQuota)
    return new Failure('quota', `The account's quota is spent ${answer}. Add credit, or raise its limit.`)
  if (status === 401 || status === 403)
    return new Failure('unauthorized', `The API refused the credential ${answer}. ${bearer.remedy}`)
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
