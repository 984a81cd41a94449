import { describeFiles } from '../context/diff.ts'
import { alert, blocks, codeBlock, details, inlineCode } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { pluralise, shortSha } from '../text/format.ts'
import type { Finding } from './findings.ts'
import { TEXT_LENGTH } from './reply.ts'
import type { Position, ReviewResult } from './result.ts'
import { SEVERITIES, type Severity } from './severity.ts'

const DOTS: Record<Severity, string> = { low: '🔵', medium: '🟡', high: '🟠', critical: '🔴' }
const NOTICE_LENGTH = 3_000

/** The comment that starts a finding's thread. Only at its own `position` can its suggestion be committed. */
export function renderComment(finding: Finding, repositoryUrl: string, position?: Position): string {
  const isOnItsLines = position?.line === finding.line && (position.start_line ?? null) === finding.start_line
  if (isOnItsLines) return renderFinding(finding, { applies: true })
  const text = renderFinding(finding, { location: renderLocation(finding, `${repositoryUrl}/blob/${finding.commit}`) })
  return finding.fixedIn ? blocks(`✅ Fixed in ${shortSha(finding.fixedIn)}.`, details('The finding', text)) : text
}

/** The headline, the summary, and what was not read. `findings` is the list to show between them. */
export function renderReport({ checkpoint, open, totals, files, doubted }: ReviewResult, findings: string): string {
  const isPartial = files.unreviewed.length > 0
  const counts = open.length > 0 ? summariseCounts(open, 'open finding') : undefined
  const verdict = isPartial
    ? `Partial: ${pluralise(files.unreviewed.length, 'file')} not read · ${counts ?? 'nothing open so far'}`
    : (counts ??
      (files.read === 0
        ? 'Nothing to review'
        : totals.fixed + totals.dismissed > 0
          ? 'No open findings'
          : 'No findings'))
  const closed = Object.entries(totals).flatMap(([state, total]) => (total > 0 ? `${total} ${state}` : []))
  const oversized = new Set(files.oversized)
  const unread = [
    ...describeFiles(
      files.unreviewed.filter((path) => !oversized.has(path)),
      'that the next run will read',
    ),
    ...describeFiles(files.oversized, 'too large for any run, to be split or put in `exclude-paths`'),
  ]
  const skipped = [
    ...describeFiles(files.excluded, 'excluded by `exclude-paths` or as generated'),
    ...describeFiles(files.binary, 'in a binary format'),
  ]
  const list = (items: string[]) => sanitise(items.map((item) => `- ${item}`).join('\n'), NOTICE_LENGTH)
  return blocks(
    ['**Codex review**', verdict, ...closed].join(' · '),
    isPartial && alert('WARNING', `This review is partial. Not read:\n\n${list(unread)}`),
    sanitise(checkpoint.summary, 4_000),
    findings,
    doubted.length > 0 &&
      `Codex takes ${pluralise(doubted.length, 'finding')} to be fixed by a change in another file. If so, a maintainer can resolve the thread.`,
    skipped.length > 0 && details('Not reviewed', list(skipped)),
  )
}

/** A line for each finding, with a link to its thread. One with no thread is shown whole. */
export function renderIndex(
  findings: Finding[],
  urlOf: (finding: Finding) => string | undefined,
  blobUrl: string,
  length: number,
): string {
  const { linked = [], whole = [] } = Object.groupBy(findings, (finding) => (urlOf(finding) ? 'linked' : 'whole'))
  const lines = fit(linked, length / 2, (finding) => {
    const title = sanitise(`${DOTS[finding.severity]} ${finding.severity}: ${finding.title}`, 1_000)
    return `- [${inlineCode(`${finding.path}:${finding.line}`)}](${urlOf(finding)}) ${title}`
  })
  return blocks(lines.join('\n'), renderList(whole, blobUrl, length / 2))
}

/** Whole findings with links to their lines, as many as fit in `length`. */
export function renderList(findings: Finding[], blobUrl: string, length: number): string {
  return blocks(
    ...fit(findings, length, (finding) => renderFinding(finding, { location: renderLocation(finding, blobUrl) })),
  )
}

/** "3 findings: 1 high, 2 low". */
export function summariseCounts(findings: Finding[], noun: string): string {
  const counts = SEVERITIES.toReversed().flatMap((severity) => {
    const total = findings.filter((finding) => finding.severity === severity).length
    return total > 0 ? [`${total} ${severity}`] : []
  })
  return `${pluralise(findings.length, noun)}: ${counts.join(', ')}`
}

function renderFinding({ severity, title, body, suggestion }: Finding, { applies = false, location = '' }): string {
  return blocks(
    sanitise(`#### ${DOTS[severity]} ${title}`, TEXT_LENGTH),
    [`Severity: ${severity}`, location].filter(Boolean).join(' · '),
    // A suggestion block in the body becomes plain code, since it may not fit the lines that GitHub would replace.
    sanitise(body.replace(/(```|~~~)[ \t]*suggestion/gi, '$1'), TEXT_LENGTH),
    suggestion !== null &&
      (applies ? codeBlock(suggestion, 'suggestion') : suggestion.trim() && `Suggested:\n\n${codeBlock(suggestion)}`),
  )
}

function renderLocation({ path, start_line, line, anchor }: Finding, blobUrl: string): string {
  const lines = start_line ? [start_line, line] : [line]
  const segments = path
    .toWellFormed()
    .split('/')
    .filter((segment) => segment !== '..')
  const url = `${blobUrl}/${segments
    .map(encodeURIComponent)
    .join('/')
    .replace(/[()]/g, (mark) => (mark === '(' ? '%28' : '%29'))}#${lines.map((at) => `L${at}`).join('-')}`
  const link = `[${inlineCode(`${path}:${lines.join('-')}`)}](${url})`
  return anchor ? link : `${link}, unconfirmed: the line that Codex quoted is not in that file`
}

function fit(findings: Finding[], length: number, render: (finding: Finding) => string): string[] {
  const rendered: string[] = []
  let left = length
  for (const finding of findings) {
    const text = render(finding)
    left -= text.length + 2
    if (left < 0)
      return [...rendered, `\n*No room for ${pluralise(findings.length - rendered.length, 'more finding')}.*`]
    rendered.push(text)
  }
  return rendered
}
