import { createServer } from 'node:net'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { startGateway } from '../../src/gateway/gateway.ts'
import { parseStreamEvent, readEvents } from '../../src/gateway/stream.ts'
import { send } from '../../src/net/http.ts'
import { onCleanUp } from '../support/cleanup.ts'
import { Model, say } from '../support/model.ts'

async function open(ready = Promise.resolve()) {
  const model = await Model.start()
  model.otherwise = say('Hello.')
  const settings = { credential: { kind: 'key', key: 'real' }, endpoint: model.endpoint }
  const gateway = await startGateway(settings, {
    deadline: Number.POSITIVE_INFINITY,
    ready: () => ready,
    onFailure: () => {},
  })
  onCleanUp(gateway.close)
  const call = async (path, token = gateway.token, method = 'POST') =>
    (await fetch(gateway.url + path, { method, headers: { authorization: `Bearer ${token}` } })).status
  return { model, gateway, call }
}

test('only the Responses call, with this step’s token, is forwarded', async () => {
  const { model, call } = await open()

  expect([
    await call('/responses', 'guess'),
    await call('/files'),
    await call('/responses/../files'),
    await call('/responses', undefined, 'GET'),
  ]).toEqual([401, 404, 404, 404])
  expect(model.requests).toHaveLength(0)
  expect(await call('/responses')).toBe(200)
})

test('no request is let through if the sandbox probe fails', async () => {
  const probe = Promise.reject(new Error('broken'))
  probe.catch(() => {})
  const { model, call } = await open(probe)

  await expect(call('/responses')).rejects.toThrow()
  expect(model.requests).toHaveLength(0)
})

test('a host that never finishes its handshake is given up on', async () => {
  const server = createServer((socket) => onCleanUp(() => socket.destroy())).listen(0, '127.0.0.1')
  onCleanUp(() => server.close())
  await new Promise((resolve) => server.on('listening', resolve))

  await expect(
    send(new URL(`https://127.0.0.1:${server.address().port}`), { signal: new AbortController().signal }),
  ).rejects.toThrow('did not accept')
})

test('usage is read however the stream is cut into chunks', async () => {
  const completed = {
    type: 'response.completed',
    response: { output: '🦆', usage: { input_tokens: 7, output_tokens: 2 } },
  }
  const stream = Buffer.from(`data: {"type":"x","usage":1}\r\n\r\n: ping\n\ndata: ${JSON.stringify(completed)}\n\n`)
  const read = async (chunks) =>
    (await Array.fromAsync(readEvents(chunks))).flatMap((data) => parseStreamEvent(data).response?.usage ?? [])
  const usage = [{ input: 7, cachedInput: 0, output: 2, reasoningOutput: 0 }]

  await fc.assert(
    fc.asyncProperty(fc.nat(stream.length), async (cut) =>
      expect(await read([stream.subarray(0, cut), stream.subarray(cut)])).toEqual(usage),
    ),
  )
})
