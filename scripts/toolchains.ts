// Runs the tests that put real toolchains in the jail. `.ci/run` installs those.
import { runSuite } from './suite.ts'

// These tools keep every core busy, so side by side they would only time out.
runSuite('toolchains', '--runInBand', '--testTimeout=180000')
