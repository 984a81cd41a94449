// Runs the tests of proxies, private CAs and Enterprise Server, which need root.
import { spawnSync } from 'node:child_process'

const onlyNetworks = ['--roots=__tests__/networks', '--testPathIgnorePatterns=/node_modules/']
// Jest would take a path that follows these options for one more of their values.
const args = ['scripts/test.ts', ...process.argv.slice(2), ...onlyNetworks]
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1
