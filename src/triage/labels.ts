import * as log from '../actions/log.ts'
import { Failure } from '../failure.ts'
import type { GitHub } from '../github/github.ts'
import { inlineCode } from '../markdown/build.ts'
import { formatList } from '../text/format.ts'
import { nameMatcher } from '../text/names.ts'

/** With a wide glob, an issue could otherwise talk the model into every label there is. */
const MAX_LABELS = 10

export interface Label {
  name: string
  description: string | null
}

export const listNames = (names: string[]) => formatList(names.map((name) => inlineCode(name)))

/** The repository's labels that match `globs`. Adding one that does not exist would create it. */
export async function fetchAllowedLabels(github: GitHub, globs: string[]): Promise<Label[]> {
  if (globs.length === 0) return []
  const labels = await github.call(['list the labels', 'issues: read'], (octokit) =>
    octokit.paginate(octokit.rest.issues.listLabelsForRepo, { ...github.repo, per_page: 100 }),
  )
  const matches = nameMatcher(globs)
  return labels.filter((label) => matches(label.name) && !('archived_at' in label && label.archived_at))
}

/** One deleted label should not stop all triage, so it is an error only if none is left. */
export function checkLabelsExist(globs: string[], allowed: Label[]): void {
  const names = allowed.map(({ name }) => name)
  const unmatched = globs.filter((glob) => !names.some(nameMatcher([glob])))
  if (unmatched.length === 0) return
  const problem = `\`labels\` has ${listNames(unmatched)}, and this repository has no such label. Correct the input, or create the label.`
  if (allowed.length === 0) throw new Failure('invalid-input', problem)
  log.warning(problem)
}

/** Those of `chosen` that are allowed, as the repository spells them. */
export function keepAllowed(chosen: string[], allowed: Label[]): string[] {
  const spellings = new Map(allowed.map(({ name }) => [name.toLowerCase(), name]))
  const spellingOf = (name: string) => spellings.get(name.trim().toLowerCase())
  const refused = chosen.filter((name) => !spellingOf(name))
  if (refused.length > 0) log.warning(`Codex chose ${listNames(refused)}, which \`labels\` does not allow.`)
  const kept = [...new Set(chosen.flatMap((name) => spellingOf(name) ?? []))]
  if (kept.length > MAX_LABELS)
    log.warning(`Codex chose ${kept.length} labels, and only the first ${MAX_LABELS} count.`)
  return kept.slice(0, MAX_LABELS)
}

/** Adds the labels, but for those that someone has taken off this issue before. Returns the others. */
export async function applyLabels(github: GitHub, issue_number: number, names: string[]): Promise<string[]> {
  if (names.length === 0) return []
  const events = await github.call([`read the history of #${issue_number}`, 'issues: read'], (octokit) =>
    octokit.paginate(octokit.rest.issues.listEvents, { ...github.repo, issue_number, per_page: 100 }),
  )
  const lastEvent = new Map(events.flatMap((item) => ('label' in item ? [[item.label.name, item.event] as const] : [])))
  const removed = names.filter((name) => lastEvent.get(name) === 'unlabeled')
  if (removed.length > 0) log.info(`Not added again, since someone took it off: ${listNames(removed)}.`)

  const labels = names.filter((name) => !removed.includes(name))
  if (labels.length === 0) return []
  await github.call([`label #${issue_number}`, 'issues: write'], ({ rest }) =>
    rest.issues.addLabels({ ...github.repo, issue_number, labels, request: { repeatable: true } }),
  )
  return labels
}
