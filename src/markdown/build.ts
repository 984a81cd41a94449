import { secrets } from '../secrets/redactor.ts'
import { oneLine, truncate } from '../text/format.ts'

// Builders for Markdown in which outside text stays text.

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0)
  return '`'.repeat(Math.max(shortest, longest + 1))
}

export function inlineCode(text: string, length = 200): string {
  const line = truncate(oneLine(secrets.redact(text)), length) || ' '
  const fence = fenceFor(line, 1)
  const padding = fence.length > 1 ? ' ' : ''
  return fence + padding + line + padding + fence
}

export function codeBlock(text: string, language = ''): string {
  const code = secrets.redact(text).replace(/\n$/, '')
  const fence = fenceFor(code, 3)
  return code ? `${fence}${language}\n${code}\n${fence}` : `${fence}${language}\n${fence}`
}

export function table(header: string[], rows: string[][]): string {
  // A backslash before the pipe would cancel its escape.
  const row = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replace(/(\\?)\|/g, (_, slash) => (slash ? '\\ \\|' : '\\|'))).join(' | ')} |`
  return [header, header.map(() => '---'), ...rows].map(row).join('\n')
}

export function details(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
}

export function alert(kind: 'NOTE' | 'WARNING' | 'CAUTION', body: string): string {
  // To be parsed as it would be alone, indented text or a tag needs a blank line after the label.
  // Tabs are expanded before `> ` shifts them.
  const lines = [`[!${kind}]`, ...(/^[\s<]/.test(body) ? [''] : []), ...body.split('\n').map(expandTabs)]
  return lines.map((line) => `> ${line}`).join('\n')
}

function expandTabs(line: string): string {
  return line.split('\t').reduce((before, after) => before + ' '.repeat(4 - (before.length % 4)) + after)
}

export function footer(...parts: (string | false | undefined)[]): string {
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`
}

export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}
