// Runs the tests that put the action in real containers and pods. `.ci/run` installs podman and the image.
import { runSuite } from './suite.ts'

runSuite('containers')
