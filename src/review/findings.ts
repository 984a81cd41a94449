import { isAbsolute } from 'node:path'
import type { Hunk } from '../context/diff.ts'
import { isInside, repositoryPath } from '../files/paths.ts'
import { shortHash } from '../text/hash.ts'
import { SEVERITIES, type Severity, severityRank } from './severity.ts'

export interface Finding {
  path: string
  start_line: number | null
  line: number
  severity: Severity
  title: string
  body: string
  suggestion: string | null
}

export interface Review {
  summary: string
  /** Most severe first. */
  findings: Finding[]
}

const strictObject = (properties: object) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
})

export const REVIEW_SCHEMA = strictObject({
  summary: { type: 'string', description: 'One to three sentences: what the change does, and your verdict.' },
  findings: {
    type: 'array',
    items: strictObject({
      path: { type: 'string', description: 'From the root of the repository.' },
      start_line: { type: ['integer', 'null'], description: 'The first line, if the finding spans several.' },
      line: { type: 'integer', description: 'The last or only line, in the new version of the file.' },
      severity: { type: 'string', enum: SEVERITIES },
      title: { type: 'string', description: 'The defect, in under 80 characters.' },
      body: { type: 'string', description: 'When it happens, what goes wrong, and the evidence.' },
      suggestion: {
        type: ['string', 'null'],
        description: 'Code that replaces exactly those lines, with its indentation and no fence.',
      },
    }),
  },
})

/** `reply` matches the schema. This tidies what a schema can't ask for. */
export function readReview(reply: string, root: string, changed: Map<string, Hunk[]>): Review {
  const { summary, findings } = JSON.parse(reply) as Review
  const tidied = findings.map((finding) => {
    const relative =
      isAbsolute(finding.path) && isInside(root, finding.path)
        ? repositoryPath(root, finding.path)
        : finding.path.replace(/^\.\//, '')
    // The diff's headers put `a/` or `b/` before a path.
    const path = [relative, relative.replace(/^[ab]\//, '')].find((spelling) => changed.has(spelling)) ?? relative
    const [first, last] = [Math.min, Math.max].map((pick) => pick(finding.start_line ?? finding.line, finding.line))
    return { ...finding, path, start_line: first === last ? null : (first ?? null), line: last ?? finding.line }
  })
  return { summary, findings: tidied.sort((a, b) => severityRank(b.severity) - severityRank(a.severity)) }
}

/** A finding's id. It stays the same when its lines move, or when the model repeats the posted title. */
export function fingerprint({ path, title }: Finding): string {
  return shortHash(10, path, title.toLowerCase().replace(/&lt;|[^\p{L}\p{N}]/gu, ''))
}

export type Placement = 'exact' | 'last-line' | 'outside'

/** GitHub refuses a whole review if one comment's lines are not all in one hunk. */
export function placementOf({ start_line, line }: Finding, hunks: Hunk[] = []): Placement {
  const hunk = hunks.find(([first, last]) => first <= line && line <= last)
  if (!hunk) return 'outside'
  return (start_line ?? line) >= hunk[0] ? 'exact' : 'last-line'
}
