import type { MergedPull } from '../context/changes.ts'
import { details, inlineCode, table } from '../markdown/build.ts'
import { formatNumber, pluralise } from '../text/format.ts'
import type { Range } from './range.ts'

const MAX_LISTED = 2_000

export function renderRange({ since, commits, pulls }: Range): string {
  const counts = `${pluralise(commits.length, 'commit')} and ${pluralise(pulls.length, 'merged pull request')}`
  return since ? `${counts} since ${inlineCode(since)}` : `${counts}, with no earlier release`
}

/** For the summary, so that a person can see whether anything that matters is missing. */
export function renderUncited(pulls: MergedPull[], repositoryUrl: string): string {
  const rows = pulls
    .slice(0, MAX_LISTED)
    .map(({ number, title }) => [`[#${number}](${repositoryUrl}/pull/${number})`, inlineCode(title, 120)])
  if (pulls.length > MAX_LISTED) rows.push(['…', `and ${formatNumber(pulls.length - MAX_LISTED)} more`])
  return details(
    `The notes leave out ${pluralise(pulls.length, 'merged pull request')}`,
    table(['pull request', 'title'], rows),
  )
}
