import { inlineCode } from '../markdown/build.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatList, pluralise } from '../text/format.ts'
import { pathMatcher } from '../text/globs.ts'
import type { CharacterBudget } from './budget.ts'

const GENERATED = [
  '*.lock',
  '*.lockb',
  '*-lock.{json,yaml}',
  '*.lock.json',
  'npm-shrinkwrap.json',
  'go.sum',
  '*.min.{js,css}',
  '*.{js,css}.map',
  '*.pb.go',
  '*_pb2.py',
  '*.generated.*',
  'node_modules',
]

/** Whether a file is left out of diffs: by `exclude-paths`, or as generated. */
export function exclusionMatcher(excludePaths: string[]): (path: string) => boolean {
  return pathMatcher([...GENERATED, ...excludePaths])
}

/** The two lines above a file's patch. A side that the file is not on has no path. */
export function diffHeader(oldPath: string | undefined, newPath: string | undefined): string {
  // A line break in a name must not pass for a line of the diff.
  const side = (prefix: string, path: string | undefined) =>
    path === undefined ? '/dev/null' : /\p{Cc}/u.test(path) ? JSON.stringify(prefix + path) : prefix + path
  return `--- ${side('a/', oldPath)}\n+++ ${side('b/', newPath)}`
}

/** "2 files for lack of room: `a`, `b`", or nothing if there are none. */
export function describeFiles(paths: readonly string[], reason: string): string[] {
  const names = paths.map((path) => inlineCode(path))
  return paths.length > 0 ? [`${pluralise(paths.length, 'file')} ${reason}: ${formatList(names, 20)}`] : []
}

/** A file as GitHub lists it. It has no `patch` if it is binary or its diff is too large. */
export interface ListedFile {
  filename: string
  previous_filename?: string
  status: string
  changes: number
  patch?: string
}

/** Takes a pull request's files a page at a time, and keeps the text of only those that fit. */
export class Diff {
  readonly texts: string[] = []
  listed = 0
  readonly #budget: CharacterBudget
  readonly #isExcluded: (path: string) => boolean
  readonly #leftOut = {
    'excluded by `exclude-paths` or as generated': [] as string[],
    'with no diff on GitHub (binary, empty or too large)': [] as string[],
    'for lack of room': [] as string[],
  }

  constructor(budget: CharacterBudget, excludePaths: string[]) {
    this.#budget = budget
    this.#isExcluded = exclusionMatcher(excludePaths)
  }

  add({ filename, previous_filename, status, changes, patch = '' }: ListedFile): void {
    this.listed++
    if (this.#isExcluded(filename)) this.#leftOut['excluded by `exclude-paths` or as generated'].push(filename)
    // GitHub counts no changes in a file that it found too large to compare.
    else if (!patch && (changes > 0 || status !== 'renamed'))
      this.#leftOut['with no diff on GitHub (binary, empty or too large)'].push(filename)
    else {
      const oldPath = status === 'added' ? undefined : (previous_filename ?? filename)
      const header = diffHeader(oldPath, status === 'removed' ? undefined : filename)
      const text = patch.length < this.#budget.left && secrets.redact(`${header}\n${patch || '(renamed only)'}`)
      if (text && this.#budget.take(text)) this.texts.push(text)
      else this.#leftOut['for lack of room'].push(filename)
    }
  }

  get omissions(): string[] {
    return Object.entries(this.#leftOut).flatMap(([reason, paths]) => describeFiles(paths, reason))
  }
}
