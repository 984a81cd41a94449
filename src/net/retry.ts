import { setTimeout as sleep } from 'node:timers/promises'

export type Headers = Record<string, string | string[] | number | undefined>

/** Calls `attempt` until it succeeds or `pauseAfter` returns no pause. */
export async function retry<T>(
  attempt: () => Promise<T>,
  pauseAfter: (error: unknown, failures: number) => number | undefined,
  signal: AbortSignal,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt()
    } catch (error) {
      signal.throwIfAborted()
      const pause = pauseAfter(error, failures)
      if (pause === undefined) throw error
      await sleep(pause, undefined, { signal })
    }
  }
}

/** 0.5 s, 1 s, 2 s and so on up to 30 s, until `tries` attempts have failed. */
export function backoff(failures: number, tries: number): number | undefined {
  return failures < tries ? Math.min(250 * 2 ** failures, 30_000) : undefined
}

/** The pause in milliseconds that a server asks for, if it does. */
export function requestedPause(headers: Headers, now = Date.now()): number | undefined {
  const after = String(headers['retry-after'] ?? '').trim() || 'none'
  const pauses = [
    Number(headers['retry-after-ms'] || Number.NaN),
    Number(after) * 1000,
    Date.parse(after) - now,
    headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) * 1000 - now : Number.NaN,
  ]
  const pause = pauses.find(Number.isFinite)
  return pause === undefined ? undefined : Math.max(pause, 0)
}
