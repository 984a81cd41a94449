import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isAtLeast } from '../../src/codex/versions.ts'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url)).replace(/\/$/, '')
/** The build under test. `npm run guards` names one with a guard taken out. */
export const DIST = process.env.DIST || join(ROOT, 'dist')
export const CACHE = join(ROOT, '.cache')
export const TOOL_CACHE = join(CACHE, 'tool-cache')
export const TARGET = `${process.platform}-${process.arch}`
export const TESTED_VERSION = JSON.parse(readFileSync(join(ROOT, 'src/codex/release.json'), 'utf8')).version

/** The Codex that the tests run. */
export const CODEX_VERSION = process.env.CODEX_VERSION || TESTED_VERSION
export const codexIsAtLeast = (version) => isAtLeast(CODEX_VERSION, version)

/** The real package, from the npm registry the first time. */
export function tarballOf(version) {
  const file = join(CACHE, `openai-codex-${version}.tgz`)
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true })
    execFileSync('npm', ['pack', '--silent', `@openai/codex@${version}`], {
      cwd: CACHE,
      stdio: ['ignore', 'ignore', 'inherit'],
    })
  }
  return file
}

export function codexFolder(version = CODEX_VERSION) {
  return join(TOOL_CACHE, 'codex', version, TARGET)
}

/** Fills the tool cache that the tests share, so that only those about the install wait for one. */
export function prepareCodex() {
  const tarball = tarballOf(`${CODEX_VERSION}-${TARGET}`)
  const folder = codexFolder()
  if (existsSync(folder)) return
  mkdirSync(`${folder}.partial`, { recursive: true })
  execFileSync('tar', ['-xzf', tarball, '-C', `${folder}.partial`, '--strip-components=3'])
  renameSync(`${folder}.partial`, folder)
}
