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
  return { __typename, lastEditedAt: github.editedAt[number] ?? null }
}

const rootOf = (github) => ({
  viewer: { login: github.login },
  repository({ owner, name }) {
    if (`${owner}/${name}` !== github.fullName)
      throw refusal('NOT_FOUND', `Could not resolve to a Repository with the name '${owner}/${name}'.`)
    return { issueOrPullRequest: ({ number }) => issueOrPullRequest(github, number) }
  },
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
