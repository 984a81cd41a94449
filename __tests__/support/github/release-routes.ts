import { notFound, page, REPO } from './reply.ts'

function compare({ repository }, { basehead, query }) {
  const [base, head] = basehead.split('...').map((name) => repository.resolve(name))
  if (!base || !head) return notFound()
  const [behind, ahead] = repository
    .git('rev-list', '--left-right', '--count', `${base}...${head}`)
    .split('\t')
    .map(Number)
  const status = ahead && behind ? 'diverged' : ahead ? 'ahead' : behind ? 'behind' : 'identical'
  const commits = page(repository.commits('--reverse', `${base}..${head}`), query).items
  return {
    status,
    total_commits: ahead,
    commits,
    files: Number(query.page ?? 1) === 1 ? repository.files(base, head).slice(0, 300) : [],
  }
}

export const RELEASE_ROUTES = [
  [`GET ${REPO}/compare/{basehead}`, 'contents:read', compare],
  [`GET ${REPO}/commits`, 'contents:read', ({ repository }, { query }) => repository.commits(query.sha)],
  [`GET ${REPO}/releases`, 'contents:read', (github) => github.releases],
  [
    `GET ${REPO}/tags`,
    'contents:read',
    ({ repository }) =>
      repository
        .git('tag')
        .split('\n')
        .filter(Boolean)
        .map((name) => ({ name })),
  ],
]
