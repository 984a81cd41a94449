import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE } from '../support/codex.ts'

const VERSION = '24.0.0'
export const DESCRIPTION_FILE = join(CACHE, `github-api-${VERSION}.json`)

/** GitHub's OpenAPI description is one file in a package of 400 MB, which is why that is no dependency. */
export function fetchDescription() {
  if (existsSync(DESCRIPTION_FILE)) return
  mkdirSync(CACHE, { recursive: true })
  const cwd = mkdtempSync(join(CACHE, 'openapi-'))
  const member = 'package/generated/api.github.com.json'
  try {
    const tarball = execFileSync('npm', ['pack', '--loglevel=error', `@octokit/openapi@${VERSION}`], { cwd })
    execFileSync('tar', ['-xzf', String(tarball).trim(), member], { cwd })
    renameSync(join(cwd, member), DESCRIPTION_FILE)
  } finally {
    rmSync(cwd, { recursive: true })
  }
}
