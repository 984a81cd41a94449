import http from 'node:http'
import https from 'node:https'
import type { Duplex } from 'node:stream'
import { proxyFor } from './proxy.ts'
import { describeProxyRefusal } from './remedy.ts'

export const CONNECT_TIMEOUT_MS = 6_000

export interface Request {
  method?: string
  headers?: http.OutgoingHttpHeaders
  body?: Buffer | string
  signal: AbortSignal
  /** How long the connection may stay silent once it is open. No limit by default. */
  idleMs?: number
}

export type Reply = http.IncomingMessage & { statusCode: number }

const agents = new Map<string, http.Agent>()

/** One for each scheme and proxy. Node's global agents would read `no_proxy` by rules of their own. */
export function agentFor(url: URL): http.Agent {
  const proxy = proxyFor(url)?.href
  const key = `${url.protocol} ${proxy}`
  const { Agent } = url.protocol === 'https:' ? https : http
  // The timeout is for an idle connection, and for the proxy's tunnel.
  const options = { keepAlive: true, timeout: 5_000, proxyEnv: { http_proxy: proxy, https_proxy: proxy } }
  const agent = agents.get(key) ?? new Agent(options)
  agents.set(key, agent)
  return agent
}

/** Node's own message for a refused tunnel has the proxy's password in it. */
export function explainTunnelError(url: URL, error: unknown): unknown {
  const { code, statusCode } = error as { code?: string; statusCode?: number }
  const proxy = code === 'ERR_PROXY_TUNNEL' && statusCode !== undefined && proxyFor(url)
  return proxy ? new Error(describeProxyRefusal(proxy, statusCode, url)) : error
}

/** A proxy that sees the requests refuses one with a web page, where an API would send JSON. */
function proxyRefusalIn({ statusCode, headers }: Reply, url: URL): Error | undefined {
  const isRefusal = statusCode === 407 || (statusCode === 403 && headers['content-type']?.includes('html'))
  const proxy = isRefusal && proxyFor(url)
  return proxy ? new Error(describeProxyRefusal(proxy, statusCode, url)) : undefined
}

/** One request, streamed, with no redirect followed. Unlike `fetch`, it passes bytes and headers through as they are. */
export function send(url: URL, { body, idleMs = 0, ...options }: Request): Promise<Reply> {
  const secure = url.protocol === 'https:'
  const transport = secure ? https : http
  const agent = agentFor(url)

  return new Promise((resolve, reject) => {
    const request = transport.request(url, { ...options, agent }, (reply) => {
      const refusal = proxyRefusalIn(reply as Reply, url)
      if (!refusal) return resolve(reply as Reply)
      reject(refusal)
      reply.destroy()
    })
    const giveUp = (reason: string) => () => {
      const error = new Error(`${url.host} ${reason}`)
      reject(error)
      request.destroy(error)
    }
    const connecting = setTimeout(giveUp('did not accept the connection'), CONNECT_TIMEOUT_MS)
    request.on('socket', (socket) => {
      if (socket.connecting) socket.once(secure ? 'secureConnect' : 'connect', () => clearTimeout(connecting))
      else clearTimeout(connecting)
    })
    request.on('close', () => clearTimeout(connecting))
    request.setTimeout(idleMs, idleMs ? giveUp('stopped answering') : undefined)
    request.on('error', (error) => reject(explainTunnelError(url, error)))
    request.end(body)
  })
}

/** Answers a request for a WebSocket with a plain status. */
export function declineUpgrade(connection: Duplex, status: number): void {
  const reply = `HTTP/1.1 ${status} ${http.STATUS_CODES[status]}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`
  connection.end(reply, () => connection.destroy())
}

/** Reads a whole body, or throws once it passes `limit` bytes. */
export async function readBody(stream: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > limit) throw new RangeError(`the body is larger than ${limit} bytes`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

export async function readText(reply: Reply): Promise<string> {
  return (await readBody(reply, 32 * 2 ** 20)).toString()
}
