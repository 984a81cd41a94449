import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram } from '../process/programs.ts'
import { NO_USER_CONFIG, splitOnNul } from './git.ts'

const TIMEOUT_MS = 10_000

/** The files in the index of the checkout at `root`, or none if there is no telling. It blocks, so keep it for rare cases. */
export function trackedFiles(root: string): string[] {
  const git = findProgram('git')
  const GIT_DIR = join(root, '.git')
  if (!git || !existsSync(GIT_DIR)) return []
  const { status, stdout } = spawnSync(git, ['-c', 'core.fsmonitor=false', 'ls-files', '-z'], {
    cwd: root,
    env: { ...NO_USER_CONFIG, GIT_DIR, GIT_WORK_TREE: root, GIT_ALLOW_PROTOCOL: 'none' },
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
    maxBuffer: 2 ** 28,
  })
  return status === 0 ? splitOnNul(stdout) : []
}
