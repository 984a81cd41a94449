import type { Trigger } from '../actions/trigger.ts'
import { type GitHub, GitHubFailure, ignoreStatus } from '../github/github.ts'
import { isUnfinishedReply } from '../github/marker.ts'
import { pluralise, truncate } from '../text/format.ts'
import type { CharacterBudget } from './budget.ts'
import { visibleText } from './visible-text.ts'

const EDITED_AT = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $number) { ... on Comment { lastEditedAt } }
  }
}`

interface SubjectText {
  number: number
  title: string
  body?: string | null
  updated_at?: string
}

export interface Comment {
  user: { login: string } | null
  body?: string | null
  created_at: string
  updated_at: string
  /** For a comment on code. */
  path?: string
}

/** When the run was asked for. Whoever asked had not seen anything written later, so the agent is not shown it. */
export async function triggerTime(github: GitHub, { time, runId }: Trigger): Promise<number> {
  if (time !== undefined) return time
  // Reading the run takes `actions: read`, which the job may lack.
  const run = await github
    .call(['read this run', 'actions: read'], ({ rest }) =>
      rest.actions.getWorkflowRun({ ...github.repo, run_id: runId }),
    )
    .catch(ignoreStatus(403, 404))
  return run ? Date.parse(run.data.created_at) : Date.now()
}

/** The title and description as the event has them, which is as they were at the trigger. */
export function textInEvent({ subject }: Trigger, number: number): SubjectText | undefined {
  return subject?.number === number && subject.text ? { number, ...subject.text } : undefined
}

/** The title and description. The API has them only as they are now, so a description that changed since is left out. */
export async function describeSubject(
  github: GitHub,
  heading: string,
  { number, title, body, updated_at }: SubjectText,
  cutoff: number,
  budget: CharacterBudget,
): Promise<string> {
  const isLate = updated_at && Date.parse(updated_at) > cutoff && (await wasEditedAfter(github, number, cutoff))
  if (isLate) budget.omissions.push('the description, which may have been edited after the trigger')
  const text = `# ${heading}: ${visibleText(title)}\n\n${visibleText(isLate ? '' : body)}`
  return budget.takeStart(text.trim(), 'the description', 0.5)
}

/** REST's `updated_at` also moves with each comment and label. */
async function wasEditedAfter(github: GitHub, number: number, time: number): Promise<boolean> {
  type Answer = { repository: { issueOrPullRequest: { lastEditedAt: string | null } } }
  try {
    const { repository } = await github.call([`read #${number}`, 'issues: read'], ({ graphql }) =>
      graphql<Answer>(EDITED_AT, { ...github.repo, number, request: { repeatable: true } }),
    )
    return Date.parse(repository.issueOrPullRequest.lastEditedAt ?? '') > time
  } catch (error) {
    if (error instanceof GitHubFailure) return true
    throw error
  }
}

export function describeComments(
  comments: Comment[],
  cutoff: number,
  budget: CharacterBudget,
  share: number,
): string[] {
  const written = comments
    .filter((comment) => comment.body?.trim() && !isUnfinishedReply(comment))
    .toSorted((a, b) => a.created_at.localeCompare(b.created_at))
  const seen = written.filter(({ updated_at }) => Date.parse(updated_at) <= cutoff)
  if (seen.length < written.length)
    budget.omissions.push(`${pluralise(written.length - seen.length, 'comment')} written or edited after the trigger`)
  // One long comment must not crowd out all that came before it.
  const longest = Math.max(Math.floor((budget.left * share) / 3), 1)
  const isLong: boolean[] = []
  const texts = budget.takeLatest(seen, 'comment', share, ({ user, body, path }) => {
    const text = `## Comment by ${user?.login ?? 'a deleted user'}${path ? ` on ${path}` : ''}\n\n${visibleText(body)}`
    isLong.push(text.length > longest)
    return truncate(text, longest)
  })
  const long = isLong.slice(0, texts.length).filter(Boolean).length
  if (long > 0) budget.omissions.push(`the end of ${pluralise(long, 'long comment')}`)
  return texts
}
