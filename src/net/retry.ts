import { setTimeout as sleep } from 'node:timers/promises'

export type Headers = Record<string, string | string[] | number | undefined>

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

/** 0.5 s, 1 s, 2 s and so on up to 30 s, until `tries` attempts have failed. */
export function backoff(failures: number, tries: number): number | undefined {
  return failures < tries ? Math.min(250 * 2 ** failures, 30_000) : undefined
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
