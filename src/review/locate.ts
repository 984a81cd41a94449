// Holds a finding's line numbers against the file: models miscount, and later pushes move lines.
import { oneLine } from '../text/format.ts'
import { shortHash } from '../text/hash.ts'
import type { HeadFile } from './change.ts'
import type { Finding } from './findings.ts'
import { hunkAt } from './hunks.ts'
import type { Reported } from './reply.ts'

/** A shorter piece of a line could be from anywhere. */
const SHORTEST_EXCERPT = 8
const LINES_ABOVE = 3
/** What stands before a line in the numbered diff. */
const DIFF_PREFIX = /^\s*(\d+ [+ ]?|\+)/

const lineHashes = new WeakMap<string[], string[]>()

type Lines = Pick<Finding, 'start_line' | 'line'>

/** Moves a new finding to the line that it quotes. Its suggestion stays only if it is sure to replace the right lines. */
export function locateReported({ quote, ...reported }: Reported, file: HeadFile): Omit<Finding, 'id' | 'commit'> {
  const { matches, isWholeLine } = linesWith(quote, file.lines)
  const shown = matches.filter((line) => hunkAt(file.hunks, line))
  const isRight = matches.includes(reported.line)
  const line = isRight ? reported.line : nearest(shown.length > 0 ? shown : matches, reported.line)
  if (!line) return { ...reported, suggestion: null, anchor: null, blob: file.blob }

  const lines = movedTo(line, reported)
  const replaced = file.lines.slice((lines.start_line ?? line) - 1, line).join('\n')
  // Nothing vouches for the first line of a range that had to be moved.
  const isSure = isWholeLine && (isRight || (matches.length === 1 && reported.start_line === null))
  const isUseful = reported.suggestion?.replace(/\n$/, '') !== replaced
  const suggestion = isSure && isUseful ? reported.suggestion : null
  const anchor = { ...anchorAt(file.lines, line), ...(isWholeLine && matches.length > 1 && { hasTwin: true }) }
  return { ...reported, ...lines, suggestion, anchor, blob: file.blob }
}

/** An earlier finding at today's line numbers, or nothing if its line is no longer there. */
export function relocate(finding: Finding, { blob, lines }: HeadFile): Finding | undefined {
  const { anchor } = finding
  if (!anchor) return undefined
  if (finding.blob === blob) return finding
  const matches = lineNumbers(hashesOf(lines), (hash) => hash === anchor.line)
  const inPlace = matches.filter((line) => anchorAt(lines, line).above === anchor.above)
  // If the line had a twin, a match with other lines above it may well be that one, unless it is where the line was.
  const elsewhere = anchor.hasTwin ? matches.filter((line) => line === finding.line) : matches
  const line = nearest(inPlace.length > 0 ? inPlace : elsewhere, finding.line)
  if (!line) return undefined
  return { ...finding, ...movedTo(line, finding), suggestion: finding.start_line === null ? finding.suggestion : null }
}

export function anchorAt(lines: string[], line: number): NonNullable<Finding['anchor']> {
  const above = lines.slice(Math.max(line - 1 - LINES_ABOVE, 0), line - 1)
  return { line: hashOfLine(lines[line - 1] ?? ''), above: hashOfLine(above.join('\n')) }
}

/** A file with many findings is hashed once. */
function hashesOf(lines: string[]): string[] {
  const hashes = lineHashes.get(lines) ?? lines.map(hashOfLine)
  lineHashes.set(lines, hashes)
  return hashes
}

function hashOfLine(text: string): string {
  return shortHash(8, oneLine(text))
}

function linesWith(quote: string, lines: string[]): { matches: number[]; isWholeLine: boolean } {
  const last = quote.trimEnd().split('\n').at(-1) ?? ''
  const spellings = [last, last.replace(DIFF_PREFIX, '')].map(oneLine).filter(Boolean)
  for (const spelling of spellings) {
    const matches = lineNumbers(lines, (text) => oneLine(text) === spelling)
    if (matches.length > 0) return { matches, isWholeLine: true }
  }
  const excerpts = spellings.filter(({ length }) => length >= SHORTEST_EXCERPT)
  const matches = lineNumbers(lines, (text) => excerpts.some((excerpt) => oneLine(text).includes(excerpt)))
  return { matches, isWholeLine: false }
}

function lineNumbers(lines: string[], fits: (text: string) => boolean): number[] {
  return lines.flatMap((text, index) => (fits(text) ? index + 1 : []))
}

function nearest(lines: number[], to: number): number | undefined {
  return lines.toSorted((a, b) => Math.abs(a - to) - Math.abs(b - to))[0]
}

function movedTo(line: number, from: Lines): Lines {
  const start = Math.max((from.start_line ?? from.line) + line - from.line, 1)
  return { start_line: start < line ? start : null, line }
}
