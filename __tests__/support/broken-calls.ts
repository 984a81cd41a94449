import { Reply } from './github/reply.ts'

/**
 * For `github.intercept`: every call fails the first time that it is made, so one run breaks each call in turn.
 * With 'lose-reply' a call takes effect before it fails.
 */
export function breakingEachCall(outcome) {
  const broken = new Set()
  return (call, { address }) => {
    // An upload's blocks have new ids each time.
    const key = call + address.search.replace(/blockid=[^&]*/, '')
    if (broken.has(key)) return undefined
    broken.add(key)
    return outcome
  }
}

export const BREAKAGES = [
  ['is refused', new Reply(502)],
  ['takes effect and loses its reply', 'lose-reply'],
]
