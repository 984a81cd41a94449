// Every check that needs no test run. All of them run, so that one pass shows all that is wrong.

import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { layerViolations } from './layers.ts'
import { differingPaths, namingRegistry, readTree } from './shipped.ts'

function passes(command, ...args) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' })
  if (error) console.error(`${command}: ${error.message}`)
  return status === 0
}

function noneOf(paths, complaint) {
  if (paths.length > 0) console.error([complaint, ...paths].join('\n  '))
  return paths.length === 0
}

function distIsCurrent() {
  const before = readTree('dist')
  if (!passes(process.execPath, 'scripts/bundle.ts')) return false
  return noneOf(differingPaths(before, readTree('dist')), 'dist/ was out of date, and is now rebuilt. Commit these:')
}

function namesNoRegistry() {
  const files = readTree('dist').set('package-lock.json', readFileSync('package-lock.json'))
  const registry = execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8' }).trim()
  return noneOf(namingRegistry(files, registry), 'Users choose their own registry. Take its address out of these:')
}

const CHECKS = {
  'format and lint': () => passes('biome', 'check', '--error-on-warnings'),
  'imports between folders point down': () => noneOf(layerViolations(readTree('src')), 'See scripts/layers.ts:'),
  types: () => passes('tsc', '--noEmit'),
  'unused files, exports and packages': () => passes('knip', '--no-progress'),
  'dist/ matches a clean build': distIsCurrent,
  'docs/reference.md is current': () => passes(process.execPath, 'scripts/reference.ts', '--check'),
  'no registry’s address is shipped': namesNoRegistry,
}

for (const [name, check] of Object.entries(CHECKS)) {
  const passed = check()
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${name}`)
  if (!passed) process.exitCode = 1
}
