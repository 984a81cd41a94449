// Codex's WebSocket. Only some endpoints take one, so this file is a chunk of its own, with its library.
import { on, once } from 'node:events'
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { promisify } from 'node:util'
import { WebSocket, WebSocketServer } from 'ws'
import * as log from '../actions/log.ts'
import { Failure } from '../failure.ts'
import { agentFor, CONNECT_TIMEOUT_MS, declineUpgrade, explainTunnelError, type Reply } from '../net/http.ts'
import { ApiError, requestIdOf } from './api-error.ts'
import { describeCall, isInterrupt, REQUEST_BYTES, requestTooLarge, threadOf } from './call.ts'
import { describeFault } from './faults.ts'
import type { Relay } from './relay.ts'
import { EVENT_BYTES, eventTooLarge } from './stream.ts'
import { forwarded } from './upstream.ts'

/** Codex goes on over HTTP after this status. */
const USE_HTTP = 426
/** Codex waits 15 s for its socket. */
const OPENING_MS = 12_000

interface ApiSocket {
  socket: WebSocket
  messages: AsyncIterator<Buffer[]>
  /** Those of the handshake's reply. */
  headers: IncomingHttpHeaders
}

/** Pairs each socket of Codex's with one to the API. */
export class SocketRelay {
  readonly #relay: Relay
  #hasOpened = false

  constructor(relay: Relay) {
    this.#relay = relay
  }

  /** `signal` fires when Codex's connection closes. */
  async accept(request: IncomingMessage, connection: Duplex, head: Buffer, signal: AbortSignal): Promise<void> {
    const relay = this.#relay
    await relay.hooks.ready()
    const api = relay.retries.rulesOutSockets(threadOf(request.headers)) ? undefined : await this.#open(request, signal)
    if (!api) return declineUpgrade(connection, USE_HTTP)
    if (signal.aborted) return api.socket.terminate()
    signal.addEventListener('abort', () => api.socket.terminate())

    const server = new WebSocketServer({ noServer: true, maxPayload: REQUEST_BYTES })
    server.on('headers', (lines) => {
      lines.push(...Object.entries(forwarded(api.headers)).map(([name, value]) => `${name}: ${value}`))
    })
    server.handleUpgrade(request, connection, head, (codex) => void serve(relay, request, codex, api, signal))
  }

  /** HTTP is for the rest of the run, so where sockets have worked a short outage is waited out. */
  async #open(request: IncomingMessage, closed: AbortSignal): Promise<ApiSocket | undefined> {
    const { upstream, retries } = this.#relay
    const signal = AbortSignal.any([closed, AbortSignal.timeout(OPENING_MS)])
    const attempt = async () => connect(upstream.endpoint, await upstream.headersFor(request, signal), signal)
    try {
      const api = await (this.#hasOpened ? retries.briefly(attempt, signal) : attempt())
      this.#hasOpened = true
      return api
    } catch (error) {
      if (closed.aborted) return undefined
      retries.socketFailed(error, threadOf(request.headers))
      log.info(`On a WebSocket, the API ${describeFault(error)}. Codex will use HTTP.`)
      return undefined
    }
  }
}

async function connect(url: URL, headers: IncomingHttpHeaders, signal: AbortSignal): Promise<ApiSocket> {
  const socket = new WebSocket(url, { headers, agent: agentFor(url), maxPayload: EVENT_BYTES })
  const api: ApiSocket = { socket, messages: messagesOf(socket), headers: {} }
  const failed = Promise.withResolvers<never>()
  const timer = setTimeout(() => failed.reject(new Error(`${url.host} did not answer`)), CONNECT_TIMEOUT_MS)
  socket.on('upgrade', (reply) => Object.assign(api.headers, reply.headers))
  socket.on('unexpected-response', (_, reply) => ApiError.from(reply as Reply).then(failed.reject, failed.reject))
  try {
    await Promise.race([once(socket, 'open', { signal }), failed.promise])
    return api
  } catch (error) {
    socket.terminate()
    throw explainTunnelError(url, error)
  } finally {
    clearTimeout(timer)
  }
}

/** The socket is paused while its messages go unread. An error is thrown to the reader, if there still is one. */
function messagesOf(socket: WebSocket): AsyncIterableIterator<Buffer[]> {
  socket.on('error', () => {})
  return on(socket, 'message', { close: ['close'], highWaterMark: 2 })
}

function isTooLarge(error: unknown): boolean {
  return (error as { code?: string }).code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH'
}

/** The API's events, without closing its socket when the reader stops. */
async function* eventsOf({ messages }: ApiSocket): AsyncGenerator<string> {
  try {
    for (let next = await messages.next(); !next.done; next = await messages.next()) yield String(next.value[0])
  } catch (error) {
    throw isTooLarge(error) ? eventTooLarge() : error
  }
}

/**
 * Carries one call at a time. A call holds only what is new on this socket, so the gateway can't repeat it.
 * After a failure it waits and hangs up, and Codex sends the whole history on a new socket.
 */
async function serve(relay: Relay, request: IncomingMessage, codex: WebSocket, api: ApiSocket, signal: AbortSignal) {
  const toCodex = promisify<string, void>(codex.send.bind(codex))
  // Codex would ask again after any other status.
  const refuse = (message: string) => codex.send(JSON.stringify({ type: 'error', status: 400, error: { message } }))
  let isBusy = false
  api.socket.on('close', () => isBusy || codex.close())
  // It is about the call under way, so it does not wait its turn.
  codex.on('message', (body: Buffer) => isInterrupt(body) && api.socket.send(body, { binary: false }))

  try {
    for await (const [body = Buffer.alloc(0)] of messagesOf(codex)) {
      if (isInterrupt(body)) continue
      const call = describeCall(request.headers, body)
      if (call.type !== 'response.create') return refuse('Only response.create and response.interrupt are forwarded.')
      isBusy = true
      await relay.admit()
      relay.hooks.observer?.onCall(call)
      const open = async (stalled: AbortSignal) => {
        stalled.onabort = () => api.socket.terminate()
        api.socket.send(body, { binary: false })
        return { events: eventsOf(api), requestId: requestIdOf(api.headers) }
      }
      try {
        await relay.stream(call, open, (_, data) => toCodex(data), signal)
      } catch (error) {
        return await relay.retries.waitAfter(error, call.thread, signal)
      }
      isBusy = false
      if (api.socket.readyState !== WebSocket.OPEN) return
    }
  } catch (error) {
    const failure = isTooLarge(error) ? requestTooLarge() : error
    if (!(failure instanceof Failure)) return
    relay.fail(failure, request.headers)
    refuse(failure.message)
  } finally {
    api.socket.terminate()
    codex.resume()
    codex.close()
  }
}
