import { answerQuery } from './graphql.ts'

// The REST API as far as the action uses it. A route is [method and path, permission, handler]. A handler returns the
// body, or a Reply. An array is paged.

export class Reply {
  constructor(status, body, headers, hasMore = false) {
    Object.assign(this, { status, body, headers, hasMore })
  }
}

const notFound = () => new Reply(404, { message: 'Not Found' })
const invalid = (message) => new Reply(422, { message: 'Validation Failed', errors: [{ code: 'custom', message }] })
const tooLong = (body = '') => body.length > 65_536 && invalid('Body is too long (maximum is 65536 characters)')

export function page(items, query) {
  const size = Math.min(Number(query.per_page ?? 30), 100)
  const start = (Number(query.page ?? 1) - 1) * size
  return { items: items.slice(start, start + size), hasMore: start + size < items.length }
}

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

/** A review has `submitted_at` and no other time. */
const asReview = ({ created_at, updated_at, ...review }) => review

function createReview(github, { pull_number, body }) {
  const pull = github.pull(pull_number)
  const files = github.repository.files(pull.base.sha, body.commit_id)
  const isInDiff = ({ path, line, start_line = line }) =>
    [...(files.find(({ filename }) => filename === path)?.patch ?? '').matchAll(/^@@ \S+ \+(\d+),?(\d*)/gm)].some(
      ([, first, length]) => start_line >= Number(first) && line < Number(first) + Number(length || 1),
    )
  if (!body.comments.every(isInDiff) || body.comments.some(({ start_line, line }) => start_line >= line))
    return invalid('Line could not be resolved')
  const refusal = [body, ...body.comments].map((part) => tooLong(part.body)).find(Boolean)
  if (refusal) return refusal
  const time = github.clock.advance()
  const post = (fields) => github.post({ number: pull_number, ...fields }, time)
  const review = post({
    body: body.body,
    commit_id: body.commit_id,
    ...(body.event ? { state: 'COMMENTED', submitted_at: time } : { state: 'PENDING' }),
  })
  github.reviews.push(review)
  github.reviewComments.push(...body.comments.map(post))
  return asReview(review)
}

function createPull(github, { body }) {
  if (!github.mayCreatePullRequests)
    return new Reply(403, { message: 'GitHub Actions is not permitted to create or approve pull requests.' })
  if (github.pulls.some(({ head, state }) => head === body.head && state === 'open'))
    return invalid('A pull request already exists')
  if (!github.repository.resolve(`refs/heads/${body.head}`) || body.title.length > 256)
    return invalid('Invalid head or title')
  return tooLong(body.body) || new Reply(201, github.pull(github.openPull(body).number))
}

function createCommit(github, { body }) {
  const signature = github.isApp ? 'gpgsig -----BEGIN PGP SIGNATURE-----\n -----END PGP SIGNATURE-----\n' : ''
  const who = `${github.login} <bot@example.com> ${Math.floor(Date.now() / 1000)} +0000`
  github.repository.git('cat-file', '-e', body.tree)
  const input = `tree ${body.tree}\nparent ${body.parents[0]}\nauthor ${who}\ncommitter ${who}\n${signature}\n${body.message}`
  return new Reply(201, {
    sha: github.repository.git('hash-object', '-w', '-t', 'commit', '--stdin', { input }),
    verification: { verified: github.isApp },
  })
}

function readContent({ repository }, { path, query }) {
  try {
    return {
      type: 'file',
      encoding: 'base64',
      content: repository.git('cat-file', 'blob', `${query.ref}:${path}`, { encoding: 'base64' }),
    }
  } catch {
    return notFound()
  }
}

function listPulls(github, { query }) {
  const matching = github.pulls.filter(
    ({ state, head }) => state === query.state && (!query.head || query.head === `acme:${head}`),
  )
  return matching.map(({ number }) => github.pull(number, { listed: true })).reverse()
}

const on = (number) => (post) => post.number === number

const REPO = '/repos/{owner}/{repo}'

