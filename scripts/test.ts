// Fetches what the tests need, then runs them where only loopback exists, if this machine allows that.
import { prepareCodex } from '../__tests__/support/codex.ts'
import { runOnLoopback } from './loopback.ts'

prepareCodex()
process.exitCode = runOnLoopback([
  process.execPath,
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  'node_modules/jest/bin/jest.js',
  ...process.argv.slice(2),
])
