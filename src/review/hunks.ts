const HUNK_HEADER = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/

/** The first and last line of a hunk in the new file. GitHub takes a comment on a line only inside one. */
export type Hunk = [first: number, last: number]

export function hunksOf(patch: string): Hunk[] {
  return patch.split('\n').flatMap((line): Hunk[] => {
    const [, first, length = 1] = HUNK_HEADER.exec(line) ?? []
    return first && Number(length) > 0 ? [[Number(first), Number(first) + Number(length) - 1]] : []
  })
}

export function hunkAt(hunks: Hunk[], line: number): Hunk | undefined {
  return hunks.find(([first, last]) => first <= line && line <= last)
}

/** The lines of a patch, each after its number in the new file, since models miscount. */
export function numberLines(patch: string): string[] {
  let next = 0
  return patch.split('\n').map((line) => {
    const header = HUNK_HEADER.exec(line)
    if (header) next = Number(header[1])
    if (header) return line
    const label = /^[-\\]/.test(line) ? '' : String(next++)
    return `${label.padStart(5)} ${line}`
  })
}
