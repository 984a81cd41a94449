import type { Job } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { Step } from '../actions/step.ts'
import { MAX_COMPARISONS } from '../context/last-release.ts'
import type { RangeRequest } from '../context/request.ts'
import { compareVersions, isFullVersion, parseVersionTag } from '../context/version-tag.ts'
import { visibleText } from '../context/visible-text.ts'
import { Failure } from '../failure.ts'
import { decodeBytes, type Git } from '../git/git.ts'
import { isShallow, openLocal, readCommits, resolveCommit } from '../git/local.ts'
import type { GitHub } from '../github/github.ts'
import { formatNumber, truncate } from '../text/format.ts'
import { nameMatcher } from '../text/names.ts'
import { MAX_COMMITS, type Range } from './range.ts'

/** The range from the history on this machine. Nothing if GitHub can be asked, since that knows the pull requests too. */
export async function readLocalRange(
  { job, step, github }: { job: Pick<Job, 'runner'>; step: Step; github: GitHub },
  request: RangeRequest,
): Promise<Range | undefined> {
  const { git, head } = await openLocal(job.runner.workspace, 'release-notes', step.signal)
  const isPartial = await isShallow(git)
  const canAsk = github.token && github.repository.fullName
  if (
    canAsk &&
    (isPartial || (await git.run(['for-each-ref', '--count=1', '--contains', head, 'refs/remotes/origin'])))
  )
    return undefined
  log.info(
    `Reading the local history alone, since ${canAsk ? 'this commit is not pushed' : 'there is no GitHub to ask'}.`,
  )

  const since = request.since ?? (await findLastTag(git, head, request.tagPattern))
  const start = since && (await resolveCommit(git, since))
  if (since && !start)
    throw new Failure(
      'invalid-input',
      `\`since\` is "${truncate(since, 100)}", which is no tag, branch or commit here. Correct it, or fetch it first.`,
    )
  const range = start ? `${start}..${head}` : head
  // A commit with no parent is the first of all, or the place where a shallow clone was cut.
  if (isPartial && (await git.run(['rev-list', '--max-parents=0', range])))
    throw new Failure(
      'invalid-input',
      'This clone lacks some of the history. Run `git fetch --unshallow --tags` first.',
    )
  const commits = await readCommits(git, range, MAX_COMMITS + 1)
  if (commits.length > MAX_COMMITS)
    throw new Failure(
      'too-large',
      `There are more than ${formatNumber(MAX_COMMITS)} commits to write up. Set \`since\` to a later tag or commit.`,
    )
  const visible = commits.map((commit) => ({ ...commit, message: visibleText(commit.message) }))
  return { since, commits: visible, pulls: [], omissions: [] }
}

/** The full version in the history of `head` that leaves the fewest commits unreleased. Failing that, any version. */
async function findLastTag(git: Git, head: string, pattern = '*'): Promise<string | undefined> {
  const listing = await git.run(['for-each-ref', '--merged', head, '--format=%(refname:strip=2)', 'refs/tags'])
  const matches = nameMatcher([pattern])
  const versions = decodeBytes(listing)
    .split('\n')
    .filter((name) => name && matches(name))
    .flatMap((name) => parseVersionTag(name) ?? [])
    .sort((a, b) => compareVersions(b, a))
  const full = versions.filter(isFullVersion)
  if (new Set(full.map(({ prefix }) => prefix)).size > 1 && pattern === '*')
    log.info('The tags are those of several packages. To follow one of them, set `tag-pattern`.')

  const distances: { name: string; ahead: number }[] = []
  for (const { name } of (full.length > 0 ? full : versions).slice(0, MAX_COMPARISONS))
    distances.push({ name, ahead: Number(await git.run(['rev-list', '--count', `refs/tags/${name}..${head}`])) })
  return distances.sort((a, b) => a.ahead - b.ahead)[0]?.name
}
