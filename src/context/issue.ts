import { requireSubjectNumber, type Trigger } from '../actions/trigger.ts'
import type { GitHub } from '../github/github.ts'
import { listComments } from '../github/queries.ts'
import { CharacterBudget } from './budget.ts'
import { describeComments, describeSubject, textInEvent, triggerTime } from './discussion.ts'
import type { ContextRequest, FetchedContext } from './request.ts'

export async function getIssue(github: GitHub, issue_number: number) {
  const { data } = await github.call([`read issue #${issue_number}`, 'issues: read'], ({ rest }) =>
    rest.issues.get({ ...github.repo, issue_number }),
  )
  return data
}

export async function fetchIssue(
  github: GitHub,
  trigger: Trigger,
  request: Pick<ContextRequest, 'number'>,
  maxLength: number,
): Promise<FetchedContext> {
  const issue_number = requireSubjectNumber(trigger, request.number, '`context: issue`', 'issue')
  const [issue, comments, cutoff] = await Promise.all([
    textInEvent(trigger, issue_number) ?? getIssue(github, issue_number),
    listComments(github, issue_number, 'issue'),
    triggerTime(github, trigger),
  ])

  const budget = new CharacterBudget(maxLength)
  const parts = [
    await describeSubject(github, `Issue #${issue_number}`, issue, cutoff, budget),
    ...describeComments(comments, cutoff, budget, 1),
  ]
  return { source: `issue #${issue_number}`, text: parts.join('\n\n'), omissions: budget.omissions }
}
