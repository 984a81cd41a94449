import { join, relative } from 'node:path'
import { blocks } from '../markdown/build.ts'
import { formatList, oneLine } from '../text/format.ts'
import type { Finding } from './findings.ts'
import { summariseCounts } from './render.ts'
import type { ReviewResult } from './result.ts'
import type { ReviewSubject } from './subject.ts'

const indent = (text: string) => text.replace(/^(?=.)/gm, '    ')

/** A review as plain text. Each finding starts with `file:line`, from the current folder, as editors and terminals expect. */
export function renderForTerminal(
  { checkpoint, open, files }: ReviewResult,
  { root, untracked }: Pick<ReviewSubject, 'root' | 'untracked'>,
): string {
  const locate = (path: string) => oneLine(relative(process.cwd(), join(root, path))) || '.'
  const unread = Object.entries({
    'Not read, so the review is partial': files.unreviewed,
    'Not read, since git does not track the change (`git add -N FILE` takes a new file in)': untracked,
    'Not read, as excluded or generated': files.excluded,
    'Not read, as binary': files.binary,
  }).flatMap(([reason, paths]) => (paths.length > 0 ? `${reason}: ${formatList(paths.map(locate), 20)}` : []))
  const isEmpty = files.read + files.unreviewed.length === 0
  const verdict = open.length > 0 ? summariseCounts(open, 'finding') : isEmpty ? 'Nothing to review' : 'No findings'
  return blocks(
    checkpoint.summary,
    ...open.map((finding) => renderFinding(finding, locate(finding.path))),
    [`${verdict}.`, ...unread].join('\n'),
  )
}

function renderFinding({ start_line, line, severity, title, body, suggestion, anchor }: Finding, path: string): string {
  const lines = start_line ? `lines ${start_line} to ${line}` : `line ${line}`
  const details = blocks(
    body.trim(),
    !anchor && 'Unconfirmed: the line that Codex quoted is not in that file.',
    suggestion !== null &&
      (suggestion.trim() ? `Replace ${lines} with:\n${indent(suggestion.trimEnd())}` : `Delete ${lines}.`),
  )
  return `${path}:${start_line ?? line}: ${severity}: ${oneLine(title)}\n${indent(details)}`
}
