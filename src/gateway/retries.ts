import { setTimeout as sleep } from 'node:timers/promises'
import * as log from '../actions/log.ts'
import { formatDuration } from '../text/format.ts'
import { ApiError } from './api-error.ts'
import { describeFault, explain, faultOf } from './faults.ts'
import { Outage, type RetryPolicy } from './outage.ts'
import type { Upstream } from './upstream.ts'

/** Decides whether to go on after a failure. It keeps count by thread, since Codex's own retry is a new request. */
export class Retries {
  readonly #upstream: Upstream
  readonly #policy: RetryPolicy
  readonly #outages = new Map<string, Outage>()

  constructor(upstream: Upstream, limits: Omit<RetryPolicy, 'isPatient'>) {
    this.#upstream = upstream
    this.#policy = { ...limits, isPatient: false }
  }

  succeeded(thread: string): void {
    this.#policy.isPatient = true
    this.#outages.delete(thread)
  }

  rulesOutSockets(thread: string): boolean {
    return this.#outages.get(thread)?.rulesOutSockets ?? false
  }

  /** A socket that found no host has used up one of the tries. */
  socketFailed(error: unknown, thread: string): void {
    if (faultOf(error) === 'unreachable') this.#outageOf(thread).delayAfter(error, this.#policy)
  }

  /** Counts an error that Codex is left to handle, and throws once it has asked again too often. */
  leaveToCodex(error: ApiError, thread: string): void {
    if (this.#outageOf(thread).delayAfter(error, this.#policy) === undefined) this.#giveUp(error, thread)
  }

  /** Returns when it is time for the next try, or throws the Failure that ends the run. */
  async waitAfter(error: unknown, thread: string, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted()
    if (!(await this.#wait(error, this.#outageOf(thread), this.#policy, signal))) this.#giveUp(error, thread)
  }

  /** For a request that the run can do without: a few tries, and then its last error. */
  async briefly<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const outage = new Outage()
    for (;;) {
      try {
        return await attempt()
      } catch (error) {
        signal.throwIfAborted()
        if (!(await this.#wait(error, outage, { ...this.#policy, isPatient: false }, signal))) throw error
      }
    }
  }

  /** True if the next try will have a new token, because the API turned this one down. */
  #renewsToken(error: unknown, outage: Outage): boolean {
    if (!(error instanceof ApiError) || error.status !== 401 || outage.hasRenewedToken) return false
    outage.hasRenewedToken = true
    return this.#upstream.tokens.renewNext()
  }

  #outageOf(thread: string): Outage {
    const outage = this.#outages.get(thread) ?? new Outage()
    this.#outages.set(thread, outage)
    return outage
  }

  #giveUp(error: unknown, thread: string): never {
    this.#outages.delete(thread)
    throw explain(error, this.#upstream.endpoint.host, this.#upstream.tokens.remedy)
  }

  async #wait(error: unknown, outage: Outage, policy: RetryPolicy, signal: AbortSignal): Promise<boolean> {
    const delay = this.#renewsToken(error, outage) ? 0 : outage.delayAfter(error, policy)
    if (delay === undefined) return false
    log.info(`The API ${describeFault(error)}. Trying again in ${formatDuration(delay)}.`)
    await sleep(delay, undefined, { signal })
    return true
  }
}
