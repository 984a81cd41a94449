import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from './cleanup.ts'

/** Loaded into the action's process. It skips each pause between tries, and moves the clock on by as much. */
const preload = (file) => `
import { writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import timers from 'node:timers/promises'

if (process.argv[1]?.endsWith('index.js')) {
  const [{ now }, sleep, later] = [Date, timers.setTimeout, setTimeout]
  let skipped = 0
  const skip = (delay) => writeFileSync(${JSON.stringify(file)}, String((skipped += delay)))
  Date.now = () => now() + skipped
  timers.setTimeout = (delay, ...rest) => {
    if (delay < 100) return sleep(delay, ...rest)
    skip(delay)
    return sleep(1, ...rest)
  }
  syncBuiltinESMExports()
  const repeat = setInterval
  if (process.env.FAST_INTERVALS) globalThis.setInterval = (callback, delay) => repeat(callback, delay / 100)
  globalThis.setTimeout = (callback, delay, ...rest) => {
    const isArtifactPause = /sleep .*artifacts/.test(new Error().stack)
    const isStallTimer = process.env.SKIP_STALLS && delay > 240_000 && delay <= 300_000
    if (!isArtifactPause && !isStallTimer) return later(callback, delay, ...rest)
    return later(() => callback(void skip(delay)), isStallTimer ? 1_000 : 1)
  }
}`

/** Has the job's steps skip their waits. With `stalls`, a second of silence also counts as five minutes. */
export function fastClock(job, { stalls = false, intervals = false } = {}) {
  const file = join(temporaryFolder(), 'skipped')
  writeFileSync(file, '0')
  job.env.NODE_OPTIONS = `--import=data:text/javascript;base64,${Buffer.from(preload(file)).toString('base64')}`
  if (stalls) job.env.SKIP_STALLS = '1'
  if (intervals) job.env.FAST_INTERVALS = '1'
  const waited = () => Number(readFileSync(file, 'utf8'))
  return {
    /** How many milliseconds the step believes that it has waited. */
    waited,
    /** A function that is true from its first call until the step has waited for `seconds`. */
    lasting(seconds) {
      let start
      return () => {
        start ??= waited()
        return waited() - start < seconds * 1000
      }
    },
  }
}
