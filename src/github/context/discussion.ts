import { clip, count } from '../../text/wording.ts'
import { absentOn, type GitHub, GitHubFailure } from '../github.ts'
import { atTrigger } from '../subject.ts'
import { type Allowance, visibleProse } from './prose.ts'

const EDITED_AT = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $number) { ... on Comment { lastEditedAt } }
  }
}`

interface Opening {
  number: number
  title: string
  body?: string | null
  updated_at: string
}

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

/** The title and description. The event has them as they were at the trigger, and the API only as they are now. */
export async function describeOpening(
  github: GitHub,
  heading: string,
  { number, title, body, updated_at }: Opening,
  trigger: number,
  allowance: Allowance,
): Promise<string> {
  const inEvent = atTrigger(github.job, number)
  const isLate = !inEvent && Date.parse(updated_at) > trigger && (await wasEditedAfter(github, number, trigger))
  if (isLate) allowance.cuts.push('the description, which may have been edited after the trigger')
  const shown = inEvent ?? { title, body: isLate ? '' : body }
  const text = `# ${heading}: ${visibleProse(shown.title)}\n\n${visibleProse(shown.body)}`
  return allowance.takeStart(text.trim(), 'the description', 0.5)
}

/** REST's `updated_at` also moves with each comment and label. */
async function wasEditedAfter(github: GitHub, number: number, time: number): Promise<boolean> {
  type Answer = { repository: { issueOrPullRequest: { lastEditedAt: string | null } } }
  try {
    const { repository } = await github.call([`read #${number}`, 'issues: read'], ({ graphql }) =>
      graphql<Answer>(EDITED_AT, { ...github.job.repo, number, request: { repeatable: true } }),
    )
    return Date.parse(repository.issueOrPullRequest.lastEditedAt ?? '') > time
  } catch (error) {
    if (error instanceof GitHubFailure) return true
    throw error
  }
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
  // One long comment must not crowd out all that came before it.
  const longest = Math.max(Math.floor((allowance.left * share) / 3), 1)
  const long = texts.filter(({ length }) => length > longest).length
  if (long > 0) allowance.cuts.push(`the end of ${count(long, 'long comment')}`)
  return allowance.takeLatest(
    texts.map((text) => clip(text, longest)),
    'comment',
    share,
  )
}
