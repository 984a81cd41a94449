import { blocks, codeBlock, inlineCode } from '../report/markdown.ts'
import { sanitise } from '../report/sanitise.ts'
import { secrets } from '../safety/secrets.ts'
import { clip, count, oneLine } from '../text/wording.ts'
import type { Finding } from './findings.ts'
import { SEVERITIES, type Severity } from './severity.ts'

const DOTS: Record<Severity, string> = { low: '🔵', medium: '🟡', high: '🟠', critical: '🔴' }
const TITLE_LENGTH = 200
const TEXT_LENGTH = 8_000

/** With `applies`, the suggestion is one that GitHub offers to commit. */
export async function renderFinding(finding: Finding, { applies = false, location = '' } = {}): Promise<string> {
  const { severity, title, body, suggestion } = finding
  const isUsable = suggestion !== null && suggestion.length <= TEXT_LENGTH
  return blocks(
    await sanitise(`#### ${DOTS[severity]} ${clip(oneLine(secrets.redact(title)), TITLE_LENGTH)}`, TEXT_LENGTH),
    [`Severity: ${severity}`, location].filter(Boolean).join(' · '),
    // Only `suggestion` is known to fit the lines that GitHub would replace.
    await sanitise(body.replace(/(```|~~~)[ \t]*suggestion/gi, '$1'), TEXT_LENGTH),
    isUsable &&
      (applies ? codeBlock(suggestion, 'suggestion') : suggestion.trim() && `Suggested:\n\n${codeBlock(suggestion)}`),
  )
}

/** Findings with links to their lines, as many as fit in `length`. */
export async function renderList(findings: Finding[], blobUrl: string, length: number): Promise<string> {
  const rendered: string[] = []
  let room = length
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
    const text = await renderFinding(finding, { location: `[${inlineCode(`${path}:${lines.join('-')}`)}](${url})` })
    room -= text.length + 10
    if (room < 0) break
    rendered.push(text)
  }
  const rest = findings.length - rendered.length
  return blocks(...rendered, rest > 0 && `*No room for ${count(rest, 'more finding')}.*`)
}

/** "3 findings: 1 high, 2 low". */
export function tally(findings: Finding[]): string {
  if (findings.length === 0) return 'No findings'
  const counts = SEVERITIES.toReversed().flatMap((severity) => {
    const total = findings.filter((finding) => finding.severity === severity).length
    return total > 0 ? [`${total} ${severity}`] : []
  })
  return `${count(findings.length, 'finding')}: ${counts.join(', ')}`
}
