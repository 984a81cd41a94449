import * as log from '../actions/log.ts'
import type { Ref } from '../actions/trigger.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import { compare } from '../github/queries.ts'
import { listReleases } from '../github/releases.ts'
import { nameMatcher } from '../text/names.ts'
import { compareVersions, isFullVersion, parseVersionTag, type VersionTag } from './version-tag.ts'

const MAX_WALKED_COMMITS = 1_000
export const MAX_COMPARISONS = 30
const COMPARISONS_AT_ONCE = 5
const EARLY_VERSION = /rc|alpha|beta|pre|dev|next|canary|nightly|snapshot|^[-.]?[abm]\d/i

interface Tag {
  name: string
  commit: string
  version: VersionTag | undefined
}

/** The tag of the nearest earlier full version of the package, by history. Failing that, the nearest other release. */
export async function findLastRelease(github: GitHub, ref: Ref, pattern?: string): Promise<string | undefined> {
  const own = ref.tag === undefined ? undefined : parseVersionTag(ref.tag)
  const [all, releases] = await Promise.all([listTags(github), listReleases(github)])
  const matches = pattern && nameMatcher([pattern])
  const inPackage = all.filter(({ name, version }) =>
    matches ? matches(name) : !own || !version || version.prefix === own.prefix,
  )
  const releaseOf = new Map(releases.map((release) => [release.tag, release]))
  // A draft for the run's own commit is the release that is being written.
  const isOwn = ({ name, commit }: Tag) => name === ref.tag || (commit === ref.commit && releaseOf.get(name)?.isDraft)
  const tags = withoutRollingTags(inPackage).filter((tag) => !isOwn(tag))

  const isProvisional = ({ name }: Tag) => releaseOf.get(name)?.isPrerelease
  const isPublished = (tag: Tag) => releaseOf.has(tag.name) && !releaseOf.get(tag.name)?.isDraft && !isProvisional(tag)
  // A published release makes a full version of `v3` or `1.1.0.Final` too.
  const isFull = (tag: Tag) =>
    tag.version &&
    !isProvisional(tag) &&
    (isFullVersion(tag.version) || (isPublished(tag) && !EARLY_VERSION.test(tag.version.suffix)))
  const full = tags.filter(isFull)
  if (!pattern && new Set(full.map(({ version }) => version?.prefix)).size > 1)
    log.info('The tags are those of several packages. To follow one of them, set `tag-pattern`.')

  // The first full version covers its own pre-releases. A tag such as `nightly` counts only as a full release.
  const others = tags.filter((tag) =>
    tag.version ? !isFull(tag) && !(own && isFullVersion(own) && tag.version.suffix) : isPublished(tag),
  )
  const start = (await nearest(github, full, ref.commit, own)) ?? (await nearest(github, others, ref.commit, own))
  return start?.name
}

function listTags(github: GitHub): Promise<Tag[]> {
  return github.call(['list the tags', 'contents: read'], (octokit) =>
    octokit.paginate(octokit.rest.repos.listTags, { ...github.repo, per_page: 100 }, ({ data }) =>
      data.map(({ name, commit }) => ({ name, commit: commit.sha, version: parseVersionTag(name) })),
    ),
  )
}

/** `v1` or `v1.2` on the commit of `v1.2.3` is only another name for it. */
function withoutRollingTags(tags: Tag[]): Tag[] {
  const onCommit = Map.groupBy(tags, ({ commit }) => commit)
  return tags.filter(({ name, commit }) => !onCommit.get(commit)?.some((other) => other.name.startsWith(`${name}.`)))
}

/** The tag that leaves the fewest commits unreleased at `head`. It may be on a release branch that was never merged. */
async function nearest(github: GitHub, tags: Tag[], head: string, own?: VersionTag): Promise<Tag | undefined> {
  const isEarlier = ({ version }: Tag) => !own || !version || compareVersions(version, own) < 0
  const highestFirst = tags.filter((tag) => tag.commit !== head || isEarlier(tag)).sort((a, b) => byVersion(b, a))
  if (highestFirst.length === 0) return undefined

  // Comparing is slow, so history gives a first answer, and only higher versions are compared with that.
  const ancestor = await firstInHistory(github, highestFirst, head)
  const rivals = highestFirst.filter((tag) => isEarlier(tag) && (!ancestor || byVersion(tag, ancestor) > 0))
  if (rivals.length === 0) return ancestor

  const candidates = [...(ancestor ? [ancestor] : []), ...rivals.slice(0, MAX_COMPARISONS)]
  const distances: { tag: Tag; ahead: number; behind: number }[] = []
  async function measure(tag: Tag): Promise<void> {
    // GitHub answers 404 for commits with no history in common.
    const comparison = await compare(github, tag.commit, head).catch(ignoreStatus(404))
    if (comparison) distances.push({ tag, ahead: comparison.ahead_by, behind: comparison.behind_by })
  }
  while (candidates.length > 0) await Promise.all(candidates.splice(0, COMPARISONS_AT_ONCE).map(measure))
  return distances.sort((a, b) => a.ahead - b.ahead || a.behind - b.behind || byVersion(b.tag, a.tag))[0]?.tag
}

async function firstInHistory(github: GitHub, tags: Tag[], sha: string): Promise<Tag | undefined> {
  const onCommit = Map.groupBy(tags, ({ commit }) => commit)
  let seen = 0
  const [first] = await github.call(['list the commits', 'contents: read'], (octokit) =>
    octokit.paginate(octokit.rest.repos.listCommits, { ...github.repo, sha, per_page: 100 }, ({ data }, done) => {
      const found = data.flatMap((commit) => onCommit.get(commit.sha) ?? [])
      seen += data.length
      if (found.length > 0 || seen >= MAX_WALKED_COMMITS) done()
      return found
    }),
  )
  return first
}

function byVersion({ version: a }: Tag, { version: b }: Tag): number {
  return a && b ? compareVersions(a, b) : Number(!b) - Number(!a)
}
