import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import type { ProviderSettings } from '../codex/provider.ts'
import type { Usage } from '../codex/usage.ts'
import { declineUpgrade } from '../net/http.ts'
import { withoutProxyFor } from '../net/proxy.ts'
import { isSameSecret } from '../secrets/compare.ts'
import { forward, type Route, refuse } from './http.ts'
import { type GatewaySettings, type Hooks, Relay } from './relay.ts'

export interface Gateway {
  url: string
  /** Good for this gateway only, and worthless once it closes. */
  token: string
  /** What Codex is to be told of the endpoint. */
  provider: ProviderSettings
  usage: () => Usage
  close: () => void
}

/** A loopback proxy for Codex's calls to the API. It adds the real credential, so that Codex never has it. */
export async function startGateway(settings: GatewaySettings, hooks: Hooks): Promise<Gateway> {
  // These two may hold a key, so they are added upstream, and stay off Codex's command line.
  const { http_headers, query_params, ...provider } = settings.provider ?? {}
  const token = `codex-exec-${randomBytes(24).toString('hex')}`
  const hasToken = ({ headers }: IncomingMessage) => isSameSecret(headers.authorization ?? '', `Bearer ${token}`)
  const relay = new Relay(settings, hooks)
  const routes = routesOf(provider)
  // The query that the API gets is the endpoint's, never the caller's.
  const routeOf = ({ url = '' }: IncomingMessage) => routes.find((route) => url.split('?')[0] === `/v1/${route}`)

  // Closing an idle connection would race with Codex's next request.
  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
    if (!hasToken(request)) return refuse(response, 401, 'This is not the token of this step.')
    const route = request.method === 'POST' && routeOf(request)
    if (route) return forward(relay, route, request, response)
    refuse(response, 404, `Only POST to ${routes.map((route) => `/v1/${route}`).join(', ')} is forwarded.`)
  })

  // It loads while Codex starts.
  const sockets =
    provider.supports_websockets && import('./websocket.ts').then(({ SocketRelay }) => new SocketRelay(relay))
  const upgraded = new Set<Duplex>()
  server.on('upgrade', (request, connection, head) => {
    const closed = new AbortController()
    upgraded.add(connection)
    connection.on('error', () => connection.destroy())
    connection.on('close', () => {
      upgraded.delete(connection)
      closed.abort()
    })
    if (!hasToken(request)) return declineUpgrade(connection, 401)
    if (!sockets || routeOf(request) !== 'responses') return declineUpgrade(connection, 404)
    sockets.then((relay) => relay.accept(request, connection, head, closed.signal)).catch(() => connection.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    token,
    provider,
    usage: () => relay.meter.usage,
    close() {
      server.close().closeAllConnections()
      for (const connection of upgraded) connection.destroy()
    },
  }
}

/** What Codex needs to call the gateway: its token, and a way around any proxy. */
export function gatewayEnvironment(parent: NodeJS.ProcessEnv, token: string): NodeJS.ProcessEnv {
  return { CODEX_API_KEY: token, ...withoutProxyFor(parent, ['127.0.0.1']) }
}

function routesOf({ name, supports_standalone_web_search }: ProviderSettings): Route[] {
  const routes: Route[] = ['responses']
  if (name === 'OpenAI') routes.push('responses/compact')
  if (supports_standalone_web_search) routes.push('alpha/search')
  return routes
}
