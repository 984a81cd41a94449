import { type Context, createContext, Script } from 'node:vm'

/** The timeout and a cancellation are noticed only between turns of the event loop, so all runs in a turn share this. */
export const TURN_MS = 3_000

const CALL = new Script('work()')

let spentMs = 0
/** One for all runs, since each new one holds memory long after its use. */
let context: Context | undefined

/** Runs code that outside text could keep busy for hours, such as a parser or a user's pattern. Gives nothing if it takes too long. */
export function withinTime<T>(work: () => T, limitMs = TURN_MS): { value: T } | undefined {
  const timeout = Math.floor(Math.min(limitMs, TURN_MS - spentMs))
  if (timeout < 1) return undefined
  if (spentMs === 0) setImmediate(startTurn)
  context ??= createContext()
  context.work = work
  const start = performance.now()
  try {
    // This is the only way to interrupt code that never yields.
    return { value: CALL.runInContext(context, { timeout }) }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined
    throw error
  } finally {
    spentMs += performance.now() - start
  }
}

function startTurn(): void {
  spentMs = 0
}
