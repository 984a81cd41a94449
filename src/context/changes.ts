// What a range of history holds. All of it comes from the API, so a shallow clone will do.
import { Failure } from '../failure.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import { compare } from '../github/queries.ts'
import { formatNumber, pluralise, shortSha, truncate } from '../text/format.ts'
import { visibleText } from './visible-text.ts'

const PAGE = 100
const PAGES_AT_ONCE = 5
/** Of a message or a description, no more than this is kept in memory. */
const MAX_TEXT_LENGTH = 4_000
const BREAKING_NOTE = /^[^\w\n]{0,20}breaking[ -]changes?\b[\s\S]{0,500}/im
const TEMPLATE_COMMENT = /^<!--[\s\S]*?(?:-->|(?![\s\S]))/gm

export interface Commit {
  sha: string
  author: string
  time: number
  message: string
}

export interface MergedPull {
  number: number
  title: string
  author: string
  labels: string[]
  description: string
  mergeCommit: string
}

export interface Commits {
  /** Oldest first. */
  commits: Commit[]
  /** Describes the earlier commits that were not fetched, if any. */
  earlier: string | false
}

type ApiCommit = Awaited<ReturnType<typeof compare>>['commits'][number]

function toCommit({ sha, author, commit }: ApiCommit): Commit {
  return {
    sha,
    author: author?.login ?? visibleText(commit.author?.name ?? 'unknown'),
    time: Date.parse(commit.committer?.date ?? '') || 0,
    message: shorten(visibleText(commit.message), MAX_TEXT_LENGTH + 1),
  }
}

/**
 * Most descriptions hide nothing but their template's comments, and parsing thousands takes seconds and much memory.
 * The price is that such a comment is dropped from a code block too.
 */
export function visibleDescription(body: string): string {
  const rest = body.replace(TEMPLATE_COMMENT, '')
  return visibleText(/<[!?]/.test(rest) || body.includes(']:') ? body : rest)
}

/** Cuts a text to `length`, but adds its note of a breaking change, which by convention comes last. */
export function shorten(text: string, length: number): string {
  const start = truncate(text, Math.floor(length))
  const note = start === text ? null : BREAKING_NOTE.exec(text)
  if (!note || note.index + note[0].length < start.length) return start
  return `${truncate(start, Math.max(note.index, 1))}\n${note[0].trim()}`
}

/** The last `max` commits up to `head`, from `since` or else from the beginning. */
export function fetchCommits(github: GitHub, since: string | undefined, head: string, max: number): Promise<Commits> {
  return since ? commitsSince(github, since, head, max) : allCommits(github, head, max)
}

async function commitsSince(github: GitHub, since: string, head: string, max: number): Promise<Commits> {
  const fetchPage = (page: number) => compare(github, since, head, { per_page: PAGE, page })
  const first = await fetchPage(1).catch(ignoreStatus(404))
  if (!first)
    throw new Failure(
      'invalid-input',
      `\`since\` is ${since}, which is no tag, branch or commit in this history. Correct it, and check that the job has \`contents: read\`.`,
    )

  const total = first.ahead_by
  const pages = Array.from({ length: Math.ceil(total / PAGE) }, (_, index) => index + 1).slice(-max / PAGE - 1)
  const commitsOn = async (page: number) => (page === 1 ? first : await fetchPage(page)).commits.map(toCommit)
  const commits: Commit[] = []
  while (pages.length > 0) commits.push(...(await Promise.all(pages.splice(0, PAGES_AT_ONCE).map(commitsOn))).flat())
  return { commits: commits.slice(-max), earlier: total > max && `the ${pluralise(total - max, 'earliest commit')}` }
}

async function allCommits(github: GitHub, sha: string, max: number): Promise<Commits> {
  let seen = 0
  const commits = await github.call(['list the commits', 'contents: read'], (octokit) =>
    octokit.paginate(octokit.rest.repos.listCommits, { ...github.repo, sha, per_page: PAGE }, ({ data }, done) => {
      seen += data.length
      if (seen > max) done()
      return data.map(toCommit)
    }),
  )
  return { commits: commits.slice(0, max).reverse(), earlier: seen > max && 'the earliest commits' }
}

/** Those whose merge is among `commits`, in the order of their merging. It looks through `max` closed pull requests. */
export async function fetchMergedPulls(github: GitHub, commits: Commit[], max: number) {
  const order = new Map(commits.map(({ sha }, index) => [sha, index]))
  const oldest = Math.min(...commits.map(({ time }) => time))
  const omissions: string[] = []
  let seen = 0
  const query = { ...github.repo, state: 'closed', sort: 'updated', direction: 'desc', per_page: PAGE } as const
  const found = await github.call(['list the merged pull requests', 'pull-requests: read'], (octokit) =>
    octokit.paginate(octokit.rest.pulls.list, query, ({ data }, done) => {
      seen += data.length
      // Merging updates a pull request, so one last updated before the oldest commit can't be in the range.
      if (Date.parse(data.at(-1)?.updated_at ?? '') < oldest) done()
      else if (seen >= max) {
        omissions.push(`pull requests beyond the ${formatNumber(max)} most recently updated`)
        done()
      }
      return data.flatMap(({ number, title, user, labels, body, merged_at, merge_commit_sha }): MergedPull[] => {
        if (!merged_at || !merge_commit_sha || !order.has(merge_commit_sha)) return []
        const pull = {
          number,
          title: visibleText(title),
          author: user?.login ?? 'a deleted user',
          labels: labels.map(({ name }) => name),
          description: shorten(visibleDescription(body ?? ''), MAX_TEXT_LENGTH + 1),
          mergeCommit: merge_commit_sha,
        }
        return [pull]
      })
    }),
  )
  // An update between two pages shifts the list, and repeats an item.
  const pulls = [...new Map(found.map((pull) => [pull.number, pull])).values()]
  const position = ({ mergeCommit }: MergedPull) => order.get(mergeCommit) ?? 0
  return { pulls: pulls.sort((a, b) => position(a) - position(b)), omissions }
}

/** Writes commits and pull requests for the model, and counts the texts that it shortens. */
export class ChangeWriter {
  #shortened = 0

  get omissions(): string[] {
    return this.#shortened > 0 ? [`the end of ${pluralise(this.#shortened, 'long description')}`] : []
  }

  commit({ sha, author, message }: Commit, length: number): string {
    return `- ${shortSha(sha)} (${author}) ${this.#shorten(message, length).replaceAll(/\n+/g, '\n  ')}`
  }

  pull({ number, title, author, labels, description }: MergedPull, length: number): string {
    const labelled = labels.length > 0 ? `, labelled ${labels.join(', ')}` : ''
    return `## #${number} ${title} (by ${author}${labelled})\n\n${this.#shorten(description, length)}`.trim()
  }

  #shorten(text: string, wanted: number): string {
    const length = Math.min(wanted, MAX_TEXT_LENGTH)
    if (text.length > length) this.#shortened++
    return shorten(text, length)
  }
}
