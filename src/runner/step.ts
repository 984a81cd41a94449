import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { asFailure, Failure } from '../failure.ts'
import type { Job } from './job.ts'

// The runner kills the step 10 s after it cancels it.
const GRACE_AFTER_CANCEL_MS = 6_000
const GRACE_MS = 120_000

/** The life of one step: its deadline, its cancellation and its folders. */
export class Step {
  readonly job: Job
  readonly #stop = new AbortController()
  readonly #giveUp = new AbortController()
  readonly #background: Promise<unknown>[] = []
  #folder: string | undefined
  #deadline = Number.POSITIVE_INFINITY

  constructor(job: Job) {
    this.job = job
    const cancel = () =>
      this.stop(new Failure('cancelled', 'The step was cancelled, and Codex was stopped.'), GRACE_AFTER_CANCEL_MS)
    process.on('SIGINT', cancel).on('SIGTERM', cancel)
  }

  /** Fires, with a Failure as its reason, when the work must end. */
  get signal(): AbortSignal {
    return this.#stop.signal
  }

  /** Fires a little after `signal`. It bounds the tidying up: a notice on a comment, the upload of a failed fix. */
  get graceSignal(): AbortSignal {
    return this.#giveUp.signal
  }

  get deadline(): number {
    return this.#deadline
  }

  limitTo(minutes: number): void {
    const remaining = minutes * 60_000 - performance.now()
    this.#deadline = Date.now() + remaining
    const message = `The step reached its limit of ${minutes} minutes and was stopped. Raise \`timeout-minutes\`, or ask for less.`
    setTimeout(() => this.stop(new Failure('timeout', message)), Math.max(remaining, 1)).unref()
  }

  /** The first reason stands. */
  stop(reason: Failure, graceMs = GRACE_MS): void {
    this.#stop.abort(reason)
    setTimeout(() => this.#giveUp.abort(this.signal.reason), graceMs).unref()
  }

  /** Whatever broke because the step was stopped, the cause is what stopped it. */
  causeOf(error: unknown): Failure {
    return asFailure(this.signal.aborted ? this.signal.reason : error)
  }

  /** A folder for the files that outputs name. It lasts until the job ends. */
  get keptFolder(): string {
    if (!this.#folder) {
      this.#folder = mkdtempSync(join(this.job.temp, 'codex-exec-'))
      // `codex-user` reads the schema from here.
      chmodSync(this.#folder, 0o755)
      mkdirSync(join(this.#folder, 'scratch'))
    }
    return this.#folder
  }

  /** A folder that goes when the step ends. */
  get scratch(): string {
    return join(this.keptFolder, 'scratch')
  }

  /** For work that goes on in the background, and has to tidy up after itself if the step ends first. */
  waitAtEnd(work: Promise<unknown>): void {
    this.#background.push(work.catch(() => {}))
  }

  async end(): Promise<void> {
    this.#stop.abort(new Failure('cancelled', 'The step has ended.'))
    this.#giveUp.abort(this.signal.reason)
    await Promise.all(this.#background)
    if (this.#folder) rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Stops waiting for work that takes no signal. */
export function until<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  const { promise: aborted, reject } = Promise.withResolvers<never>()
  const abort = () => reject(signal.reason)
  if (signal.aborted) abort()
  signal.addEventListener('abort', abort)
  return Promise.race([work, aborted]).finally(() => signal.removeEventListener('abort', abort))
}
