import { count } from '../../text/wording.ts'
import { absentOn, type GitHub } from '../github.ts'
import { type Allowance, visibleProse } from './prose.ts'

export interface Remark {
  user: { login: string } | null
  body?: string | null
  created_at: string
  updated_at: string
  /** For a comment on code. */
  path?: string
}

/** When the run was asked for. Whoever asked had seen nothing later, so that must not steer the agent. */
export async function triggerTime(github: GitHub): Promise<number> {
  const { event, repo, runId, local } = github.job
  const time =
    event.comment?.updated_at ?? event.review?.submitted_at ?? event.pull_request?.updated_at ?? event.issue?.updated_at
  if (time) return Date.parse(time)
  if (local) return Date.now()
  // Only some jobs may read their own run.
  const run = await github
    .call(['read this run', 'actions: read'], ({ rest }) => rest.actions.getWorkflowRun({ ...repo, run_id: runId }))
    .catch(absentOn(403, 404))
  return run ? Date.parse(run.data.created_at) : Date.now()
}

export function describeOpening(
  heading: string,
  { title, body }: { title: string; body?: string | null },
  allowance: Allowance,
): string {
  return allowance.takeStart(
    `# ${heading}: ${visibleProse(title)}\n\n${visibleProse(body)}`.trim(),
    'the description',
    0.5,
  )
}

export function describeRemarks(remarks: Remark[], trigger: number, allowance: Allowance, share: number): string[] {
  const written = remarks
    .filter(({ body }) => body?.trim())
    .toSorted((a, b) => a.created_at.localeCompare(b.created_at))
  const seen = written.filter(({ updated_at }) => Date.parse(updated_at) <= trigger)
  if (seen.length < written.length)
    allowance.cuts.push(`${count(written.length - seen.length, 'comment')} written or edited after the trigger`)
  const texts = seen.map(
    ({ user, body, path }) =>
      `## Comment by ${user?.login ?? 'a deleted user'}${path ? ` on ${path}` : ''}\n\n${visibleProse(body)}`,
  )
  return allowance.takeLatest(texts, 'comment', share)
}
