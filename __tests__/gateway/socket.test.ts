import { on, once } from 'node:events'
import { expect, test } from '@jest/globals'
import { WebSocket } from 'ws'
import { startGateway } from '../../src/gateway/gateway.ts'
import { onCleanUp } from '../support/cleanup.ts'
import { Model, say, sendEvents, USAGE } from '../support/model.ts'

const CREATE = JSON.stringify({ type: 'response.create', input: [] })

async function open({ ready = Promise.resolve(), maxTokens, provider = { supports_websockets: true } } = {}) {
  const model = await Model.start()
  model.otherwise = say('Hello.')
  const settings = { credential: { kind: 'key', key: 'real' }, endpoint: model.endpoint, provider, maxTokens }
  const gateway = await startGateway(settings, {
    deadline: Number.POSITIVE_INFINITY,
    ready: () => ready,
    onFailure: () => {},
  })
  onCleanUp(gateway.close)
  async function connect(path = '/responses', token = gateway.token) {
    const socket = new WebSocket(gateway.url + path, { headers: { authorization: `Bearer ${token}` } })
    await once(socket, 'open')
    return socket
  }
  /** Sends the messages, and gives the last event before the gateway hangs up. */
  async function lastReplyTo(...messages) {
    const socket = await connect()
    for (const message of messages) socket.send(message)
    return JSON.parse((await Array.fromAsync(on(socket, 'message', { close: ['close'] }))).at(-1)[0])
  }
  return { model, gateway, connect, lastReplyTo }
}

test('a socket takes this step’s token, the Responses path, and an endpoint that has sockets', async () => {
  const [able, unable] = [await open(), await open({ provider: {} })]

  await expect(able.connect('/responses', 'guess')).rejects.toThrow('401')
  await expect(able.connect('/realtime')).rejects.toThrow('404')
  await expect(unable.connect()).rejects.toThrow('404')
  expect([...able.model.handshakes, ...unable.model.handshakes]).toEqual([])
})

test('no socket is opened if the sandbox probe fails', async () => {
  const ready = Promise.reject(new Error('broken'))
  ready.catch(() => {})
  const { model, connect } = await open({ ready })

  await expect(connect()).rejects.toThrow()
  expect(model.handshakes).toEqual([])
})

test.each(['{"type":"session.update","input":[]}', 'not JSON'])('the message %s is refused', async (message) => {
  const { model, lastReplyTo } = await open()

  expect(await lastReplyTo(message)).toMatchObject({ type: 'error', status: 400 })
  expect(model.requests).toEqual([])
})

test('calls that are sent at once are each held to the budget', async () => {
  const { model, lastReplyTo } = await open({ maxTokens: 240 })

  expect((await lastReplyTo(CREATE, CREATE, CREATE, CREATE)).error.message).toContain('`max-tokens`')
  expect(model.requests).toHaveLength(2)
})

test('an interrupt reaches the call under way, which is counted and is no failure', async () => {
  const { model, gateway, connect } = await open()
  const socket = await connect()
  const response = { id: 'cut', incomplete_details: { reason: 'interrupted' }, usage: USAGE }
  model.otherwise = (_, reply) => {
    model.onInterrupt = () => sendEvents(reply, [{ type: 'response.incomplete', response }])
    socket.send(JSON.stringify({ type: 'response.interrupt', response_id: 'cut' }))
  }

  for (let call = 0; call < 10; call++) {
    socket.send(CREATE)
    expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ type: 'response.incomplete', response })
  }
  expect(gateway.usage().input).toBe(1000)
})

test('a socket ends with the gateway', async () => {
  const { gateway, connect } = await open()
  const closed = once(await connect(), 'close')

  gateway.close()

  expect(await closed).toContain(1006)
})
