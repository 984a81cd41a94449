import type { Job } from '../runner/job.ts'
import { digest } from '../text/digest.ts'
import { absentOn, type GitHub } from './github.ts'

// Stored on users' pull requests: every later release must go on reading `v1`.

interface Post {
  body?: string | null
  user: { login: string } | null
}

/** The hidden first line by which a workflow, job and `name` knows its own comments and reviews. */
export class Marker {
  readonly #start: string

  constructor(kind: 'comment' | 'review', job: Job, name: string) {
    this.#start = `<!-- codex-exec-action:${kind} v1 ${digest(16, job.workflow, job.id, name)} `
  }

  line(...notes: string[]): string {
    return `${this.#start}${[...notes, '-->'].join(' ')}`
  }

  notesOf({ body }: Post): string[] {
    return body?.slice(this.#start.length, body.indexOf('-->')).split(' ').filter(Boolean) ?? []
  }

  /** Anyone can copy a marker, so the author counts too. */
  async ownAmong<T extends Post>(github: GitHub, posts: T[]): Promise<T[]> {
    const marked = posts.filter(({ body }) => body?.startsWith(this.#start))
    if (marked.length === 0) return []
    const login = await ownLogin(github)
    return marked.filter(({ user }) => user?.login === login)
  }
}

/** REST names a person's token only. GraphQL names an app's too. */
async function ownLogin(github: GitHub): Promise<string> {
  const purpose = ['find out whose token this is', 'metadata: read'] as const
  const user = await github
    .call([...purpose], ({ rest }) => rest.users.getAuthenticated())
    .catch(absentOn(401, 403, 404))
  if (user) return user.data.login
  const app = await github
    .call([...purpose], ({ graphql }) =>
      graphql<{ viewer: { login: string } }>('{ viewer { login } }', { request: { repeatable: true } }),
    )
    .catch(absentOn(401, 403, 404))
  return `${app?.viewer.login.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`
}
