import { setTimeout as sleep } from 'node:timers/promises'

export type Headers = Record<string, string | string[] | number | undefined>

/** How long an outage is waited out when work that has been paid for is at stake. */
export const PATIENCE_MS = 10 * 60_000

/** Calls `attempt` until it succeeds or `delayAfter` returns no delay. */
export async function retry<T>(
  attempt: () => Promise<T>,
  delayAfter: (error: unknown, failures: number) => number | undefined,
  signal: AbortSignal,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt()
    } catch (error) {
      signal.throwIfAborted()
      const delay = delayAfter(error, failures)
      if (delay === undefined) throw error
      await sleep(delay, undefined, { signal })
    }
  }
}

/** 0.5 s, 1 s, 2 s and so on up to 30 s. */
export function pause(failures: number): number {
  return Math.min(250 * 2 ** failures, 30_000)
}

/** A growing pause, until `tries` attempts have failed and there is no room for it before the time `until`. */
export function backoff(failures: number, tries: number, until = 0): number | undefined {
  return failures < tries || Date.now() + pause(failures) < until ? pause(failures) : undefined
}

/** Until when to keep trying, from now on, to deliver work that has been paid for. */
export function patientUntil(deadline: number): number {
  return Math.min(Date.now() + PATIENCE_MS, deadline)
}

/** The delay in milliseconds that a server asks for, if it does. */
export function requestedDelay(headers: Headers, now = Date.now()): number | undefined {
  const after = String(headers['retry-after'] ?? '').trim() || 'none'
  const delays = [
    Number(headers['retry-after-ms'] || Number.NaN),
    Number(after) * 1000,
    Date.parse(after) - now,
    headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) * 1000 - now : Number.NaN,
  ]
  const delay = delays.find(Number.isFinite)
  return delay === undefined ? undefined : Math.max(delay, 0)
}
