import type { Trigger } from '../actions/trigger.ts'
import { CharacterBudget } from '../context/budget.ts'
import { fetchIssue, getIssue } from '../context/issue.ts'
import type { FetchedContext } from '../context/request.ts'
import { Failure } from '../failure.ts'
import type { GitHub } from '../github/github.ts'
import { oneLine } from '../text/format.ts'
import type { Label } from './labels.ts'
import { findSimilarIssues } from './similar.ts'

/** What Codex is given, and the numbers of the issues in it that it may name as the original. */
export async function fetchMaterial(
  github: GitHub,
  trigger: Trigger,
  { number, labels, maxLength }: { number: number; labels: Label[]; maxLength: number },
): Promise<{ fetched: FetchedContext[]; shown: number[] }> {
  const { title, user, author_association, labels: present, pull_request } = await getIssue(github, number)
  if (pull_request)
    throw new Failure(
      'invalid-input',
      `\`mode: triage\` needs an issue, and #${number} is a pull request. Trigger on \`issues\`, or correct \`number\`.`,
    )
  const [issue, similar] = await Promise.all([
    fetchIssue(github, trigger, { number }, maxLength / 2),
    findSimilarIssues(github, number, title),
  ])
  const names = present.map((label) => (typeof label === 'string' ? label : label.name))
  const author = `${user?.login ?? 'a deleted user'} (association with the repository: ${author_association})`
  const facts = `Opened by ${author}. Its labels: ${names.join(', ') || 'none'}.`

  const budget = new CharacterBudget(maxLength / 2)
  const labelLines = labels.map(({ name, description }) => `- ${JSON.stringify(name)} ${oneLine(description ?? '')}`)
  const labelList = budget.takeLatest(labelLines, 'label', 0.7).join('\n')
  const shown = similar.issues.filter(({ text }) => budget.take(text))
  if (shown.length < similar.issues.length) budget.omissions.push('some similar issues, for lack of room')
  return {
    fetched: [
      { ...issue, text: `${facts}\n\n${issue.text}` },
      { source: 'allowed labels', text: labelList || 'There are none.', omissions: [] },
      {
        source: 'earlier issues that may be similar',
        text: shown.map(({ text }) => text).join('\n\n') || 'There are none.',
        omissions: [...similar.omissions, ...budget.omissions],
      },
    ],
    shown: shown.map(({ number }) => number),
  }
}
