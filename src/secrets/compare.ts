import { timingSafeEqual } from 'node:crypto'

/** Compares in a time that gives nothing of `expected` away but its length. */
export function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}
