import { GitHub as Client, getOctokitOptions } from '@actions/github/lib/utils'

const REQUEST_TIMEOUT_MS = 120_000

export type Octokit = InstanceType<typeof Client>

interface Connection {
  token: string
  signal: AbortSignal
  withRetries<T>(attempt: () => Promise<T>, options: { repeatable: boolean }): Promise<T>
}

export function createOctokit(connection: Connection): Octokit {
  const options = { userAgent: 'codex-exec-action', log: { debug() {}, info() {}, warn() {}, error() {} } }
  // A public repository can be read with no token, which the command-line tool relies on.
  const octokit = new Client(connection.token ? getOctokitOptions(connection.token, options) : options)

  // Each page is retried by itself. A caller's `request` can say that a POST is `repeatable`, or ask for one try, `once`.
  octokit.hook.wrap('request', (request, endpoint) => {
    const attempt = async () => {
      // The inner hooks are bound to this very object.
      endpoint.request = {
        ...endpoint.request,
        signal: AbortSignal.any([connection.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]),
      }
      const response = await request(endpoint)
      // Octokit takes a reply that breaks off for an empty one.
      if (response.data === '' && response.headers['content-type']?.includes('json') && response.status !== 204)
        throw new Error('the reply broke off')
      return response
    }
    if (endpoint.request?.once) return attempt()
    return connection.withRetries(attempt, {
      repeatable: endpoint.method !== 'POST' || endpoint.request?.repeatable === true,
    })
  })
  return octokit
}
