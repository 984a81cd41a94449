import { createHash } from 'node:crypto'

/** Markers and branch names that users have stored are made with this, so it must never change. */
export function shortHash(length: number, ...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, length)
}
