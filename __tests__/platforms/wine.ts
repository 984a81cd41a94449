import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DIST, TESTED_VERSION } from '../support/codex.ts'
import { WINDOWS_NODE } from './downloads.ts'
import { inWine } from './emulators.ts'

const HERE = new URL('.', import.meta.url).pathname

const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`

/** Runs a step with Windows' Node. `afterwards` is a later step of the job, for cmd.exe. */
export function windowsStep(job, inputs, { env, afterwards = '' } = {}) {
  job.entry = [WINDOWS_NODE, ...[join(HERE, 'windows-runner.cjs'), join(DIST, 'index.js')].map(windowsPath), afterwards]
  // Windows has spaces in its usual paths.
  job.env.RUNNER_TOOL_CACHE = join(job.home, 'tool cache')
  const usual = { 'safety-strategy': 'unsafe', 'codex-version': undefined }
  return job.step({ ...usual, ...inputs }, { env, wrap: inWine })
}

/** Lays this machine's npm out as Node's installer does. Returns the variables by which a step finds it and `npmrc`. */
export function installNpm(job, npmrc) {
  const folder = join(job.home, 'Program Files/nodejs')
  const npm = join(folder, 'node_modules/npm')
  cpSync(join(dirname(process.execPath), '../lib/node_modules/npm'), npm, { recursive: true })
  // Wine's cmd.exe would print the comment on the first line.
  writeFileSync(join(folder, 'npm.cmd'), readFileSync(join(npm, 'bin/npm.cmd'), 'utf8').replace(/^::.*\r?\n/, ''))
  writeFileSync(join(job.home, '.npmrc'), npmrc)
  return {
    JOB_TOOLS: folder,
    npm_config_registry: undefined,
    npm_config_userconfig: join(job.home, '.npmrc'),
    npm_config_cache: join(job.home, 'npm-cache'),
  }
}

/**
 * The real `codex exec` can't lock its files under Wine. Here the tool cache has Node in its place, which takes
 * the word `exec` for a script in the working directory.
 */
export function withWindowsStandIn(job) {
  const folder = join(job.home, 'tool cache/codex', TESTED_VERSION, 'win32-x64')
  mkdirSync(join(folder, 'bin'), { recursive: true })
  copyFileSync(WINDOWS_NODE, join(folder, 'bin/codex.exe'))
  const layout = { entrypoint: 'bin/codex.exe', resourcesDir: 'codex-resources', pathDir: 'codex-path' }
  writeFileSync(join(folder, 'codex-package.json'), JSON.stringify(layout))
  copyFileSync(join(HERE, 'windows-codex.cjs'), join(job.workspace, 'exec'))
  return job
}
