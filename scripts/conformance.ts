// Fetches GitHub's API description, then runs the tests that hold the action against things that others wrote.
import { fetchDescription } from '../__tests__/conformance/description.ts'
import { runSuite } from './suite.ts'

fetchDescription()
runSuite('conformance')
