import coerce from 'semver/functions/coerce.js'
import compareVersions from 'semver/functions/compare.js'
import type { Ref, Trigger } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import { compare, isAncestor } from '../github/queries.ts'
import { formatNumber, pluralise, shortSha, truncate } from '../text/format.ts'
import { CharacterBudget } from './budget.ts'
import type { ContextRequest, FetchedContext } from './request.ts'
import { visibleText } from './visible-text.ts'

const PAGE = 100
const MAX_COMMITS = 500
const MAX_PULL_REQUEST_PAGES = 20
const MAX_CANDIDATES = 30

type Commit = Awaited<ReturnType<typeof compare>>['commits'][number]

/** The commits and merged pull requests since the last release. All of it comes from the API, so a shallow clone will do. */
export async function fetchUnreleased(
  github: GitHub,
  { ref }: Trigger,
  request: ContextRequest,
  maxLength: number,
): Promise<FetchedContext> {
  const since = request.since ?? (await findLastRelease(github, ref))
  const source = since ? `changes since ${since}` : 'changes so far, with no release yet'
  const { commits, earlier } = since
    ? await commitsSince(github, since, ref.commit)
    : await allCommits(github, ref.commit)
  if (commits.length === 0) return { source, text: `Nothing is new since ${since}.`, omissions: [], nothingNew: true }

  const budget = new CharacterBudget(maxLength - 200)
  if (earlier) budget.omissions.push(`${earlier}: the list stops at ${formatNumber(MAX_COMMITS)}`)
  let shortened = 0
  function summarise(markdown: string | null, length: number): string {
    const text = visibleText(markdown)
    if (text.length > length) shortened++
    return truncate(text, Math.floor(length))
  }

  const commitLines = commits.map(({ sha, author, commit }) => {
    const message = summarise(commit.message, Math.max(200, maxLength / 4 / commits.length)).replaceAll(/\n+/g, '\n  ')
    return `- ${shortSha(sha)} (${author?.login ?? commit.author?.name ?? 'unknown'}) ${message}`
  })
  const listedCommits = budget.takeLatest(commitLines, 'commit', 0.6)

  const pulls = await mergedPullRequests(github, commits, budget.omissions)
  const pullTexts = pulls.map(({ number, title, user, labels, body }) => {
    const labelled = labels.length > 0 ? `, labelled ${labels.map(({ name }) => name).join(', ')}` : ''
    const description = summarise(body, Math.min(4_000, Math.max(100, budget.left / pulls.length - 300)))
    return `## #${number} ${visibleText(title)} (by ${user?.login ?? 'a deleted user'}${labelled})\n\n${description}`.trim()
  })
  if (shortened > 0) budget.omissions.push(`the end of ${pluralise(shortened, 'long description')}`)
  const parts = [
    '# Merged pull requests',
    ...budget.takeLatest(pullTexts, 'pull request'),
    '# Commits, oldest first',
    listedCommits.join('\n'),
  ]
  return { source, text: parts.join('\n\n'), omissions: budget.omissions }
}

