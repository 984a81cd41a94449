// Runs dist/ on Windows' Node under Wine, on arm64's under qemu, and on the Node of old runners.
import { spawnSync } from 'node:child_process'
import { download } from '../__tests__/platforms/downloads.ts'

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
const onlyPlatforms = ['--runInBand', '--verbose', '--testTimeout=300000', '--roots=__tests__/platforms']
// Jest would take a path that follows these options for one more of their values.
const args = ['scripts/test.ts', ...process.argv.slice(2), ...onlyPlatforms, '--testPathIgnorePatterns=/node_modules/']
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1
