import { PATIENCE_MS, pause } from '../net/retry.ts'
import { ApiError } from './api-error.ts'
import { type Fault, faultOf } from './faults.ts'

// With 6 s for each connection, four tries give up on an unreachable host within 30 s.
const QUICK_TRIES: Record<Fault, number> = {
  unreachable: 4,
  broken: 6,
  serverError: 6,
  rateLimit: 9,
  refused: 1,
  invalid: 6,
  permanent: 1,
}

const MIN_TRIES = 4

export interface RetryPolicy {
  /** Work has been paid for, and would be lost. */
  isPatient: boolean
  /** The user's own limit, in place of ours. */
  maxRetries: number | undefined
  /** No delay is begun that would end after this time. */
  deadline: number
}

/** The failures of one thread since its last good reply. */
export class Outage {
  /** A new token is asked for only once. */
  hasRenewedToken = false
  readonly #failures = new Map<Fault, number>()
  #total = 0
  #start: number | undefined

  /** The trouble may be the socket's own, and over HTTP the gateway can repeat a request without Codex. */
  get rulesOutSockets(): boolean {
    return (this.#failures.get('broken') ?? 0) >= 3 || this.#total >= 5
  }

  /** Counts a failure. Returns how long to wait before the next try, or nothing if there is to be none. */
  delayAfter(error: unknown, { isPatient, maxRetries, deadline }: RetryPolicy): number | undefined {
    const now = Date.now()
    const fault = faultOf(error)
    const failures = (this.#failures.get(fault) ?? 0) + 1
    this.#failures.set(fault, failures)
    this.#total++
    this.#start ??= now

    const mayPass = fault === 'refused' ? isPatient : fault !== 'invalid' && fault !== 'permanent'
    // One long reply can take up all the patience before it breaks, and that is no outage yet.
    const hasTime = now - this.#start < PATIENCE_MS || this.#total < MIN_TRIES
    let goesOn = hasTime && (failures < QUICK_TRIES[fault] || (isPatient && mayPass))
    if (mayPass && maxRetries !== undefined) goesOn = this.#total <= maxRetries
    if (!goesOn) return undefined

    // A server that keeps asking for a short wait gets a longer one in the end.
    const overdue = failures - QUICK_TRIES[fault]
    const requested = error instanceof ApiError ? error.requestedDelay : undefined
    const delay = requested === undefined ? pause(failures) : Math.max(requested, overdue > 0 ? pause(overdue) : 0)
    return now + delay > deadline ? undefined : delay
  }
}
