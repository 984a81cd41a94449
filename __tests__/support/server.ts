import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { onCleanUp } from './cleanup.ts'

/** A listener whose `handle` gets the request with its `body` read and its `address` parsed. */
export const withBody = (handle) => async (request, response) => {
  const body = await buffer(request).catch(() => undefined)
  if (!body) return
  await handle(Object.assign(request, { body, address: new URL(request.url, 'http://loopback') }), response)
}

/** A server on loopback. */
export async function serve(handle, create = createServer) {
  const server = create(withBody(handle))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onCleanUp(() => server.close().closeAllConnections())
  const { port } = server.address()
  return { server, port, url: `http://127.0.0.1:${port}` }
}

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}
