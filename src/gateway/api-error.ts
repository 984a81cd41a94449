import * as v from 'valibot'
import { type Reply, readText } from '../net/http.ts'
import { type Headers, requestedDelay } from '../net/retry.ts'
import { secrets } from '../secrets/redactor.ts'
import { oneLine, truncate } from '../text/format.ts'
import { parseJsonAs } from '../text/json.ts'

const text = v.fallback(v.optional(v.string()), undefined)
const number = v.fallback(v.optional(v.number()), undefined)
const Detail = v.fallback(v.optional(v.object({ message: text, code: text, type: text, reason: text })), undefined)

/** The body of an HTTP error, or an event that reports one. */
const ErrorBody = v.object({
  type: text,
  message: text,
  code: text,
  status: number,
  status_code: number,
  headers: v.fallback(v.record(v.string(), v.union([v.string(), v.number()])), {}),
  error: Detail,
  response: v.fallback(v.optional(v.object({ error: Detail, incomplete_details: Detail })), undefined),
})

const QUOTA = /insufficient_quota|billing_hard_limit|spend_limit_exceeded|credit_balance_exhausted/
const RATE_LIMIT = /rate_limit|too_many_requests|no_capacity/
/** The last two come with status 400, and a new socket mends them. */
const SERVER_ERROR =
  /server_error|internal_error|overloaded|slow_down|unavailable|timeout|websocket_connection_limit_reached|previous_response_not_found/

/** An error that the API reported, as a status or inside a stream. */
export class ApiError extends Error {
  /** Inside a stream, the status that means the same. */
  readonly status: number
  /** How the API put it: a status, or an error code. */
  readonly label: string
  readonly code: string | undefined
  /** It came with a status, so nothing follows it. */
  readonly hasStatus: boolean
  readonly requestId: string | undefined
  readonly #headers: Headers
  readonly #body: string
  readonly #kind: string

  constructor(given: number | undefined, headers: Headers, unredacted: string) {
    // Some endpoints quote the key that they refuse.
    const body = secrets.redact(unredacted)
    const parsed = parseJsonAs(ErrorBody, body)
    const detail = parsed?.error ?? parsed?.response?.error ?? parsed?.response?.incomplete_details
    const message = detail?.message ?? detail?.reason ?? parsed?.message ?? body
    super(truncate(oneLine(message), 500) || 'no reason given')

    const status = given ?? parsed?.status ?? parsed?.status_code
    this.code = detail?.code ?? detail?.type ?? parsed?.code
    // Azure puts the general kind in `type`, and something of its own in `code`.
    this.#kind = [this.code, detail?.type].join(' ').trim()
    this.status = given ?? statusOfEvent(parsed?.type, status, this.#kind)
    this.label = truncate(oneLine(String(status ?? this.code ?? parsed?.type)), 60)
    this.hasStatus = status !== undefined
    this.#headers = { ...headers, ...parsed?.headers }
    this.#body = body
    this.requestId = requestIdOf(this.#headers)
  }

  static async from(reply: Reply): Promise<ApiError> {
    return new ApiError(reply.statusCode, reply.headers, await readText(reply))
  }

  get isQuotaExhausted(): boolean {
    return this.status === 402 || QUOTA.test(`${this.#kind} ${this.message}`)
  }

  /** The request alone is larger than the rate limit, so no wait would help. */
  get exceedsRateLimit(): boolean {
    const [, limit, requested] = /Limit:? (\d+),.*Requested:? (\d+)/.exec(this.message) ?? []
    return this.status === 429 && (/request too large/i.test(this.message) || Number(requested) > Number(limit))
  }

  get requestedDelay(): number | undefined {
    const [, amount, unit] = /try again in (\d+(?:\.\d+)?) ?(ms|s)/i.exec(this.message) ?? []
    return requestedDelay(this.#headers) ?? (amount ? Number(amount) * (unit === 'ms' ? 1 : 1000) : undefined)
  }

  /** The error as it came, with the request's id in the message that Codex will show. */
  get bodyForCodex(): string {
    if (!this.requestId) return this.#body
    const note = ` (request id ${this.requestId})`
    if (!parseJsonAs(ErrorBody, this.#body)) return this.#body + note
    return JSON.stringify(JSON.parse(this.#body), (key, value) =>
      key === 'message' && typeof value === 'string' ? value + note : value,
    )
  }
}

/** A reply that began, or should have, and did not reach its end. */
export class BrokenReply extends Error {
  readonly requestId: string | undefined

  constructor(message: string, requestId: string | undefined) {
    super(message)
    this.requestId = requestId
  }
}

export function requestIdOf(headers: Headers): string | undefined {
  const id = String(headers['x-request-id'] ?? headers['apim-request-id'] ?? '')
  return /^[\w.:-]{1,100}$/.test(id) ? id : undefined
}

function statusOfEvent(type: string | undefined, status: number | undefined, kind: string): number {
  if (type === 'response.incomplete') return 400
  if (RATE_LIMIT.test(kind)) return 429
  if (SERVER_ERROR.test(kind)) return 500
  return status ?? Number(/^[45]\d\d\b/.exec(kind)?.[0] ?? (kind ? 400 : 500))
}
