import { Failure, messageOf } from '../failure.ts'
import { readText, send } from '../net/http.ts'
import { backoff, type Headers, requestedPause, retry } from '../net/retry.ts'
import * as log from '../report/log.ts'
import type { Job } from '../runner/job.ts'
import { clip, duration, oneLine } from '../text/wording.ts'
import type { Octokit } from './octokit.ts'

const TRIES = 4
const LONGEST_PAUSE_MS = 15 * 60_000
/** GitHub's advice for a secondary rate limit that names no time. */
const DEFAULT_LIMIT_PAUSE_MS = 60_000

export type Permission = `${'actions' | 'contents' | 'issues' | 'metadata' | 'pull-requests'}: ${'read' | 'write'}`

/** What a call does, as in "could not …", and the permission that it takes. */
export type Purpose = [doing: string, permission: Permission]

/** The shape of Octokit's errors. With no `response`, the network failed. */
interface HttpError {
  response?: { status: number; headers: Headers }
}

export class GitHubFailure extends Failure {
  readonly status: number | undefined

  constructor(message: string, status: number | undefined) {
    super('github', message)
    this.status = status
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is GitHubFailure {
  return error instanceof GitHubFailure && statuses.includes(error.status ?? 0)
}

/** For `.catch`: an answer with one of these statuses means that there is no such thing. */
export function absentOn(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasStatus(error, ...statuses)) throw error
  }
}

/** GitHub's REST API, with retries, patience for rate limits, and errors that name the missing permission. */
export class GitHub {
  readonly job: Job
  readonly token: string
  readonly signal: AbortSignal
  #octokit: Promise<Octokit> | undefined

  constructor(job: Job, token: string, signal: AbortSignal) {
    this.job = job
    this.token = token
    this.signal = signal
  }

  withSignal(signal: AbortSignal): GitHub {
    return new GitHub(this.job, this.token, signal)
  }

  /** Calls that are safe to repeat. */
  async call<T>(purpose: Purpose, request: (octokit: Octokit) => Promise<T>): Promise<T> {
    this.#octokit ??= import('./octokit.ts').then(({ createOctokit }) => createOctokit(this))
    const octokit = await this.#octokit
    return request(octokit).catch((error) => {
      throw this.#explain(purpose, error)
    })
  }

  /** A POST that fails may still have taken effect, so `find` looks for its result before it is sent again. */
  createOnce<T>(
    purpose: Purpose,
    create: (octokit: Octokit) => Promise<T>,
    find: () => Promise<T | undefined>,
  ): Promise<T> {
    let isRepeat = false
    const attempt = async () => {
      const created = isRepeat ? await find() : undefined
      isRepeat = true
      return created ?? this.call(purpose, create)
    }
    const mayPass = (error: unknown) => error instanceof GitHubFailure && (error.status ?? 500) >= 500
    return retry(attempt, (error, failures) => (mayPass(error) ? backoff(failures, TRIES) : undefined), this.signal)
  }

  /** One GET without Octokit, which takes longer to load than all the rest of a warm start. */
  get<T>(purpose: Purpose, path: string): Promise<T> {
    const headers = {
      accept: 'application/vnd.github+json',
      'user-agent': 'codex-exec-action',
      ...(this.token && { authorization: `token ${this.token}` }),
    }
    const attempt = async () => {
      const reply = await send(new URL(this.job.apiUrl + path), { headers, signal: this.signal, idleMs: 30_000 })
      const body = await readText(reply)
      if (reply.statusCode === 200) return JSON.parse(body) as T
      throw Object.assign(new Error(body), { response: { status: reply.statusCode, headers: reply.headers } })
    }
    return this.withRetries(attempt, { repeatable: true }).catch((error) => {
      throw this.#explain(purpose, error)
    })
  }

  async isPrivate(): Promise<boolean> {
    const known = this.job.event.repository?.private
    return (
      known ??
      (await this.get<{ private: boolean }>(['read the repository', 'metadata: read'], `/repos/${this.job.repository}`))
        .private
    )
  }

  withRetries<T>(attempt: () => Promise<T>, { repeatable }: { repeatable: boolean }): Promise<T> {
    function pauseAfter(error: unknown, failures: number): number | undefined {
      const { response } = error as HttpError
      if (!response || response.status >= 500) return repeatable ? backoff(failures, TRIES) : undefined
      if (!isRateLimit(error) || failures >= TRIES) return undefined
      const pause = requestedPause(response.headers) ?? DEFAULT_LIMIT_PAUSE_MS
      if (pause > LONGEST_PAUSE_MS) return undefined
      log.info(`GitHub's rate limit was reached. Trying again in ${duration(pause)}.`)
      return pause
    }
    return retry(attempt, pauseAfter, this.signal)
  }

  #explain([doing, permission]: Purpose, error: unknown): unknown {
    if (error instanceof Failure || this.signal.aborted) return error
    const status = (error as HttpError).response?.status
    let remedy = status && status < 500 ? '' : 'Run the job again.'
    if (isRateLimit(error)) remedy = 'Run the job again once the rate limit has lifted.'
    else if (status === 401) remedy = 'Check that `github-token` is a current token.'
    else if (status === 403)
      remedy = `Give the job the permission \`${permission}\`. A run started by a fork or by Dependabot gets a read-only token.`
    else if (status === 404) remedy = `Check that it exists, and that the job has the permission \`${permission}\`.`
    return new GitHubFailure(
      `Could not ${doing} (${status ?? 'no answer'} from GitHub: ${clip(oneLine(messageOf(error)), 400)}). ${remedy}`.trim(),
      status,
    )
  }
}

function isRateLimit(error: unknown): boolean {
  const { response } = error as HttpError
  if (response?.status !== 403) return response?.status === 429
  return requestedPause(response.headers) !== undefined || /rate limit/i.test(messageOf(error))
}
