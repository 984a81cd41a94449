import { once } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import * as v from 'valibot'
import { Failure, messageOf } from '../failure.ts'
import { type Reply, readBody, readText } from '../net/http.ts'
import { parseJsonAs } from '../text/json.ts'
import { ApiError, requestIdOf } from './api-error.ts'
import { describeCall, REQUEST_BYTES, requestTooLarge, threadOf } from './call.ts'
import { faultOf } from './faults.ts'
import type { Relay } from './relay.ts'
import { ApiUsage, formatEvent, readEvents } from './stream.ts'
import { forwarded } from './upstream.ts'

/** Until one of these, a reply has told Codex nothing, and another can take its place. */
const HAS_CONTENT = /^(response\.(output|completed|failed|incomplete)|error$)/
const MAX_HELD_EVENTS = 8

const WithUsage = v.object({ usage: ApiUsage })

interface Exchange {
  relay: Relay
  request: IncomingMessage
  body: Buffer
  response: ServerResponse
  /** Fires when Codex hangs up. */
  signal: AbortSignal
}

const HANDLERS = { responses: respond, 'responses/compact': compact, 'alpha/search': search }

export type Route = keyof typeof HANDLERS

/** Carries one of Codex's HTTP requests to the API, and its reply back. */
export async function forward(relay: Relay, route: Route, request: IncomingMessage, response: ServerResponse) {
  const disconnected = new AbortController()
  response.on('close', () => response.writableFinished || disconnected.abort())
  try {
    const body = await readBody(request, REQUEST_BYTES).catch((error) => {
      throw error instanceof RangeError ? requestTooLarge() : error
    })
    await relay.admit()
    await HANDLERS[route]({ relay, request, body, response, signal: disconnected.signal })
  } catch (error) {
    if (error instanceof ApiError) {
      response.writeHead(error.status, { 'content-type': 'application/json' }).end(error.bodyForCodex)
    } else if (error instanceof Failure) {
      relay.fail(error, request.headers)
      endRun(response, error.message)
    } else response.destroy()
  }
}

export function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }))
}

/** Codex would ask again after any other status or code. */
function endRun(response: ServerResponse, message: string): void {
  const type = 'response.failed'
  if (!response.headersSent) refuse(response, 400, message)
  else
    response.end(
      formatEvent(type, JSON.stringify({ type, response: { error: { code: 'invalid_prompt', message } } })).join(''),
    )
}

/** Tries until it works, the run is given up, or Codex has read part of a reply and so must ask again itself. */
async function persist({ relay, request, response, signal }: Exchange, attempt: () => Promise<void>): Promise<void> {
  while (!response.headersSent) {
    try {
      return await attempt()
    } catch (error) {
      if (faultOf(error) === 'invalid') throw error
      await relay.retries.waitAfter(error, threadOf(request.headers), signal)
      relay.meter.requireBudget()
    }
  }
  response.end()
}

function respond(exchange: Exchange): Promise<void> {
  const { relay, request, body, response, signal } = exchange
  const call = describeCall(request.headers, body)
  relay.hooks.observer?.onCall(call)

  return persist(exchange, async () => {
    let reply: Reply | undefined
    const held: string[][] = []
    async function open(signal: AbortSignal) {
      reply = await relay.upstream.post('responses', request, body, signal)
      return { events: readEvents(reply.iterator({ destroyOnReturn: false })), requestId: requestIdOf(reply.headers) }
    }
    async function deliver(type: string, data: string): Promise<void> {
      held.push(formatEvent(type, data))
      if (!response.headersSent) {
        if (!HAS_CONTENT.test(type) && held.length <= MAX_HELD_EVENTS) return
        response.writeHead(200, forwarded(reply?.headers ?? {}))
      }
      for (const piece of held.splice(0).flat()) response.write(piece)
      if (response.writableNeedDrain) await once(response, 'drain', { signal })
    }

    await relay.stream(call, open, deliver, signal).catch((error) => {
      reply?.destroy()
      throw error
    })
    response.end()
    // A connection that is read to its end can be used again.
    reply?.resume()
  })
}

/** Native compaction, in the releases of Codex that don't do it as a response. */
function compact(exchange: Exchange): Promise<void> {
  const { relay, request } = exchange
  return persist(exchange, async () => {
    relay.meter.count(await passJson(exchange, 'responses/compact'))
    relay.retries.succeeded(threadOf(request.headers))
  })
}

/** A search that fails does not end the run: Codex is given the error. */
async function search(exchange: Exchange): Promise<void> {
  const { relay, response, signal } = exchange
  try {
    const usage = await relay.retries.briefly(() => passJson(exchange, 'alpha/search'), signal)
    if (usage) relay.meter.count(usage)
  } catch (error) {
    if (error instanceof ApiError) throw error
    refuse(response, 502, messageOf(error))
  }
}

/** One try at a request whose reply is not streamed. Returns the usage that it reports. */
function passJson({ relay, request, body, response, signal }: Exchange, route: Route) {
  return relay.watch(signal, async (signal) => {
    const reply = await relay.upstream.post(route, request, body, signal)
    const text = await readText(reply)
    response.writeHead(200, forwarded(reply.headers)).end(text)
    return parseJsonAs(WithUsage, text)?.usage
  })
}
