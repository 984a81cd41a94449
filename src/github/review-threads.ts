// Whether a thread is resolved is known to GraphQL only.
import { type GitHub, GitHubFailure } from './github.ts'

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes { id isResolved resolvedBy { login } comments(first: 1) { nodes { id } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`

const RESOLVE = `mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { thread { id } }
}`

export interface ReviewThread {
  id: string
  isResolved: boolean
  resolvedBy: { login: string } | null
}

interface Page {
  nodes: (ReviewThread & { comments: { nodes: { id: string }[] } })[]
  pageInfo: { hasNextPage: boolean; endCursor: string | null }
}

/** A pull request's threads, by the `node_id` of the comment that starts each. */
export async function listReviewThreads(github: GitHub, number: number): Promise<Map<string, ReviewThread>> {
  type Answer = { repository: { pullRequest: { reviewThreads: Page } } }
  const threads = new Map<string, ReviewThread>()
  let page: Page | undefined
  do {
    const after = page?.pageInfo.endCursor
    const { repository } = await github.call([`read the threads of #${number}`, 'pull-requests: read'], ({ graphql }) =>
      graphql<Answer>(THREADS, { ...github.repo, number, after, request: { repeatable: true } }),
    )
    page = repository.pullRequest.reviewThreads
    for (const { comments, ...thread } of page.nodes) threads.set(comments.nodes[0]?.id ?? '', thread)
  } while (page.pageInfo.hasNextPage)
  return threads
}

/** Returns false if GitHub refuses. It takes `contents: write`, which a review has no other need for. */
export async function resolveReviewThread(github: GitHub, threadId: string): Promise<boolean> {
  try {
    await github.call(['resolve a thread', 'contents: write'], ({ graphql }) => graphql(RESOLVE, { threadId }))
    return true
  } catch (error) {
    if (error instanceof GitHubFailure) return false
    throw error
  }
}
