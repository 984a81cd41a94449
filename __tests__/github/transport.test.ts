import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { callApi } from '../../src/github/transport.ts'
import { serve } from '../support/server.ts'

const call = (url) =>
  callApi(new URL(url), {
    method: 'POST',
    headers: { authorization: 'token a' },
    body: 'sent',
    signal: AbortSignal.timeout(5_000),
  })
const echo = ({ method, headers, body }, response) => response.end(`${method} ${body} ${headers.authorization}`)

test('a redirect keeps the request, and the token only on the same origin', async () => {
  const other = await serve(echo)
  const { url } = await serve((request, response) => {
    const location = { '/moved': '/here', '/away': other.url, '/loop': '/loop' }[request.url]
    return location ? response.writeHead(307, { location }).end() : echo(request, response)
  })

  expect(await (await call(`${url}/moved`)).text()).toBe('POST sent token a')
  expect(await (await call(`${url}/away`)).text()).toBe('POST sent undefined')
  await expect(call(`${url}/loop`)).rejects.toThrow('redirects')
})

test('a compressed reply is inflated, and one that breaks off is an error', async () => {
  const zipped = gzipSync('é'.repeat(100_000))
  const { url } = await serve((request, response) => {
    response.writeHead(200, { 'content-encoding': 'gzip' })
    if (request.url === '/whole') response.end(zipped)
    else response.write(zipped.subarray(0, 50), () => response.destroy())
  })

  expect(await (await call(`${url}/whole`)).text()).toBe('é'.repeat(100_000))
  await expect(call(`${url}/broken`).then((reply) => reply.text())).rejects.toThrow()
})
