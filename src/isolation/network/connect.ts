import { lookup } from 'node:dns'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { connect, isIP, type LookupFunction, type Socket } from 'node:net'
import { proxyFor } from '../../net/proxy.ts'
import { type Destination, formatAllowedHost, isInternalAddress, isLocalName } from './allowlist.ts'

const SOCKET_OPTIONS = { allowHalfOpen: true, noDelay: true }

/** Whoever controls a listed name's DNS could otherwise point it at this machine, or at a cloud's metadata service. */
const lookUpExternal: LookupFunction = (host, options, callback) =>
  lookup(host, { ...options, all: true }, (error, addresses) => {
    const external = addresses?.filter(({ address }) => !isInternalAddress(address))
    if (error || external.length > 0) return callback(error, external)
    callback(new Error(`${host} is a name for ${addresses[0]?.address}. To reach that, list the address itself`), [])
  })

const lookUpLoopback: LookupFunction = (_host, _options, callback) =>
  callback(null, [
    { address: '127.0.0.1', family: 4 },
    { address: '::1', family: 6 },
  ])

/** Connects from the runner's own network. Only a `trusted` caller may reach an internal address by a name. */
export async function connectDirectly({ host, port }: Destination, { trusted = false } = {}): Promise<Socket> {
  const lookup = isLocalName(host) ? lookUpLoopback : trusted || isIP(host) ? undefined : lookUpExternal
  const socket = connect({ host, port, lookup, autoSelectFamily: true, ...SOCKET_OPTIONS })
  await once(socket, 'connect')
  return socket
}

/** The runner's own proxy for a destination, if it has one. */
export function upstreamProxyFor(destination: Destination, scheme: 'http' | 'https'): URL | undefined {
  return proxyFor(new URL(`${scheme}://${formatAllowedHost(destination)}`))
}

/** Sends a request to an upstream proxy, with that proxy's credentials. */
export function requestThrough(proxy: URL, options: http.RequestOptions): http.ClientRequest {
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64')
  const headers = { ...options.headers, ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }) }
  const transport = proxy.protocol === 'https:' ? https : http
  // The global agent would send it through the proxy a second time.
  return transport.request(proxy.origin, { ...options, headers, agent: new transport.Agent() })
}

export async function tunnelThrough(proxy: URL, destination: Destination): Promise<Socket> {
  const path = formatAllowedHost(destination)
  const request = requestThrough(proxy, { method: 'CONNECT', path, headers: { host: path } }).end()
  const [{ statusCode }, socket, head] = (await once(request, 'connect')) as [http.IncomingMessage, Socket, Buffer]
  if (statusCode !== 200) {
    socket.destroy()
    throw new Error(`the runner's proxy answered ${statusCode}`)
  }
  socket.unshift(head)
  return socket
}

/** Passes bytes both ways until both sides have finished, or one fails. */
export function splice(client: Socket, server: Socket): void {
  if (client.destroyed) return void server.destroy()
  for (const [from, to] of [
    [client, server],
    [server, client],
  ] as const) {
    from.allowHalfOpen = true
    from.on('error', () => to.destroy()).on('close', () => (from.readableEnded ? to.end() : to.destroy()))
    from.pipe(to)
  }
}
