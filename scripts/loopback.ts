import { spawnSync } from 'node:child_process'

const LOOPBACK_ONLY = ['unshare', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']

function run([command, ...args], stdio) {
  return spawnSync(command, args, { stdio }).status ?? 1
}

/** Runs a command in a network namespace of its own, which takes root, or else as it is. */
export function runOnLoopback(argv) {
  const canIsolate = run([...LOOPBACK_ONLY, 'true'], 'ignore') === 0
  return run(canIsolate ? [...LOOPBACK_ONLY, ...argv] : argv, 'inherit')
}
