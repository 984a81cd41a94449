// Runs the tests that put real toolchains in the jail. `.ci/run` installs those.
import { spawnSync } from 'node:child_process'

// These tools keep every core busy, so side by side they would only time out.
const onlyToolchains = ['--runInBand', '--testTimeout=180000', '--roots=__tests__/toolchains']
// Jest would take a path that follows these options for one more of their values.
const args = ['scripts/test.ts', ...process.argv.slice(2), ...onlyToolchains, '--testPathIgnorePatterns=/node_modules/']
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1
