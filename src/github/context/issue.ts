import type { GitHub } from '../github.ts'
import { atTrigger, listComments, requireNumber } from '../subject.ts'
import { describeOpening, describeRemarks, triggerTime } from './discussion.ts'
import { Allowance } from './prose.ts'
import type { ContextRequest, Fetched } from './request.ts'

export async function fetchIssue(github: GitHub, request: ContextRequest, room: number): Promise<Fetched> {
  const { job } = github
  const issue_number = requireNumber(job, request.number, '`context: issue`', 'issue')
  const [issue, comments, trigger] = await Promise.all([
    atTrigger(job, issue_number) ??
      github.call(
        [`read issue #${issue_number}`, 'issues: read'],
        async ({ rest }) => (await rest.issues.get({ ...job.repo, issue_number })).data,
      ),
    listComments(github, issue_number, 'issues'),
    triggerTime(github),
  ])

  const allowance = new Allowance(room)
  const parts = [
    await describeOpening(github, `Issue #${issue_number}`, issue, trigger, allowance),
    ...describeRemarks(comments, trigger, allowance, 1),
  ]
  return { source: `issue #${issue_number}`, text: parts.join('\n\n'), cuts: allowance.cuts }
}
