import http from 'node:http'
import https from 'node:https'
import type { Duplex } from 'node:stream'
import { Failure } from '../failure.ts'

export const CONNECT_TIMEOUT_MS = 6_000
const LOOPBACK_NAMES = ['localhost', '.localhost', '127.0.0.1', '[::1]']

export interface Request {
  method?: string
  headers?: http.OutgoingHttpHeaders
  body?: Buffer | string
  signal: AbortSignal
  /** How long the connection may stay silent once it is open. No limit by default. */
  idleMs?: number
}

export type Reply = http.IncomingMessage & { statusCode: number }

export function isLoopback(url: URL): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)
}

/** For every request of this process. Like curl, git and npm, it takes a proxy with no scheme. */
export function useProxyFromEnvironment(): void {
  for (const [name, value] of Object.entries(process.env)) {
    if (!/^https?_proxy$/i.test(name) || !value) continue
    const url = value.includes('://') ? value : `http://${value}`
    if (!URL.canParse(url))
      throw new Failure('invalid-input', `${name} is not a URL. Set it to one like http://proxy:3128.`)
    process.env[name] = url
  }
  // For the runner and curl a name covers its subdomains too. Node wants a leading dot for that.
  const subdomains = noProxyNames(process.env).map((name) => `.${name}`)
  http.setGlobalProxyFromEnv({ ...process.env, ...withoutProxyFor(process.env, [...subdomains, ...LOOPBACK_NAMES]) })
}

/** `NO_PROXY` with `hosts` added. Through a proxy, localhost would mean the proxy's own machine. */
export function withoutProxyFor(env: NodeJS.ProcessEnv, hosts: string[]): NodeJS.ProcessEnv {
  const given = env.no_proxy || env.NO_PROXY
  const bypass = given === '*' ? given : [given, ...hosts].filter(Boolean).join(',')
  return { NO_PROXY: bypass, no_proxy: bypass }
}

/** The entries of `NO_PROXY`, without any leading dot or wildcard. */
export function noProxyNames(env: NodeJS.ProcessEnv): string[] {
  return (env.no_proxy || env.NO_PROXY || '')
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ''))
    .filter(Boolean)
}

// A key that is sent unencrypted must never reach a proxy, whichever loopback address it is for.
const direct = new http.Agent({ keepAlive: true })

/** The global agents are the ones that know the proxy. */
export function agentFor(url: URL): http.Agent {
  if (url.protocol === 'https:') return https.globalAgent
  return isLoopback(url) ? direct : http.globalAgent
}

/** One request, streamed, with no redirect followed. Unlike `fetch`, it passes bytes and headers through as they are. */
export function send(url: URL, { body, idleMs = 0, ...options }: Request): Promise<Reply> {
  const secure = url.protocol === 'https:'
  const transport = secure ? https : http
  const agent = agentFor(url)

  return new Promise((resolve, reject) => {
    const request = transport.request(url, { ...options, agent }, (reply) => resolve(reply as Reply))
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
    request.on('error', reject)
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
