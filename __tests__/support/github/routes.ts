import { answerQuery } from './graphql.ts'
import { ISSUE_ROUTES } from './issue-routes.ts'
import { RELEASE_ROUTES } from './release-routes.ts'
import { invalid, notFound, on, page, REPO, Reply, tooLong } from './reply.ts'
import { REVIEW_ROUTES } from './review-routes.ts'

// The REST API as far as the action uses it. A route is [method and path, permission, handler]. A handler returns the
// body, or a Reply. An array is paged.

function createPull(github, { body }) {
  if (!github.mayCreatePullRequests)
    return new Reply(403, { message: 'GitHub Actions is not permitted to create or approve pull requests.' })
  if (github.pulls.some(({ head, state }) => head === body.head && state === 'open'))
    return invalid('A pull request already exists')
  if (!github.repository.resolve(`refs/heads/${body.head}`) || body.title.length > 256)
    return invalid('Invalid head or title')
  return (
    tooLong(body.body) ||
    new Reply(201, github.pull(github.openPull({ ...body, user: { login: github.login } }).number))
  )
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

function readCommit({ repository }, { commit_sha }) {
  if (!repository.resolve(commit_sha)) return notFound()
  const [tree, message] = repository.git('log', '-1', '--format=%T%x00%B', commit_sha).split('\0')
  return { sha: commit_sha, tree: { sha: tree }, message }
}

function requestReviewers(github, { pull_number, body: { reviewers = [], team_reviewers = [] } }) {
  if (reviewers.includes(github.pull(pull_number).user.login))
    return invalid('Review cannot be requested from pull request author.')
  if (!reviewers.every((login) => github.access[login]))
    return invalid('Reviews may only be requested from collaborators.')
  Object.assign(github.subject(pull_number), {
    requested_reviewers: reviewers.map((login) => ({ login })),
    requested_teams: team_reviewers.map((slug) => ({ slug })),
  })
  return new Reply(201, github.pull(pull_number, { listed: true }))
}

/** Those with no access are dropped in silence. */
function addAssignees(github, { issue_number, body }) {
  const assignees = body.assignees.filter((login) => github.access[login]).map((login) => ({ login }))
  github.subject(issue_number).assignees = assignees
  return new Reply(201, { number: issue_number, assignees })
}

function listPulls(github, { query }) {
  const matching = github.pulls.filter(
    ({ state, head }) => [state, 'all'].includes(query.state) && (!query.head || query.head === `acme:${head}`),
  )
  return matching.map(({ number }) => github.pull(number, { listed: true })).reverse()
}

export const ROUTES = [
  ...['issues/{issue_number}', 'issues/comments/{comment_id}', 'pulls/comments/{comment_id}'].map((path) => [
    `POST ${REPO}/${path}/reactions`,
    'thread:write',
    (github, { issue_number, comment_id, body: { content } }) => {
      github.reactions.push([issue_number ?? comment_id, content])
      return new Reply(201, { content })
    },
  ]),
  ...ISSUE_ROUTES,
  ...RELEASE_ROUTES,
  ...REVIEW_ROUTES,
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
  [`GET ${REPO}`, '', (github) => ({ private: github.isPrivate, default_branch: 'main' })],
  [
    `GET ${REPO}/collaborators/{username}/permission`,
    '',
    (github, { username }) => (github.access[username] ? { permission: github.access[username] } : notFound()),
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
      if (
        github.existingLabels &&
        !github.may('issues:write') &&
        body.labels.some((name) => !github.existingLabels.includes(name))
      )
        return invalid('You do not have permission to create labels on this repository.')
      github.touch(issue_number)
      labelled.labels = [...new Set([...(labelled.labels ?? []), ...body.labels])]
      return labelled.labels.map((name) => ({ name }))
    },
  ],

  [`POST ${REPO}/issues/{issue_number}/assignees`, 'thread:write', addAssignees],

  [`POST ${REPO}/pulls/{pull_number}/requested_reviewers`, 'pull-requests:write', requestReviewers],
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
    `GET ${REPO}/git/ref/{ref}`,
    'contents:read',
    ({ repository }, { ref }) =>
      repository.resolve(`refs/${ref}`) ? { object: { sha: repository.resolve(`refs/${ref}`) } } : notFound(),
  ],
  [`GET ${REPO}/git/commits/{commit_sha}`, 'contents:read', readCommit],
  [`POST ${REPO}/git/commits`, 'contents:write', createCommit],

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
