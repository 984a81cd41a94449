import http from 'node:http'
import type { Socket } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { messageOf } from '../../failure.ts'
import { isSameSecret } from '../../secrets/compare.ts'
import { type AllowedHost, type Destination, entryFor, isAllowed, normaliseHost } from './allowlist.ts'
import { connectDirectly, requestThrough, splice, tunnelThrough, upstreamProxyFor } from './connect.ts'

const HOP_BY_HOP = /^(proxy-.*|connection|keep-alive|upgrade|te|trailer)$/

export interface ProxyOptions {
  allowlist: readonly AllowedHost[]
  /** The `user:password` that lifts the allowlist, for Codex's own connections. */
  trustedLogin: string | undefined
  onRefused: (destination: Destination) => void
}

class Refusal extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

/** An HTTP proxy that reaches only what is listed. It does not listen: give it sockets as `connection` events. */
export function createProxy({ allowlist, trustedLogin, onRefused }: ProxyOptions): http.Server {
  const trustedHeader = trustedLogin && `Basic ${Buffer.from(trustedLogin).toString('base64')}`

  function admit(request: http.IncomingMessage, url: URL | null) {
    if (url?.protocol !== 'http:') throw new Refusal(400, 'This is a proxy, and takes CONNECT or an absolute http URL.')
    const destination = { host: normaliseHost(url.hostname), port: Number(url.port || 80) }
    const trusted =
      trustedHeader !== undefined && isSameSecret(request.headers['proxy-authorization'] ?? '', trustedHeader)
    if (trusted || isAllowed(allowlist, destination)) return { url, destination, trusted }
    onRefused(destination)
    throw new Refusal(403, `${entryFor(destination)} is not in the step's \`network\` list, so it can't be reached.`)
  }

  async function tunnel(request: http.IncomingMessage, client: Socket, head: Buffer): Promise<void> {
    const { destination, trusted } = admit(request, URL.parse(`http://${request.url}`))
    const upstream = upstreamProxyFor(destination, 'https')
    const server = await (upstream ? tunnelThrough(upstream, destination) : connectDirectly(destination, { trusted }))
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
    client.unshift(head)
    splice(client, server)
  }

  async function forward(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const { url, destination, trusted } = admit(request, URL.parse(request.url ?? ''))
    const options = { method: request.method, headers: { ...endToEnd(request.headers), host: url.host } }
    const upstream = upstreamProxyFor(destination, 'http')
    const socket = upstream ? undefined : await connectDirectly(destination, { trusted })
    const onward = upstream
      ? requestThrough(upstream, { ...options, path: url.href })
      : http.request({ ...options, path: url.pathname + url.search, createConnection: () => socket })
    response.on('close', () => onward.destroy())
    const reply = await new Promise<http.IncomingMessage>((resolve, reject) => {
      request.pipe(onward.on('response', resolve).on('error', reject))
    })
    response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers))
    await pipeline(reply, response)
  }

  const statusOf = (error: unknown) => (error instanceof Refusal ? error.status : 502)
  return http
    .createServer({ requestTimeout: 0 }, (request, response) =>
      forward(request, response).catch((error) =>
        response.headersSent ? response.destroy() : response.writeHead(statusOf(error)).end(`${messageOf(error)}\n`),
      ),
    )
    .on('connect', (request, client: Socket, head) => {
      client.on('error', () => {})
      tunnel(request, client, head).catch((error) => {
        const status = statusOf(error)
        client
          .resume()
          .end(`HTTP/1.1 ${status} ${http.STATUS_CODES[status]}\r\nconnection: close\r\n\r\n${messageOf(error)}\n`)
      })
    })
}

function endToEnd(headers: http.IncomingHttpHeaders): http.IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)))
}
