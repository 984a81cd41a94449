// Runs the tests of whole jobs: reviews, fixes, requests, releases and their posts.
import { runSuite } from './suite.ts'

runSuite('flows')
