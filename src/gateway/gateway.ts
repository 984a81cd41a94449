import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { addUsage, NO_USAGE, type Usage } from '../codex/usage.ts'
import { Failure } from '../failure.ts'
import { readBody, withoutProxyFor } from '../net/http.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatNumber } from '../text/format.ts'
import { createTokenProvider, type GatewayCredential } from './credential.ts'
import { createMeter } from './meter.ts'
import { callUpstream, ErrorResponse } from './upstream.ts'

const REQUEST_BYTES = 64 * 2 ** 20
const NOT_FORWARDED =
  /^(host|connection|keep-alive|transfer-encoding|content-length|te|trailer|upgrade|expect|proxy-.*|authorization|(set-)?cookie)$/

export interface GatewaySettings {
  credential: GatewayCredential
  endpoint: string
  maxTokens: number | undefined
}

interface Hooks {
  deadline: number
  /** No request is let through until this resolves. */
  ready: Promise<unknown>
  /** Called when no later request could succeed. */
  onFailure: (failure: Failure) => void
}

export interface Gateway {
  url: string
  /** Good for this gateway only, and worthless once it closes. */
  token: string
  usage: () => Usage
  close: () => void
}

/** A loopback proxy for the Responses call. It adds the real credential, so that Codex never has it. */
export async function startGateway(
  { credential, endpoint, maxTokens }: GatewaySettings,
  hooks: Hooks,
): Promise<Gateway> {
  const token = `codex-exec-${randomBytes(24).toString('hex')}`
  const upstream = {
    endpoint: new URL(endpoint),
    tokenProvider: createTokenProvider(credential),
    deadline: hooks.deadline,
  }
  let usage = NO_USAGE

  async function forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const disconnected = new AbortController()
    response.on('close', () => response.writableFinished || disconnected.abort())
    const body = await readBody(request, REQUEST_BYTES).catch((error) => {
      throw error instanceof RangeError
        ? new Failure('too-large', 'Codex made a request of more than 64 MiB. Attach fewer or smaller images.')
        : error
    })
    await hooks.ready
    const spent = usage.input + usage.output
    if (maxTokens !== undefined && spent >= maxTokens) {
      throw new Failure(
        'budget',
        `Codex has used ${formatNumber(spent)} tokens, and \`max-tokens\` is ${formatNumber(maxTokens)}. Raise it, or ask for less.`,
      )
    }

    // The meter can't read a compressed stream.
    const reply = await callUpstream(
      upstream,
      { ...forwarded(request.headers), 'accept-encoding': 'identity' },
      body,
      disconnected.signal,
    )
    response.writeHead(200, forwarded(reply.headers))
    const count = (more: Usage) => {
      usage = addUsage(usage, more)
    }
    const meter = createMeter(count, () => {
      hooks.onFailure(
        new Failure(
          'too-large',
          'The model sent more than 16 MiB in one piece. Ask Codex to write long results to a file.',
        ),
      )
      response.destroy()
    })
    await pipeline(reply.on('data', meter), response)
  }

  // Closing an idle connection would race with Codex's next request.
  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
    if (!matches(request.headers.authorization ?? '', `Bearer ${token}`))
      return refuse(response, 401, 'This is not the token of this step.')
    if (request.method !== 'POST' || request.url !== '/v1/responses')
      return refuse(response, 404, 'Only POST /v1/responses is forwarded.')
    forward(request, response).catch((error) => {
      if (error instanceof ErrorResponse)
        return response.writeHead(error.status, { 'content-type': 'application/json' }).end(error.body)
      // Codex retries a broken stream by itself.
      if (!(error instanceof Failure)) return response.destroy()
      hooks.onFailure(error)
      // Codex would retry any other status.
      refuse(response, 400, error.message)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    token,
    usage: () => usage,
    close: () => server.close().closeAllConnections(),
  }
}

/** What Codex needs to call the gateway: its token, and a way around any proxy. */
export function gatewayEnvironment(parent: NodeJS.ProcessEnv, token: string): NodeJS.ProcessEnv {
  return { CODEX_API_KEY: token, ...withoutProxyFor(parent, ['127.0.0.1']) }
}

function forwarded(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name, value]) => !NOT_FORWARDED.test(name) && !secrets.foundIn(String(value))),
  )
}

function matches(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }))
}
