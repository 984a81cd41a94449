import { type GitHub, GitHubFailure } from '../github/github.ts'
import type { CharacterBudget } from './budget.ts'
import { visibleText } from './visible-text.ts'

const CLOSING_ISSUES = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      closingIssuesReferences(first: 10) {
        nodes { number title body createdAt lastEditedAt repository { nameWithOwner } }
      }
    }
  }
}`

interface Issue {
  number: number
  title: string
  body: string
  createdAt: string
  lastEditedAt: string | null
  repository: { nameWithOwner: string }
}

interface Answer {
  repository: { pullRequest: { closingIssuesReferences: { nodes: (Issue | null)[] } } }
}

/** The issues that a pull request closes, which say what it is meant to do. They take at most half of `budget`. */
export async function describeClosingIssues(
  github: GitHub,
  number: number,
  cutoff: number,
  budget: CharacterBudget,
): Promise<string[]> {
  const listed = await listClosingIssues(github, number)
  if (!listed)
    budget.omissions.push('any issues that the pull request closes, which could not be read: that takes `issues: read`')
  // Anyone can name an issue of another repository, which this token may be able to read and they may not.
  const own = (listed ?? []).filter(
    ({ repository }) => repository.nameWithOwner.toLowerCase() === github.repository.fullName.toLowerCase(),
  )
  return own.flatMap((issue) => {
    const name = `issue #${issue.number}`
    if (Date.parse(issue.lastEditedAt ?? issue.createdAt) > cutoff) {
      budget.omissions.push(`${name}, which was written or edited after the trigger`)
      return []
    }
    const text = `# It closes ${name}: ${visibleText(issue.title)}\n\n${visibleText(issue.body)}`
    return budget.takeStart(text.trim(), name, 0.5 / own.length)
  })
}

async function listClosingIssues(github: GitHub, number: number): Promise<Issue[] | undefined> {
  try {
    const { repository } = await github.call(
      [`read the issues that #${number} closes`, 'issues: read'],
      ({ graphql }) => graphql<Answer>(CLOSING_ISSUES, { ...github.repo, number, request: { repeatable: true } }),
    )
    return repository.pullRequest.closingIssuesReferences.nodes.filter((issue) => issue !== null)
  } catch (error) {
    if (error instanceof GitHubFailure) return undefined
    throw error
  }
}
