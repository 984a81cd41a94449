import { blocks, codeBlock, inlineCode } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { secrets } from '../secrets/redactor.ts'
import { oneLine, pluralise, truncate } from '../text/format.ts'
import type { Finding } from './findings.ts'
import { SEVERITIES, type Severity } from './severity.ts'

const DOTS: Record<Severity, string> = { low: '🔵', medium: '🟡', high: '🟠', critical: '🔴' }
const TITLE_LENGTH = 200
const TEXT_LENGTH = 8_000

/** With `applies`, the fix is rendered as a GitHub suggestion that can be committed. */
export function renderFinding(finding: Finding, { applies = false, location = '' } = {}): string {
  const { severity, title, body, suggestion } = finding
  const isUsable = suggestion !== null && suggestion.length <= TEXT_LENGTH
  return blocks(
    sanitise(`#### ${DOTS[severity]} ${truncate(oneLine(secrets.redact(title)), TITLE_LENGTH)}`, TEXT_LENGTH),
    [`Severity: ${severity}`, location].filter(Boolean).join(' · '),
    // A suggestion block in the body becomes plain code, since it may not fit the lines that GitHub would replace.
    sanitise(body.replace(/(```|~~~)[ \t]*suggestion/gi, '$1'), TEXT_LENGTH),
    isUsable &&
      (applies ? codeBlock(suggestion, 'suggestion') : suggestion.trim() && `Suggested:\n\n${codeBlock(suggestion)}`),
  )
}

/** Findings with links to their lines, as many as fit in `length`. */
export function renderList(findings: Finding[], blobUrl: string, length: number): string {
  const rendered: string[] = []
  let left = length
  for (const finding of findings) {
    const { path, start_line, line } = finding
    const lines = start_line ? [start_line, line] : [line]
    const segments = path
      .toWellFormed()
      .split('/')
      .filter((segment) => segment !== '..')
    const url = `${blobUrl}/${segments
      .map(encodeURIComponent)
      .join('/')
      .replace(/[()]/g, (mark) => (mark === '(' ? '%28' : '%29'))}#${lines.map((at) => `L${at}`).join('-')}`
    const text = renderFinding(finding, { location: `[${inlineCode(`${path}:${lines.join('-')}`)}](${url})` })
    left -= text.length + 10
    if (left < 0) break
    rendered.push(text)
  }
  const rest = findings.length - rendered.length
  return blocks(...rendered, rest > 0 && `*No room for ${pluralise(rest, 'more finding')}.*`)
}

/** "3 findings: 1 high, 2 low". */
export function summariseCounts(findings: Finding[]): string {
  if (findings.length === 0) return 'No findings'
  const counts = SEVERITIES.toReversed().flatMap((severity) => {
    const total = findings.filter((finding) => finding.severity === severity).length
    return total > 0 ? [`${total} ${severity}`] : []
  })
  return `${pluralise(findings.length, 'finding')}: ${counts.join(', ')}`
}
