// Octokit's requests go through `send`, as all others do. Node's `fetch` is a second HTTP stack, which takes 20 ms
// of every step to load and compile.
import { pipeline, type Readable } from 'node:stream'
import { arrayBuffer, text } from 'node:stream/consumers'
import { createGunzip } from 'node:zlib'
import { send } from '../net/http.ts'

const MAX_REDIRECTS = 5

export interface ApiRequest {
  method: string
  headers: Record<string, string>
  body?: string | undefined
  signal: AbortSignal
}

/** As much of a `Response` as Octokit reads. */
interface ApiResponse {
  url: string
  status: number
  headers: Map<string, string>
  body: Readable
  text(): Promise<string>
  arrayBuffer(): Promise<ArrayBuffer>
}

export async function callApi(url: URL, request: ApiRequest, redirects = 0): Promise<ApiResponse> {
  const reply = await send(url, { ...request, headers: { ...request.headers, 'accept-encoding': 'gzip' } })
  const { statusCode: status, headers } = reply
  // A renamed repository and a job's log are redirects. GitHub answers a write with 307, so the method stays.
  if (status >= 300 && status < 400 && headers.location) {
    reply.resume()
    if (redirects === MAX_REDIRECTS) throw new Error(`${url.host} sent too many redirects`)
    const next = new URL(headers.location, url)
    const { authorization: _, ...anonymous } = request.headers
    return callApi(next, next.origin === url.origin ? request : { ...request, headers: anonymous }, redirects + 1)
  }

  // An error on the way reaches whoever reads the body.
  const body = headers['content-encoding'] === 'gzip' ? pipeline(reply, createGunzip(), () => {}) : reply
  return {
    url: url.href,
    status,
    headers: new Map(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    body,
    text: () => text(body),
    arrayBuffer: () => arrayBuffer(body),
  }
}
