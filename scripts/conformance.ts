// Fetches GitHub's API description, then runs the tests that hold the action against things that others wrote.
import { spawnSync } from 'node:child_process'
import { fetchDescription } from '../__tests__/conformance/description.ts'

fetchDescription()
const onlyConformance = ['--roots=__tests__/conformance', '--testPathIgnorePatterns=/node_modules/']
// Jest would take a path that follows these options for one more of their values.
const args = ['scripts/test.ts', ...process.argv.slice(2), ...onlyConformance]
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1
