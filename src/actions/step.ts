import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { asFailure, Failure } from '../failure.ts'

// The runner kills the step 10 s after it cancels it.
const GRACE_AFTER_CANCEL_MS = 6_000
const GRACE_MS = 120_000

/** One step's deadline, cancellation and temporary folders. */
export class Step {
  readonly #temp: string
  readonly #stop = new AbortController()
  readonly #graceOver = new AbortController()
  readonly #background: Promise<unknown>[] = []
  #folder: string | undefined
  #deadline = Number.POSITIVE_INFINITY

  constructor(temp: string) {
    this.#temp = temp
    const cancel = () =>
      this.stop(new Failure('cancelled', 'The step was cancelled, and Codex was stopped.'), GRACE_AFTER_CANCEL_MS)
    process.on('SIGINT', cancel).on('SIGTERM', cancel)
  }

  /** Fires, with a Failure as its reason, when the work must end. */
  get signal(): AbortSignal {
    return this.#stop.signal
  }

  /** Fires a little after `signal`. It bounds the clean-up, such as marking a comment as outdated or uploading a failed fix. */
  get graceSignal(): AbortSignal {
    return this.#graceOver.signal
  }

  get deadline(): number {
    return this.#deadline
  }

  startTimeout(minutes: number): void {
    const remaining = minutes * 60_000 - performance.now()
    this.#deadline = Date.now() + remaining
    const message = `The step reached its limit of ${minutes} minutes and was stopped. Raise \`timeout-minutes\`, or ask for less.`
    setTimeout(() => this.stop(new Failure('timeout', message)), Math.max(remaining, 1)).unref()
  }

  /** If it is called twice, the first reason is kept. */
  stop(reason: Failure, graceMs = GRACE_MS): void {
    this.#stop.abort(reason)
    setTimeout(() => this.#graceOver.abort(this.signal.reason), graceMs).unref()
  }

  /** Once the step has been stopped, any error is a result of that, so the reason for stopping is reported. */
  failureFor(error: unknown): Failure {
    return asFailure(this.signal.aborted ? this.signal.reason : error)
  }

  /** A folder for the files that outputs name. It lasts until the job ends. */
  get outputFolder(): string {
    if (!this.#folder) {
      this.#folder = mkdtempSync(join(this.#temp, 'codex-exec-'))
      // `codex-user` reads the schema from here.
      chmodSync(this.#folder, 0o755)
      mkdirSync(join(this.#folder, 'scratch'))
    }
    return this.#folder
  }

  /** A folder that is removed when the step ends. */
  get scratch(): string {
    return join(this.outputFolder, 'scratch')
  }

  /** Lets background work clean up after itself if the step ends before it does. */
  awaitBeforeExit(work: Promise<unknown>): void {
    this.#background.push(work.catch(() => {}))
  }

  async end(): Promise<void> {
    this.#stop.abort(new Failure('cancelled', 'The step has ended.'))
    this.#graceOver.abort(this.signal.reason)
    await Promise.all(this.#background)
    if (this.#folder) rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Stops waiting for work that takes no signal. */
export function abortable<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  const { promise: aborted, reject } = Promise.withResolvers<never>()
  const abort = () => reject(signal.reason)
  if (signal.aborted) abort()
  signal.addEventListener('abort', abort)
  return Promise.race([work, aborted]).finally(() => signal.removeEventListener('abort', abort))
}
