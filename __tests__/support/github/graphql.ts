// GitHub's real GraphQL schema, with resolvers for as much of it as the action uses.

let loading

/** The schema is large, so only a test that sends a query loads it. */
async function load() {
  const [graphql, { schema }] = await Promise.all([import('graphql'), import('@octokit/graphql-schema')])
  return { graphql: graphql.graphql, schema: graphql.buildClientSchema(schema.json) }
}

const refusal = (type, message) => Object.assign(new Error(message), { type })

function issueOrPullRequest(github, number) {
  const subject = github.subject(number)
  if (!subject)
    throw refusal('NOT_FOUND', `Could not resolve to an issue or pull request with the number of ${number}.`)
  const [__typename, scope] = github.pulls.includes(subject) ? ['PullRequest', 'pull-requests'] : ['Issue', 'issues']
  if (!github.may(`${scope}:read`)) throw refusal('FORBIDDEN', 'Resource not accessible by integration')
  return {
    __typename,
    lastEditedAt: github.editedAt[number] ?? null,
    reviewThreads: (paging) => connection(threadsOf(github, number).map(asThread), paging),
    closingIssuesReferences: (paging) => connection(closingIssues(github, subject), paging),
  }
}

function connection(items, { first, after }) {
  if (!(first <= 100)) throw refusal('EXCESSIVE_PAGINATION', 'A connection takes a `first` of 100 at most.')
  const end = Number(after ?? 0) + first
  return { nodes: items.slice(end - first, end), pageInfo: { hasNextPage: end < items.length, endCursor: String(end) } }
}

const threadsOf = (github, number) =>
  github.reviewComments.filter((comment) => comment.number === number && !comment.in_reply_to_id)

const asThread = ({ id, node_id, resolvedBy }) => ({
  id: `thread-${id}`,
  isResolved: resolvedBy !== undefined,
  resolvedBy: resolvedBy ? { login: resolvedBy } : null,
  comments: (paging) => connection([{ id: node_id }], paging),
})

/** An issue with a `repository` is another one's, and is closed as `owner/name#1`. */
function closingIssues(github, { body }) {
  const named = [...(body ?? '').matchAll(/\b(?:closes|fixes|resolves) (\S*#\d+)/gi)].map(([, name]) => name)
  const issues = github.issues.filter(({ number, repository = '' }) => named.includes(`${repository}#${number}`))
  if (issues.length > 0 && !github.may('issues:read'))
    throw refusal('FORBIDDEN', 'Resource not accessible by integration')
  return issues.map((issue) => ({
    ...issue,
    createdAt: issue.created_at ?? '2027-01-01T09:00:00Z',
    lastEditedAt: github.editedAt[issue.number] ?? null,
    repository: { nameWithOwner: issue.repository ?? github.fullName },
  }))
}

function resolveReviewThread(github, { threadId }) {
  if (!github.may('pull-requests:write') || !github.may('contents:write'))
    throw refusal('FORBIDDEN', 'Resource not accessible by integration')
  const comment = github.reviewComments.find(({ id }) => `thread-${id}` === threadId)
  if (!comment) throw refusal('NOT_FOUND', `Could not resolve to a node with the global id of '${threadId}'.`)
  setResolved(comment, github.login)
  return { thread: asThread(comment) }
}

/** Resolves the thread that a comment starts, or with no `login` opens it again. REST does not show it. */
export function setResolved(comment, login) {
  Object.defineProperty(comment, 'resolvedBy', { value: login, configurable: true })
}

const rootOf = (github) => ({
  addReaction({ input }) {
    github.reactions.push([input.subjectId, input.content.toLowerCase()])
    return { clientMutationId: null }
  },
  viewer: { login: github.login },
  repository({ owner, name }) {
    if (`${owner}/${name}` !== github.fullName)
      throw refusal('NOT_FOUND', `Could not resolve to a Repository with the name '${owner}/${name}'.`)
    const subject = ({ number }) => issueOrPullRequest(github, number)
    return { issueOrPullRequest: subject, pullRequest: subject }
  },
  resolveReviewThread: ({ input }) => resolveReviewThread(github, input),
})

/** Resolves to a status and a body. GitHub refuses a query with 200 and `errors`, and with no `data` if it is invalid. */
export async function answerQuery(github, { query, variables, operationName }) {
  loading ??= load()
  const { graphql, schema } = await loading
  const unresolved = new Set()
  const { data, errors } = await graphql({
    schema,
    source: query ?? '',
    variableValues: variables,
    operationName,
    rootValue: rootOf(github),
    fieldResolver(source, args, _, { parentType, fieldName }) {
      const field = source[fieldName]
      if (field === undefined) unresolved.add(`${parentType.name}.${fieldName}`)
      return typeof field === 'function' ? field(args) : field
    },
  })
  // A null in its place would pass for an answer.
  if (unresolved.size > 0) return [501, { message: `The stand-in has no resolver for ${[...unresolved].join(', ')}` }]
  return [200, { data, errors: errors?.map((error) => ({ type: error.originalError?.type, ...error.toJSON() })) }]
}
