import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { onCleanUp } from './cleanup.ts'

/** A server on loopback. `handle` gets the request with its `body` read and its `address` parsed. */
export async function serve(handle, create = createServer) {
  const server = create(async (request, response) => {
    const body = await buffer(request).catch(() => undefined)
    if (!body) return
    await handle(Object.assign(request, { body, address: new URL(request.url, 'http://loopback') }), response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onCleanUp(() => server.close().closeAllConnections())
  const { port } = server.address()
  return { server, port, url: `http://127.0.0.1:${port}` }
}

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}
