import { visibleText } from '../context/visible-text.ts'
import { type GitHub, GitHubFailure } from '../github/github.ts'
import { truncate } from '../text/format.ts'

const PER_SOURCE = 10
const BODY_LENGTH = 1_500
/** GitHub takes five operators in a query, and 256 characters of text. */
const MAX_KEYWORDS = 6
const QUERY_LENGTH = 200

export interface SimilarIssue {
  number: number
  text: string
}

/** In lower case and without punctuation, a title can't hold a qualifier such as `repo:`, or an operator. */
function wordsOf(title: string): string[] {
  const words = title.toLowerCase().slice(0, QUERY_LENGTH)
  return [...new Set(words.match(/[\p{L}\p{M}\p{N}_]+/gu))].filter((word) => !/^(and|or|not)$/.test(word))
}

/** Earlier issues that this one may repeat: by meaning, by keyword, and the newest, which search may not have yet. */
export async function findSimilarIssues(
  github: GitHub,
  number: number,
  title: string,
): Promise<{ issues: SimilarIssue[]; omissions: string[] }> {
  const { fullName } = github.repository
  const omissions = new Set<string>()

  async function search(terms: string, options: { search_type: 'hybrid' } | { advanced_search: 'true' }) {
    const query = { q: `repo:${fullName} is:issue ${terms}`, per_page: PER_SOURCE, ...options }
    try {
      const { data } = await github.call(['search the issues', 'issues: read'], ({ request }) =>
        request('GET /search/issues', query),
      )
      return data.items
    } catch (error) {
      // An issue can still be labelled while search is down.
      if (!(error instanceof GitHubFailure)) throw error
      omissions.add(`some similar issues, since GitHub’s search failed (${error.status ?? 'no answer'})`)
      return []
    }
  }

  const words = wordsOf(title)
  const keywords = words.toSorted((a, b) => b.length - a.length).slice(0, MAX_KEYWORDS)
  const lists = await Promise.all([
    words.length > 0 ? search(words.join(' '), { search_type: 'hybrid' }) : [],
    words.length > 0 ? search(`(${keywords.join(' OR ')})`, { advanced_search: 'true' }) : [],
    github.call(
      ['list the issues', 'issues: read'],
      async ({ rest }) =>
        (await rest.issues.listForRepo({ ...github.repo, state: 'all', per_page: 3 * PER_SOURCE })).data,
    ),
  ])

  const earlier = lists.flatMap((list) =>
    list.filter((issue) => issue.number < number && !issue.pull_request).slice(0, PER_SOURCE),
  )
  const issues = [...new Map(earlier.map((issue) => [issue.number, issue])).values()].map((issue) => {
    const state = issue.state === 'closed' && issue.state_reason ? `closed: ${issue.state_reason}` : issue.state
    const body = truncate(visibleText(issue.body), BODY_LENGTH)
    return {
      number: issue.number,
      text: `## #${issue.number} ${visibleText(issue.title)} (${state})\n\n${body}`.trim(),
    }
  })
  return { issues, omissions: [...omissions] }
}
