// Runs dist/ on Windows' Node under Wine, on arm64's under qemu, and on the Node of old runners.
import { spawnSync } from 'node:child_process'
import { download } from '../__tests__/platforms/downloads.ts'
import { runSuite } from './suite.ts'

const isInstalled = (program) => !spawnSync(program, ['--version']).error
if (
  process.platform !== 'linux' ||
  process.arch !== 'x64' ||
  process.getuid() !== 0 ||
  !['debootstrap', 'micromamba', 'ip'].every(isInstalled)
) {
  console.error('This needs root on Linux x64, with debootstrap, micromamba and ip on PATH.')
  process.exit(1)
}
download()
// The steps share one Wine server, which each ends.
runSuite('platforms', '--runInBand', '--verbose', '--testTimeout=300000')
