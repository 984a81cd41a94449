import { type Context, createContext, Script } from 'node:vm'

const CALL = new Script('work()')
/** One for all runs, since each new one holds memory long after its use. */
let context: Context | undefined

/**
 * Bounds one kind of work that outside text could keep busy for hours, such as a parser or a user's pattern.
 * The timeout and a cancellation are noticed only between turns of the event loop, so all runs in a turn count together.
 */
export class TimeLimit {
  #spentMs = 0

  /** Gives nothing once the turn's runs have taken `limitMs`. Work that `isBrief` is spared the thread that would stop it. */
  run<T>(work: () => T, limitMs: number, { isBrief = false } = {}): { value: T } | undefined {
    const timeout = Math.floor(limitMs - this.#spentMs)
    if (timeout < 1) return undefined
    if (this.#spentMs === 0) setImmediate(() => this.#startTurn())
    const start = process.threadCpuUsage()
    try {
      const result = isBrief ? { value: work() } : interruptAfter(timeout, work)
      if (!result) this.#spentMs += timeout
      return result
    } finally {
      // Work that ends counts only its own use of the processor, so that a busy machine does not change the result.
      const { user, system } = process.threadCpuUsage(start)
      this.#spentMs = Math.min(this.#spentMs + (user + system) / 1000, limitMs)
    }
  }

  #startTurn(): void {
    this.#spentMs = 0
  }
}

/** This is the only way to interrupt code that never yields. */
function interruptAfter<T>(timeout: number, work: () => T): { value: T } | undefined {
  context ??= createContext()
  context.work = work
  try {
    return { value: CALL.runInContext(context, { timeout }) }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined
    throw error
  }
}
