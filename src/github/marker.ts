import type { WorkflowRun } from '../actions/job.ts'
import { shortHash } from '../text/hash.ts'
import { type GitHub, ignoreStatus } from './github.ts'

// Stored on users' pull requests: every later release must go on reading `v1`.

interface Post {
  body?: string | null
  user: { login: string } | null
}

const ownLogins = new WeakMap<GitHub, string>()

/** `review` is written no more. It marks the reviews that have no `review-finding` in their comments. */
type Kind = 'comment' | 'reply' | 'review' | 'review-round' | 'review-finding' | 'review-status'

/** The note of a reply that has no result yet. */
export const WORKING = 'working'

export function isUnfinishedReply({ body }: Post): boolean {
  return new RegExp(`^<!-- codex-exec-action:reply v1 \\w+ ${WORKING} `).test(body ?? '')
}

/** The hidden first line by which a workflow, job and `name` knows its own comments and reviews. */
export class Marker {
  readonly #start: string

  constructor(kind: Kind, { workflow, jobId }: WorkflowRun, name: string) {
    this.#start = `<!-- codex-exec-action:${kind} v1 ${shortHash(16, workflow, jobId, name)} `
  }

  line(...notes: string[]): string {
    return `${this.#start}${[...notes, '-->'].join(' ')}`
  }

  notesOf({ body }: Post): string[] {
    return body?.slice(this.#start.length, body.indexOf('-->')).split(' ').filter(Boolean) ?? []
  }

  /** Anyone can copy a marker, so the post's author is checked too. */
  async filterOwn<T extends Post>(github: GitHub, posts: T[]): Promise<T[]> {
    const marked = posts.filter(({ body }) => body?.startsWith(this.#start))
    if (marked.length === 0) return []
    const login = ownLogins.get(github) ?? (await ownLogin(github))
    ownLogins.set(github, login)
    return marked.filter(({ user }) => user?.login === login)
  }
}

/** The login behind the token. REST gives it only for a person's token, and GraphQL also for an app's. */
async function ownLogin(github: GitHub): Promise<string> {
  const operation = ['find out whose token this is', 'metadata: read'] as const
  const user = await github
    .call([...operation], ({ rest }) => rest.users.getAuthenticated())
    .catch(ignoreStatus(401, 403, 404))
  if (user) return user.data.login
  const app = await github
    .call([...operation], ({ graphql }) =>
      graphql<{ viewer: { login: string } }>('{ viewer { login } }', { request: { repeatable: true } }),
    )
    .catch(ignoreStatus(401, 403, 404))
  return `${app?.viewer.login.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`
}
