import * as v from 'valibot'

const Refusal = v.object({
  name: v.literal('GraphqlResponseError'),
  errors: v.array(v.object({ type: v.fallback(v.pipe(v.string(), v.regex(/^\w{1,40}$/)), 'an error') })),
  headers: v.object({ 'x-github-request-id': v.optional(v.string()) }),
})

const STATUSES = new Map([
  ['FORBIDDEN', 403],
  ['INSUFFICIENT_SCOPES', 403],
  ['NOT_FOUND', 404],
  ['UNPROCESSABLE', 422],
  ['RATE_LIMITED', 429],
])

/** GraphQL refuses with status 200 and `errors`. This gives the status by which REST would have said the same. */
export function graphqlRefusalOf(error: unknown): { type: string; status: number; requestId?: string } | undefined {
  const { success, output } = v.safeParse(Refusal, error)
  if (!success) return undefined
  const type = output.errors[0]?.type ?? 'an error'
  return { type, status: STATUSES.get(type) ?? 500, requestId: output.headers['x-github-request-id'] }
}