export const ROUTES = [
  [
    'GET /user',
    '',
    (github) =>
      github.isApp ? new Reply(403, { message: 'Resource not accessible by integration' }) : { login: github.login },
  ],
  ['POST /graphql', '', async (github, { body }) => new Reply(...(await answerQuery(github, body)))],
  [
    'GET /users/{username}',
    '',
    (github, { username }) => ({ login: username, type: github.bots.includes(username) ? 'Bot' : 'User' }),
  ],
  [`GET ${REPO}`, '', (github) => ({ private: github.isPrivate })],
  [
    `GET ${REPO}/collaborators/{username}/permission`,
    '',
    (github, { username }) => (github.access[username] ? { permission: github.access[username] } : notFound()),
  ],

  [
    `GET ${REPO}/issues/{issue_number}`,
    'issues:read',
    (github, { issue_number }) => github.issues.find(on(issue_number)) ?? notFound(),
  ],
  [
    `GET ${REPO}/issues/{issue_number}/comments`,
    'thread:read',
    (github, { issue_number }) => github.comments.filter(on(issue_number)),
  ],
  [
    `POST ${REPO}/issues/{issue_number}/comments`,
    'thread:write',
    (github, { issue_number, body }) => tooLong(body.body) || new Reply(201, github.comment(issue_number, body)),
  ],
  [
    `PATCH ${REPO}/issues/comments/{comment_id}`,
    'thread:write',
    (github, { comment_id, body }) => tooLong(body.body) || github.editComment(comment_id, body),
  ],
  [
    `POST ${REPO}/issues/{issue_number}/labels`,
    'thread:write',
    (github, { issue_number, body }) => {
      const labelled = github.subject(issue_number)
      github.touch(issue_number)
      labelled.labels = [...new Set([...(labelled.labels ?? []), ...body.labels])]
      return labelled.labels.map((name) => ({ name }))
    },
  ],

  [`GET ${REPO}/pulls`, 'pull-requests:read', listPulls],
  [`POST ${REPO}/pulls`, 'pull-requests:write', createPull],
  [
    `GET ${REPO}/pulls/{pull_number}`,
    'pull-requests:read',
    (github, { pull_number }) => github.pull(pull_number) ?? notFound(),
  ],
  [
    `PATCH ${REPO}/pulls/{pull_number}`,
    'pull-requests:write',
    (github, { pull_number, body }) => tooLong(body.body) || github.pull(github.edit(pull_number, body).number),
  ],
  [
    `GET ${REPO}/pulls/{pull_number}/files`,
    'pull-requests:read',
    (github, { pull_number }) => github.filesOf(pull_number).slice(0, 3000),
  ],
  [
    `GET ${REPO}/pulls/{pull_number}/comments`,
    'pull-requests:read',
    (github, { pull_number }) => github.reviewComments.filter(on(pull_number)),
  ],
  [
    `GET ${REPO}/pulls/{pull_number}/reviews`,
    'pull-requests:read',
    (github, { pull_number }) => github.reviews.filter(on(pull_number)).map(asReview),
  ],
  [`POST ${REPO}/pulls/{pull_number}/reviews`, 'pull-requests:write', createReview],

  [`GET ${REPO}/compare/{basehead}`, 'contents:read', compare],
  [`GET ${REPO}/commits`, 'contents:read', ({ repository }, { query }) => repository.commits(query.sha)],
  [`GET ${REPO}/contents/{path}`, 'contents:read', readContent],
  [
    `GET ${REPO}/git/ref/{ref}`,
    'contents:read',
    ({ repository }, { ref }) =>
      repository.resolve(`refs/${ref}`) ? { object: { sha: repository.resolve(`refs/${ref}`) } } : notFound(),
  ],
  [`POST ${REPO}/git/commits`, 'contents:write', createCommit],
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

  [`GET ${REPO}/actions/runs/{run_id}`, 'actions:read', (github) => ({ created_at: github.runCreatedAt })],
  [
    `GET ${REPO}/actions/runs/{run_id}/jobs`,
    'actions:read',
    (github, { run_id, query }) => {
      const jobs = github.jobs.filter((job) => job.run_id === run_id).map(({ log, ...job }) => job)
      const { items, hasMore } = page(jobs, query)
      return new Reply(200, { total_count: jobs.length, jobs: items }, {}, hasMore)
    },
  ],
  [
    `GET ${REPO}/actions/jobs/{job_id}/logs`,
    'actions:read',
    (github, { job_id }) => new Reply(302, undefined, { location: `${github.storageUrl}/logs/${job_id}` }),
  ],
]
