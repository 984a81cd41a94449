import { invalid, notFound, on, REPO, Reply } from './reply.ts'

// A test sets `github.labels` to the repository's labels, and an issue's `events` to its history.

function asIssue({ events, labels = [], ...issue }) {
  const usual = { state: 'open', user: { login: 'visitor' }, author_association: 'NONE' }
  return { ...usual, ...issue, labels: labels.map((name) => ({ name })) }
}

function getIssue(github, { issue_number }) {
  const issue = github.issues.find(on(issue_number))
  if (issue) return asIssue(issue)
  const pull = github.pulls.find(on(issue_number))
  return pull ? asIssue({ number: pull.number, title: pull.title, pull_request: {} }) : notFound()
}

/** An issue is found if its title has any of the words. */
function search(github, { query }) {
  const terms = query.q.split(/[\s()]+/).filter(Boolean)
  if (query.q.length > 256 || terms.filter((term) => /^(AND|OR|NOT)$/.test(term)).length > 5)
    return invalid('The search is too long, or has more than five operators')
  const words = terms.filter((term) => !/:|^OR$/.test(term))
  const found = github.issues.filter(({ title }) => words.some((word) => title.toLowerCase().includes(word)))
  const items = found.slice(0, Number(query.per_page)).map(asIssue)
  return new Reply(200, { total_count: found.length, incomplete_results: false, items })
}

export const ISSUE_ROUTES = [
  ['GET /search/issues', 'issues:read', search],
  [`GET ${REPO}/issues`, 'issues:read', (github) => github.issues.map(asIssue).sort((a, b) => b.number - a.number)],
  [`GET ${REPO}/issues/{issue_number}`, 'issues:read', getIssue],
  [
    `GET ${REPO}/issues/{issue_number}/events`,
    'issues:read',
    (github, { issue_number }) => github.subject(issue_number).events ?? [],
  ],
  [`GET ${REPO}/labels`, 'issues:read', (github) => github.labels ?? []],
]
