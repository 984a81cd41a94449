import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

export const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(milliseconds < 10_000 ? 2 : 1)} s`

/** Runs the contenders in turn, so that all see the same machine, and gives each one's median. The first round warms up. */
export async function alternate(rounds, contenders) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]))
  for (let round = 0; round <= rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) times[name].push(await contender())
  }
  return Object.fromEntries(Object.entries(times).map(([name, [, ...counted]]) => [name, median(counted)]))
}

export async function timeCommand([command, ...args], options) {
  const start = performance.now()
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] })
  const [stderr, [exitCode]] = await Promise.all([text(child.stderr), once(child, 'close')])
  if (exitCode !== 0) throw new Error(`${command} failed: ${stderr}`)
  return performance.now() - start
}

/** A step's result, with the peak resident memory of the action's own process in `megabytes`. */
export async function measured(running, conclusion = 'success') {
  let kilobytes = 0
  const watch = setInterval(() => {
    try {
      kilobytes = Number(
        /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${running.child.pid}/status`, 'utf8'))?.[1] ?? kilobytes,
      )
    } catch {
      // It has just exited.
    }
  }, 10)
  const step = await running
  clearInterval(watch)
  return Object.assign(concluded(step, conclusion), { megabytes: Math.round((kilobytes * 1024) / 1e6) })
}

export function concluded(step, conclusion = 'success') {
  if (step.outputs.conclusion !== conclusion) throw new Error(`Expected ${conclusion}:\n${step.log.slice(-2000)}`)
  return step
}

export function row(name, figures, isMet) {
  console.log(`${isMet === undefined ? ' ' : isMet ? '✓' : '✗'} ${name.padEnd(46)} ${figures}`)
  if (isMet === false) process.exitCode = 1
}