/** The newest release, else the highest tag, that this commit descends from. On a new tag, the one before. */
async function findLastRelease(github: GitHub, { commit: sha, tag: newTag }: Ref): Promise<string | undefined> {
  const { repo } = github

  async function releases(): Promise<string[]> {
    const { data } = await github.call(['list the releases', 'contents: read'], ({ rest }) =>
      rest.repos.listReleases({ ...repo, per_page: PAGE }),
    )
    const published = data
      .filter(({ draft }) => !draft)
      .toSorted((a, b) => (b.published_at ?? '').localeCompare(a.published_at ?? ''))
    // As on GitHub, a pre-release is not the latest release while there is a full one.
    return published.toSorted((a, b) => Number(a.prerelease) - Number(b.prerelease)).map(({ tag_name }) => tag_name)
  }

  async function tags(): Promise<string[]> {
    const all = await github.call(['list the tags', 'contents: read'], (octokit) =>
      octokit.paginate(octokit.rest.repos.listTags, { ...repo, per_page: PAGE }),
    )
    const version = (tag: string) => coerce(tag, { includePrerelease: true, loose: true }) ?? '0.0.0'
    return all.map(({ name }) => name).sort((a, b) => compareVersions(version(b), version(a)))
  }

  // A release that was tagged on a branch of its own is the next best start.
  let offBranch: string | undefined
  for (const list of [releases, tags]) {
    for (const tag of (await list()).filter((tag) => tag !== newTag).slice(0, MAX_CANDIDATES)) {
      const comparison = await compare(github, tag, sha).catch(ignoreStatus(404))
      if (comparison?.status === 'diverged') offBranch ??= tag
      // A moving tag, such as v1, may be on the new tag's commit already.
      if (comparison && isAncestor(comparison) && !(newTag && comparison.status === 'identical')) return tag
    }
  }
  return offBranch
}

interface Commits {
  /** Oldest first. */
  commits: Commit[]
  /** Describes the earlier commits that were not fetched, if any. */
  earlier: string | false
}

async function commitsSince(github: GitHub, since: string, sha: string): Promise<Commits> {
  const page = (page: number) => compare(github, since, sha, { per_page: PAGE, page })
  const first = await page(1).catch(ignoreStatus(404))
  if (!first)
    throw new Failure(
      'invalid-input',
      `\`since\` is ${since}, which is no tag, branch or commit in this history. Correct it, and check that the job has \`contents: read\`.`,
    )

  const total = first.total_commits
  const pages = Array.from({ length: Math.ceil(total / PAGE) }, (_, index) => index + 1).slice(-MAX_COMMITS / PAGE - 1)
  const fetched = await Promise.all(pages.map((index) => (index === 1 ? first : page(index))))
  return {
    commits: fetched.flatMap(({ commits }) => commits).slice(-MAX_COMMITS),
    earlier: total > MAX_COMMITS && `the ${pluralise(total - MAX_COMMITS, 'earliest commit')}`,
  }
}

async function allCommits(github: GitHub, sha: string): Promise<Commits> {
  const { repo } = github
  let seen = 0
  const commits = await github.call(['list the commits', 'contents: read'], (octokit) =>
    octokit.paginate(octokit.rest.repos.listCommits, { ...repo, sha, per_page: PAGE }, ({ data }, done) => {
      seen += data.length
      if (seen > MAX_COMMITS) done()
      return data
    }),
  )
  return { commits: commits.slice(0, MAX_COMMITS).reverse(), earlier: seen > MAX_COMMITS && 'the earliest commits' }
}

/** Those whose merge is among `commits`, in the order of their merging. */
async function mergedPullRequests(github: GitHub, commits: Commit[], omissions: string[]) {
  const order = new Map(commits.map(({ sha }, index) => [sha, index]))
  const position = (pull: { merge_commit_sha: string | null }) => order.get(pull.merge_commit_sha ?? '') ?? -1
  const oldest = Math.min(...commits.map(({ commit }) => Date.parse(commit.committer?.date ?? '') || 0))
  let pages = 0
  const query = { ...github.repo, state: 'closed', sort: 'updated', direction: 'desc', per_page: PAGE } as const
  const pulls = await github.call(['list the merged pull requests', 'pull-requests: read'], (octokit) =>
    octokit.paginate(octokit.rest.pulls.list, query, ({ data }, done) => {
      // Merging updates a pull request, so one last updated before the oldest commit can't be in the range.
      if (Date.parse(data.at(-1)?.updated_at ?? '') < oldest) done()
      else if (++pages === MAX_PULL_REQUEST_PAGES) {
        omissions.push(`pull requests beyond the ${formatNumber(pages * PAGE)} most recently updated`)
        done()
      }
      return data.filter((pull) => pull.merged_at && position(pull) >= 0)
    }),
  )
  return pulls.sort((a, b) => position(a) - position(b))
}
