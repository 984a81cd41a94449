import type { Repository } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import { Failure, messageOf } from '../failure.ts'
import { networkRemedy } from '../net/remedy.ts'
import { backoff, type Headers, patientUntil, requestedDelay, retry } from '../net/retry.ts'
import { formatDuration, oneLine, truncate } from '../text/format.ts'
import { graphqlRefusalOf } from './graphql.ts'
import type { Octokit } from './octokit.ts'

const MAX_TRIES = 4
const MAX_DELAY_MS = 15 * 60_000
/** GitHub's advice for a secondary rate limit that names no time. */
const DEFAULT_RATE_LIMIT_DELAY_MS = 60_000

/** No wait would mend these. */
const MISCONFIGURED = /certificate|ENOTFOUND/i

export type Permission = `${'actions' | 'contents' | 'issues' | 'metadata' | 'pull-requests'}: ${'read' | 'write'}`

/** For an error message: what a call does, as in "Could not …", and the permission that it takes. */
export type Operation = [description: string, permission: Permission]

/** The shape of Octokit's errors. With no `response`, the network failed. */
interface HttpError {
  response?: { status: number; headers: Headers }
}

export class GitHubFailure extends Failure {
  readonly status: number | undefined

  constructor(message: string, status: number | undefined, options?: ErrorOptions) {
    super('github', message, options)
    this.status = status
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is GitHubFailure {
  return error instanceof GitHubFailure && statuses.includes(error.status ?? 0)
}

/** For `.catch`: turns a failure with one of these statuses into `undefined`. */
export function ignoreStatus(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasStatus(error, ...statuses)) throw error
  }
}

/** GitHub's API for one repository. It retries, waits out rate limits, and names a missing permission. */
export class GitHub {
  readonly repository: Repository
  /** The parameters that name the repository in a REST call. */
  readonly repo: { owner: string; repo: string }
  readonly token: string
  /** Until this time, an outage is waited out. */
  readonly patientUntil: number
  readonly #signal: AbortSignal
  readonly #octokit: Promise<Octokit>

  constructor(repository: Repository, token: string, signal: AbortSignal, until = 0) {
    const [owner = '', repo = ''] = repository.fullName.split('/')
    this.repository = repository
    this.repo = { owner, repo }
    this.token = token
    this.#signal = signal
    this.patientUntil = until
    const options = { apiUrl: repository.apiUrl, token, signal, withRetries: this.withRetries.bind(this) }
    // It loads once the mode has started its install or its fetch.
    this.#octokit = import('./octokit.ts').then(({ createOctokit }) => createOctokit(options))
  }

  withSignal(signal: AbortSignal): GitHub {
    return new GitHub(this.repository, this.token, signal)
  }

  /** A client that rides out an outage, for a result that has been paid for. */
  forDelivery(deadline: number): GitHub {
    return new GitHub(this.repository, this.token, this.#signal, patientUntil(deadline))
  }

  /** For calls that are safe to repeat. */
  call<T>(operation: Operation, request: (octokit: Octokit) => Promise<T>): Promise<T> {
    return this.#octokit.then(request).catch((error) => {
      throw this.#explain(operation, error)
    })
  }

  /** A POST that fails may still have taken effect, so `find` looks for its result before it is sent again. */
  createOnce<T>(
    operation: Operation,
    create: (octokit: Octokit) => Promise<T>,
    find: () => Promise<T | undefined>,
  ): Promise<T> {
    let isRepeat = false
    const attempt = async () => {
      const created = isRepeat ? await find() : undefined
      isRepeat = true
      return created ?? this.call(operation, create)
    }
    const isTransient = (error: unknown) => error instanceof GitHubFailure && (error.status ?? 500) >= 500
    return retry(
      attempt,
      (error, failures) => (isTransient(error) ? this.#delayAfterOutage(error, failures) : undefined),
      this.#signal,
    )
  }

  withRetries<T>(attempt: () => Promise<T>, { repeatable }: { repeatable: boolean }): Promise<T> {
    const delayAfter = (error: unknown, failures: number): number | undefined => {
      const { response } = error as HttpError
      if (!response || response.status >= 500) return repeatable ? this.#delayAfterOutage(error, failures) : undefined
      const usual = backoff(failures, MAX_TRIES, this.patientUntil)
      if (!isRateLimit(error) || usual === undefined) return undefined
      const requested = requestedDelay(response.headers) ?? DEFAULT_RATE_LIMIT_DELAY_MS
      const delay = failures < MAX_TRIES ? requested : Math.max(requested, usual)
      if (delay > MAX_DELAY_MS) return undefined
      log.info(`GitHub's rate limit was reached. Trying again in ${formatDuration(delay)}.`)
      return delay
    }
    return retry(attempt, delayAfter, this.#signal)
  }

  #delayAfterOutage(error: unknown, failures: number): number | undefined {
    if (networkRemedy(messageOf(error))) return undefined
    const delay = backoff(failures, MAX_TRIES, MISCONFIGURED.test(messageOf(error)) ? 0 : this.patientUntil)
    if (delay && failures >= MAX_TRIES) log.info(`GitHub keeps failing. Trying again in ${formatDuration(delay)}.`)
    return delay
  }

  #explain([description, permission]: Operation, error: unknown): unknown {
    if (error instanceof Failure || this.#signal.aborted) return error
    const refusal = graphqlRefusalOf(error)
    const { response } = error as HttpError
    const status = refusal?.status ?? response?.status
    const id = refusal?.requestId ?? response?.headers?.['x-github-request-id']
    const answer = `${refusal?.type ?? status ?? 'no answer'} from GitHub${id ? `, request id ${id}` : ''}`
    let remedy = status && status < 500 ? '' : 'Run the job again.'
    if (!status) remedy = networkRemedy(messageOf(error)) ?? remedy
    else if (status === 429 || isRateLimit(error)) remedy = 'Run the job again once the rate limit has lifted.'
    else if (status === 401) remedy = 'Check that `github-token` is a current token.'
    else if (status === 403)
      remedy = `Give the job the permission \`${permission}\`. A run started by a fork or by Dependabot gets a read-only token.`
    else if (status === 404) remedy = `Check that it exists, and that the job has the permission \`${permission}\`.`
    return new GitHubFailure(
      `Could not ${description} (${answer}: ${truncate(oneLine(messageOf(error)), 400)}). ${remedy}`.trim(),
      status,
      { cause: error },
    )
  }
}

function isRateLimit(error: unknown): boolean {
  const { response } = error as HttpError
  if (response?.status !== 403) return response?.status === 429
  return requestedDelay(response.headers) !== undefined || /rate limit/i.test(messageOf(error))
}
