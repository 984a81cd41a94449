import type { IncomingHttpHeaders } from 'node:http'
import type { ProviderSettings } from '../codex/provider.ts'
import { Failure, messageOf } from '../failure.ts'
import { formatDuration } from '../text/format.ts'
import { ApiError, BrokenReply } from './api-error.ts'
import { type Call, type CallObserver, isSubAgent } from './call.ts'
import type { GatewayCredential } from './credential.ts'
import { faultOf } from './faults.ts'
import { Meter } from './meter.ts'
import { Retries } from './retries.ts'
import { isWellCompleted, parseStreamEvent } from './stream.ts'
import { Upstream } from './upstream.ts'

/** Codex's own default. */
const IDLE_MS = 300_000
const ERROR_EVENTS = ['error', 'response.failed', 'response.incomplete']

export interface GatewaySettings {
  credential: GatewayCredential
  endpoint: string
  maxTokens: number | undefined
  provider?: ProviderSettings
}

export interface Hooks {
  deadline: number
  /** No request is let through until this resolves. */
  ready: () => Promise<unknown>
  /** Called when no later request could succeed. */
  onFailure: (failure: Failure) => void
  observer?: CallObserver
}

interface Stream {
  events: AsyncIterable<string>
  requestId: string | undefined
}

/** Hands one event to Codex. */
type Deliver = (type: string, data: string) => Promise<void>

/** What HTTP and the WebSocket have in common: the API, the budget, the retries and the reading of a reply. */
export class Relay {
  readonly hooks: Hooks
  readonly upstream: Upstream
  readonly meter: Meter
  readonly retries: Retries
  readonly #idleMs: number

  constructor({ endpoint, credential, maxTokens, provider = {} }: GatewaySettings, hooks: Hooks) {
    this.hooks = hooks
    this.upstream = new Upstream(endpoint, credential, provider)
    this.meter = new Meter(maxTokens)
    this.retries = new Retries(this.upstream, { deadline: hooks.deadline, maxRetries: provider.request_max_retries })
    // A little sooner than Codex, which would hang up with no reason given.
    this.#idleMs = (provider.stream_idle_timeout_ms ?? IDLE_MS) * 0.95
  }

  /** Resolves once a request may start. */
  async admit(): Promise<void> {
    await this.hooks.ready()
    this.meter.requireBudget()
  }

  /** Ends the run, unless only a sub-agent's own request is at fault. The main thread is told of that, and can go on. */
  fail(failure: Failure, headers: IncomingHttpHeaders): void {
    const isRequestsFault = failure.conclusion === 'api' || failure.conclusion === 'too-large'
    if (!isSubAgent(headers) || !isRequestsFault) this.hooks.onFailure(failure)
  }

  /** Runs `work`, and aborts it once it has gone too long without calling `progress`. */
  async watch<T>(signal: AbortSignal, work: (signal: AbortSignal, progress: () => void) => Promise<T>): Promise<T> {
    const stalled = new AbortController()
    const timer = setTimeout(() => stalled.abort(), this.#idleMs)
    try {
      return await work(AbortSignal.any([signal, stalled.signal]), () => timer.refresh())
    } catch (error) {
      if (!stalled.signal.aborted) throw error
      const requestId = error instanceof BrokenReply ? error.requestId : undefined
      throw new BrokenReply(`nothing came for ${formatDuration(this.#idleMs)}`, requestId)
    } finally {
      clearTimeout(timer)
    }
  }

  /** One try at a response. It returns once Codex has been given the end, and otherwise throws. */
  stream(call: Call, open: (signal: AbortSignal) => Promise<Stream>, deliver: Deliver, signal: AbortSignal) {
    return this.watch(signal, async (signal, progress) => {
      const { events, requestId } = await open(signal)
      try {
        for await (const data of events) {
          progress()
          if (await this.#pass(call, data, requestId, deliver)) return
        }
      } catch (error) {
        this.hooks.observer?.onBrokenReply(call)
        throw error instanceof Failure || error instanceof ApiError
          ? error
          : new BrokenReply(messageOf(error), requestId)
      }
      this.hooks.observer?.onBrokenReply(call)
      throw new BrokenReply('it ended before `response.completed`', requestId)
    })
  }

  /** Returns whether the event is the reply's last. */
  async #pass(call: Call, data: string, requestId: string | undefined, deliver: Deliver): Promise<boolean> {
    const { type, item, response } = parseStreamEvent(data)
    if (ERROR_EVENTS.includes(type)) {
      if (response?.usage) this.meter.count(response.usage)
      // Codex asked for that.
      if (response?.incomplete_details?.reason === 'interrupted') return deliver(type, data).then(() => true)
      const error = new ApiError(undefined, { 'x-request-id': requestId }, data)
      if (faultOf(error) !== 'invalid') throw error
      // A bare `error` comes before a `response.failed`.
      const isLast = type !== 'error' || error.hasStatus
      // Codex asks again after most of these. While it trims a history that is too long, it does so for free.
      if (!error.hasStatus && error.code !== 'context_length_exceeded') this.retries.leaveToCodex(error, call.thread)
      await deliver(type, error.bodyForCodex)
      return isLast
    }

    const isCompleted = type === 'response.completed'
    if (isCompleted) {
      if (response?.usage || !call.isWarmUp) this.meter.count(response?.usage)
      if (!isWellCompleted(data)) throw new Error('`response.completed` lacks its id or part of its usage')
      if (!call.isWarmUp) this.retries.succeeded(call.thread)
    }
    if (type === 'response.output_item.done' && item) this.hooks.observer?.onItem(call, item)
    await deliver(type, data)
    return isCompleted
  }
}
