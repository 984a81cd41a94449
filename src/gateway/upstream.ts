import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import type { ProviderSettings } from '../codex/provider.ts'
import { type Reply, send } from '../net/http.ts'
import { secrets } from '../secrets/redactor.ts'
import { ApiError } from './api-error.ts'
import { createTokenProvider, type GatewayCredential, type TokenProvider } from './credential.ts'

const NOT_FORWARDED =
  /^(host|connection|keep-alive|transfer-encoding|content-length|te|trailer|upgrade|expect|proxy-.*|sec-websocket-.*|authorization|(set-)?cookie)$/

/** The headers that may cross the gateway. One that holds a secret may not, unless it is among `chosen`. */
export function forwarded(headers: IncomingHttpHeaders, chosen: string[] = []): IncomingHttpHeaders {
  const mayCross = (name: string, value: unknown) =>
    !NOT_FORWARDED.test(name) && (chosen.includes(name) || !secrets.foundIn(String(value)))
  return Object.fromEntries(Object.entries(headers).filter(([name, value]) => mayCross(name, value)))
}

/** The API: where each of Codex's requests goes, and with which credential. */
export class Upstream {
  readonly endpoint: URL
  readonly tokens: TokenProvider
  readonly #chosenHeaders: string[]
  readonly #addedHeaders: IncomingHttpHeaders

  constructor(endpoint: string, credential: GatewayCredential, provider: ProviderSettings) {
    this.endpoint = new URL(endpoint)
    for (const [name, value] of Object.entries(provider.query_params ?? {})) this.endpoint.searchParams.set(name, value)
    this.tokens = createTokenProvider(credential)
    this.#chosenHeaders = Object.keys(provider.env_http_headers ?? {}).map((name) => name.toLowerCase())
    this.#addedHeaders = Object.fromEntries(
      Object.entries(provider.http_headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
    )
  }

  async headersFor(request: IncomingMessage, signal: AbortSignal): Promise<IncomingHttpHeaders> {
    const authorization = `Bearer ${await this.tokens.token(signal)}`
    return { ...forwarded(request.headers, this.#chosenHeaders), ...this.#addedHeaders, authorization }
  }

  /** Posts to the endpoint, or to a `route` beside it such as `alpha/search`. Throws unless the API takes the request. */
  async post(route: string, request: IncomingMessage, body: Buffer, signal: AbortSignal): Promise<Reply> {
    const url = new URL(this.endpoint)
    if (route !== 'responses') url.pathname = url.pathname.replace(/[^/]*\/?$/, route)
    // Usage can't be read from a compressed reply.
    const headers = { ...(await this.headersFor(request, signal)), 'accept-encoding': 'identity' }
    const reply = await send(url, { method: 'POST', headers, body, signal })
    if (reply.statusCode === 200 && !reply.headers['content-type']?.includes('html')) return reply
    throw await ApiError.from(reply)
  }
}
