import type { Trigger } from '../actions/trigger.ts'

/** Links a fix to what it was made for. `number` is the input of that name. */
export function renderCause(
  { upstreamRun, subject }: Trigger,
  repositoryUrl: string,
  number: number | undefined,
): string {
  const about = number ?? subject?.number
  const isIssue = subject?.kind === 'issue' && subject.number === about
  return [
    upstreamRun && `Made for [this run](${repositoryUrl}/actions/runs/${upstreamRun.id}).`,
    about && (isIssue ? `Closes #${about}.` : `It belongs to #${about}.`),
  ]
    .filter(Boolean)
    .join(' ')
}
