// Runs the tests of proxies, private CAs and Enterprise Server, which need root.
import { runSuite } from './suite.ts'

runSuite('networks')
