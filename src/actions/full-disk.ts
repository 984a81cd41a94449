import { statfsSync } from 'node:fs'
import { Failure, messageOf, stackTraceOf } from '../failure.ts'

const FOLDERS = ['RUNNER_TEMP', 'GITHUB_WORKSPACE', 'RUNNER_TOOL_CACHE']
/** A write that fails is often undone, which frees a little. */
const MIN_FREE_BYTES = 2 ** 20
/** As Node, git, Codex and SQLite say it. */
const NO_SPACE = /\b(ENOSPC|EDQUOT)\b|no space left on device|disk quota exceeded|or disk is full/i
const REMEDY = 'Free some space in an earlier step, or use a runner with a larger disk.'

export function isOutOfSpace(errorText: string): boolean {
  return NO_SPACE.test(errorText)
}

/** Says which of the job's folders have no room left, if any. */
export function describeFullDisk(): string | undefined {
  const full = FOLDERS.filter((name) => isFull(process.env[name] ?? ''))
  return full.length > 0 ? `The disk that holds ${full.join(' and ')} is full. ${REMEDY}` : undefined
}

/** A full disk makes programs fail in ways that seem to have other causes, so it is named first. */
export function blameFullDisk(failure: Failure): Failure {
  const { conclusion, message, cause } = failure
  const problem = describeFullDisk() ?? (isOutOfSpace(stackTraceOf(failure)) && `A disk ran out of space. ${REMEDY}`)
  if (!problem) return failure
  // This is nothing to report as a bug.
  const detail = conclusion === 'error' && cause !== undefined ? messageOf(cause) : message
  return new Failure(conclusion, `${problem}\n${detail}`, { cause })
}

export function isFull(folder: string): boolean {
  try {
    const { blocks, bavail, bfree, bsize, files, ffree } = statfsSync(folder)
    const freeBytes = (process.getuid?.() === 0 ? bfree : bavail) * bsize
    // A file system with no limit gives 0 as its total.
    return (blocks > 0 && freeBytes < MIN_FREE_BYTES) || (files > 0 && ffree === 0)
  } catch {
    return false
  }
}
