import { spawnSync } from 'node:child_process'

/** Runs a folder of `__tests__` that `npm test` leaves out. */
export function runSuite(folder, ...options) {
  const only = [`--roots=__tests__/${folder}`, '--testPathIgnorePatterns=/node_modules/']
  // Jest would take a path that follows these options for one more of their values.
  const args = ['scripts/test.ts', ...process.argv.slice(2), ...options, ...only]
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1
}
