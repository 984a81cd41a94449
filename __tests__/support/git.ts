import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'maintainer',
  GIT_AUTHOR_EMAIL: 'maintainer@example.com',
  GIT_COMMITTER_NAME: 'maintainer',
  GIT_COMMITTER_EMAIL: 'maintainer@example.com',
}

/** Real git in `folder`, as a function of its arguments. The last may be `{ input }`. */
export function gitIn(folder) {
  return (...args) => {
    const options = typeof args.at(-1) === 'object' ? args.pop() : {}
    const argv = ['-c', 'safe.directory=*', '-c', 'core.quotePath=false', '-c', 'gc.auto=0', ...args]
    return execFileSync('git', argv, {
      cwd: folder,
      env: GIT_ENV,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 30,
      ...options,
    }).trimEnd()
  }
}

/** Writes files by path, and deletes those that are null. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    if (content === null) rmSync(path)
    else writeFileSync(path, content)
  }
}
