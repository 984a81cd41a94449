import type { Ref } from '../actions/trigger.ts'
import { ChangeWriter, type Commit, fetchCommits, fetchMergedPulls, type MergedPull } from '../context/changes.ts'
import { findLastRelease } from '../context/last-release.ts'
import type { FetchedContext, RangeRequest } from '../context/request.ts'
import { describeRange, nothingNew } from '../context/unreleased.ts'
import { Failure } from '../failure.ts'
import type { GitHub } from '../github/github.ts'
import { formatNumber } from '../text/format.ts'

export const MAX_COMMITS = 10_000
const MAX_CLOSED_PULLS = 20_000
/** Descriptions get shorter once they would fill more prompts than this, down to a few lines each. */
const USUAL_PARTS = 4
const MIN_TEXT_LENGTH = 300

/** All that the notes are about. */
export interface Range {
  since: string | undefined
  commits: Commit[]
  pulls: MergedPull[]
  omissions: string[]
}

export async function fetchRange(github: GitHub, ref: Ref, request: RangeRequest): Promise<Range> {
  const since = request.since ?? (await findLastRelease(github, ref, request.tagPattern))
  const { commits, earlier } = await fetchCommits(github, since, ref.commit, MAX_COMMITS)
  if (earlier)
    throw new Failure(
      'too-large',
      `The ${describeRange(since)} come to more than ${formatNumber(MAX_COMMITS)} commits. Set \`since\` to a later tag or commit.`,
    )
  if (commits.length === 0) return { since, commits, pulls: [], omissions: [] }
  return { since, commits, ...(await fetchMergedPulls(github, commits, MAX_CLOSED_PULLS)) }
}

/** The whole range, oldest first, in as many parts of `maxLength` as it takes. A pull request follows its merge commit. */
export function splitRange({ since, commits, pulls, omissions }: Range, maxLength: number): FetchedContext[] {
  if (commits.length === 0) return [nothingNew(since)]
  const length = Math.max(MIN_TEXT_LENGTH, (USUAL_PARTS * maxLength) / (commits.length + pulls.length))
  const writer = new ChangeWriter()
  const mergedBy = Map.groupBy(pulls, ({ mergeCommit }) => mergeCommit)

  const texts: string[] = []
  let text = ''
  for (const commit of commits) {
    const described = (mergedBy.get(commit.sha) ?? []).map((pull) => `\n${writer.pull(pull, length)}\n\n`)
    const entry = `${writer.commit(commit, length)}\n${described.join('')}`
    if (text && text.length + entry.length > maxLength) {
      texts.push(text)
      text = ''
    }
    text += entry
  }
  texts.push(text)

  return texts.map((text, index) => ({
    source: describeRange(since) + (texts.length > 1 ? `, part ${index + 1} of ${texts.length}` : ''),
    text,
    omissions: index === texts.length - 1 ? [...omissions, ...writer.omissions] : [],
  }))
}
