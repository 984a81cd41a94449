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
const HUNK_HEADER = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/

/** A file as GitHub lists it. It has no `patch` if it is binary or its diff is too large. */
export interface ListedFile {
  filename: string
  previous_filename?: string
  status: string
  changes: number
  patch?: string
}

/** The first and last line of a hunk in the new file. A review can comment only inside one. */
export type Hunk = [first: number, last: number]

export function hunksOf(patch: string): Hunk[] {
  return patch.split('\n').flatMap((line): Hunk[] => {
    const [, first, length = 1] = HUNK_HEADER.exec(line) ?? []
    return first && Number(length) > 0 ? [[Number(first), Number(first) + Number(length) - 1]] : []
  })
}

/** Puts each line's number in the new file before it, since models miscount. */
export function numberLines(patch: string): string {
  let next = 0
  const numbered = patch.split('\n').map((line) => {
    const header = HUNK_HEADER.exec(line)
    if (header) next = Number(header[1])
    if (header) return line
    const label = /^[-\\]/.test(line) ? '' : String(next++)
    return `${label.padStart(5)} ${line}`
  })
  return numbered.join('\n')
}

/** Takes a pull request's files a page at a time, and keeps the text of only those that fit. */
export class Diff {
  /** Every changed path, on both sides of a rename. */
  readonly hunks = new Map<string, Hunk[]>()
  readonly texts: string[] = []
  listed = 0
  readonly #budget: CharacterBudget
  readonly #isExcluded: (path: string) => boolean
  readonly #numbered: boolean
  readonly #leftOut = {
    'excluded by `exclude-paths` or as generated': [] as string[],
    'with no diff on GitHub (binary, empty or too large)': [] as string[],
    'for lack of room': [] as string[],
  }

  constructor(budget: CharacterBudget, excludePaths: string[], numbered: boolean) {
    this.#budget = budget
    this.#isExcluded = pathMatcher([...GENERATED, ...excludePaths])
    this.#numbered = numbered
  }

  add({ filename, previous_filename, status, changes, patch = '' }: ListedFile): void {
    this.listed++
    this.hunks.set(filename, hunksOf(patch))
    if (previous_filename && !this.hunks.has(previous_filename)) this.hunks.set(previous_filename, [])

    const name = inlineCode(filename)
    if (this.#isExcluded(filename)) this.#leftOut['excluded by `exclude-paths` or as generated'].push(name)
    // GitHub counts no changes in a file that it found too large to compare.
    else if (!patch && (changes > 0 || status !== 'renamed'))
      this.#leftOut['with no diff on GitHub (binary, empty or too large)'].push(name)
    else {
      const header = `--- ${status === 'added' ? '/dev/null' : `a/${previous_filename ?? filename}`}\n+++ ${status === 'removed' ? '/dev/null' : `b/${filename}`}`
      const mayFit = patch.length < this.#budget.left
      const text =
        mayFit &&
        secrets.redact(`${header}\n${patch ? (this.#numbered ? numberLines(patch) : patch) : '(renamed only)'}`)
      if (text && this.#budget.take(text)) this.texts.push(text)
      else this.#leftOut['for lack of room'].push(name)
    }
  }

  get omissions(): string[] {
    return Object.entries(this.#leftOut).flatMap(([reason, names]) =>
      names.length > 0 ? [`${pluralise(names.length, 'file')} ${reason}: ${formatList(names, 20)}`] : [],
    )
  }
}
