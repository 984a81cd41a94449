import { Octokit as Core } from '@octokit/core'
import { paginateRest } from '@octokit/plugin-paginate-rest'
import { restEndpointMethods } from '@octokit/plugin-rest-endpoint-methods'
import { type ApiRequest, callApi } from './transport.ts'

const REQUEST_TIMEOUT_MS = 120_000
/** Enterprise Server has it from 3.9. The next version, 2026-03-10, drops `merge_commit_sha`, which fixes and release notes read. */
const API_VERSION = '2022-11-28'

// These are the parts of @actions/github, which itself would parse the event and the proxy settings as it is imported.
const Client = Core.plugin(restEndpointMethods, paginateRest)

export type Octokit = InstanceType<typeof Client>

interface Options {
  apiUrl: string
  /** A public repository can be read with none, which the command-line tool relies on. */
  token: string
  signal: AbortSignal
  withRetries<T>(attempt: () => Promise<T>, options: { repeatable: boolean }): Promise<T>
}

export function createOctokit({ apiUrl, token, signal, withRetries }: Options): Octokit {
  const fetchWithTimeout = (url: string, { method, headers, body }: ApiRequest) =>
    callApi(new URL(url), {
      method,
      headers: { ...headers, 'x-github-api-version': API_VERSION },
      body,
      signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]),
    })
  const octokit = new Client({
    auth: token || undefined,
    baseUrl: apiUrl,
    userAgent: 'codex-exec-action',
    request: { fetch: fetchWithTimeout },
    log: { debug() {}, info() {}, warn() {}, error() {} },
  })

  // Each page is retried by itself. A caller's `request` can say that a POST is `repeatable`, or ask for one try, `once`.
  octokit.hook.wrap('request', (request, endpoint) => {
    const attempt = async () => {
      const response = await request(endpoint)
      // Octokit takes a reply that breaks off for an empty one.
      if (response.data === '' && response.headers['content-type']?.includes('json') && response.status !== 204)
        throw new Error('the reply broke off')
      return response
    }
    if (endpoint.request?.once) return attempt()
    return withRetries(attempt, { repeatable: endpoint.method !== 'POST' || endpoint.request?.repeatable === true })
  })
  return octokit
}
