import { readBlobs, writeBlob } from '../git/blobs.ts'
import type { Git } from '../git/git.ts'

/** Replaces the lines of a file from `start` up to, but not including, `end`. */
interface Hunk {
  start: number
  end: number
  lines: string[]
}

const splitLines = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? []

/**
 * Makes the edit that turns the blob `from` into `to` on the blob `onto`, or gives nothing if the two touch the same line.
 * Git's own merge would refuse edits to neighbouring lines as well.
 */
export async function moveEdit(git: Git, from: string, to: string, onto: string): Promise<string | undefined> {
  const texts = await readBlobs(git, [from, to, onto])
  if (texts.some((text) => text.includes('\0'))) return undefined
  const [base = [], edited = [], other = []] = texts.map(splitLines)
  const hunks = await Promise.all([hunksBetween(git, from, to, edited), hunksBetween(git, from, onto, other)])
  const merged = applyHunks(base, hunks.flat())
  return merged && writeBlob(git, merged.join(''))
}

/** Whether the blobs `one` and `other` replace just the same lines of `from`. */
export async function replaceSameLines(git: Git, from: string, one: string, other: string): Promise<boolean> {
  const rangesOf = async (to: string) =>
    (await hunksBetween(git, from, to, [])).map(({ start, end }) => [start, end]).join()
  return (await rangesOf(one)) === (await rangesOf(other))
}

async function hunksBetween(git: Git, from: string, to: string, newLines: string[]): Promise<Hunk[]> {
  const diff = await git.run(['diff', '--text', '--unified=0', '--histogram', from, to])
  // An empty range is given by the line before it.
  const rangeOf = (first = '', length = '1') => {
    const start = Number(first) - (length === '0' ? 0 : 1)
    return [start, start + Number(length)] as const
  }
  return [...diff.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map(([, ...numbers]) => {
    const [start, end] = rangeOf(numbers[0], numbers[1])
    return { start, end, lines: newLines.slice(...rangeOf(numbers[2], numbers[3])) }
  })
}

function applyHunks(base: string[], hunks: Hunk[]): string[] | undefined {
  const parts: string[][] = []
  let previous: Hunk | undefined
  for (const hunk of hunks.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    // Two insertions at one place have no order.
    if (previous && (hunk.start < previous.end || hunk.end === previous.start)) return undefined
    parts.push(base.slice(previous?.end, hunk.start), hunk.lines)
    previous = hunk
  }
  const lines = [...parts, base.slice(previous?.end)].flat()
  return lines.slice(0, -1).every((line) => line.endsWith('\n')) ? lines : undefined
}
