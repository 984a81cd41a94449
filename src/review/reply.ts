import { isAbsolute } from 'node:path'
import { isInside, repositoryPath } from '../files/paths.ts'
import { secrets } from '../secrets/redactor.ts'
import { oneLine, truncate } from '../text/format.ts'
import type { Finding } from './findings.ts'
import { SEVERITIES } from './severity.ts'

export const TEXT_LENGTH = 8_000
const TITLE_LENGTH = 200
const PATH_LENGTH = 1_000

/** A finding as the model gives it, before it is checked against the file. */
export interface Reported
  extends Pick<Finding, 'path' | 'start_line' | 'line' | 'severity' | 'title' | 'body' | 'suggestion'> {
  quote: string
}

/** The model's answer to one pass. */
export interface Reply {
  summary: string
  findings: Reported[]
  fixed: string[]
}

const strictObject = (properties: object) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
})

export const REPLY_SCHEMA = strictObject({
  summary: { type: 'string', description: 'One to three sentences: what the change does, and your verdict.' },
  findings: {
    type: 'array',
    items: strictObject({
      path: { type: 'string', description: 'From the root of the repository.' },
      start_line: { type: ['integer', 'null'], description: 'The first line, if the finding spans several.' },
      line: { type: 'integer', description: 'The last or only line, in the new version of the file.' },
      quote: { type: 'string', description: 'The whole text of that line, as the file has it.' },
      severity: { type: 'string', enum: SEVERITIES },
      title: { type: 'string', description: 'The defect, in under 80 characters.' },
      body: { type: 'string', description: 'When it happens, what goes wrong, and the evidence.' },
      suggestion: {
        type: ['string', 'null'],
        description: 'Code that replaces exactly those lines, with its indentation and no fence.',
      },
    }),
  },
  fixed: { type: 'array', items: { type: 'string' }, description: 'The ids of open findings whose defect is gone.' },
})

/** `json` matches the schema. This tidies what a schema can't ask for. */
export function readReply(json: string, root: string, changed: Set<string>): Reply {
  // Escapes in the JSON could have hidden a secret, and a finding is also stored in a form that is not redacted again.
  const reply: Reply = JSON.parse(json, (_, value) => (typeof value === 'string' ? secrets.redact(value) : value))
  const findings = reply.findings.map((finding) => {
    const { start_line, line, suggestion } = finding
    const last = Math.max(start_line ?? line, line, 1)
    const first = Math.min(start_line ?? line, line)
    return {
      ...finding,
      path: truncate(repositoryPathOf(finding.path, root, changed), PATH_LENGTH),
      start_line: first >= 1 && first < last ? first : null,
      line: last,
      title: truncate(oneLine(finding.title), TITLE_LENGTH),
      body: truncate(finding.body, TEXT_LENGTH),
      suggestion: suggestion !== null && suggestion.length <= TEXT_LENGTH && first >= 1 ? suggestion : null,
    }
  })
  return { ...reply, findings }
}

function repositoryPathOf(path: string, root: string, changed: Set<string>): string {
  const relative = isAbsolute(path) && isInside(root, path) ? repositoryPath(root, path) : path.replace(/^\.\//, '')
  // The diff's headers put `a/` or `b/` before a path.
  return [relative, relative.replace(/^[ab]\//, '')].find((spelling) => changed.has(spelling)) ?? relative
}
