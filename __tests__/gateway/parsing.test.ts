import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import * as v from 'valibot'
import { afterItem, ResponseItem } from '../../src/codex/answer.ts'
import { ApiError } from '../../src/gateway/api-error.ts'
import { describeCall } from '../../src/gateway/call.ts'
import { faultOf } from '../../src/gateway/faults.ts'
import { formatEvent, parseStreamEvent, readEvents } from '../../src/gateway/stream.ts'
import { secrets } from '../../src/secrets/redactor.ts'
import { note, refusal, say } from '../support/model.ts'

const KEYS = [
  'type',
  'error',
  'message',
  'code',
  'status',
  'headers',
  'response',
  'usage',
  'item',
  'input',
  'reasoning',
]
const shaped = fc.dictionary(fc.constantFrom(...KEYS), fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant({})))
const anyBody = fc.oneof(fc.string(), fc.json(), shaped.map(JSON.stringify))

test('any body can be read as a call, an event and an error', async () => {
  await fc.assert(
    fc.property(anyBody, (body) => {
      const error = new ApiError(undefined, { 'x-request-id': 'req_1' }, body)

      expect(describeCall({}, Buffer.from(body)).isWarmUp).toBe(false)
      expect(typeof parseStreamEvent(body).type).toBe('string')
      expect(`${error.label} ${error.message}`).not.toContain('\n')
      expect(typeof error.bodyForCodex).toBe('string')
    }),
  )
})

test('an error never repeats a secret', async () => {
  const secret = 'sk-made-up-"quoted"-0123456789'
  secrets.add(secret)
  await fc.assert(
    fc.property(fc.string(), fc.string(), fc.boolean(), (before, after, isJson) => {
      const message = before + secret + after
      const body = isJson ? JSON.stringify({ error: { message, code: secret } }) : message
      const error = new ApiError(undefined, { 'x-request-id': 'req_1' }, body)

      expect(error.label + error.message + error.bodyForCodex).not.toContain('0123456789')
    }),
  )
})

test('an event stays one event, whatever its type and data', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a :\n🦆'), minLength: 1 })
  await fc.assert(
    fc.asyncProperty(text, text, async (type, data) => {
      expect(await Array.fromAsync(readEvents([Buffer.from(formatEvent(type, data).join(''))]))).toEqual([data])
    }),
  )
})

test('the answer is the last thing said that is no note, unless it follows a refusal or a tool call followed it', async () => {
  const call = { type: 'function_call' }
  const item = fc.oneof(...[say, note, refusal].map((make) => fc.string({ minLength: 1 }).map(make)), fc.constant(call))
  await fc.assert(
    fc.property(fc.array(item), (items) => {
      const said = items
        .slice(items.lastIndexOf(call) + 1)
        .flatMap(({ phase, content }) => (phase === 'commentary' ? [] : content))
      const { text, refusal } = said.findLast((part) => part.refusal) ?? said.at(-1) ?? {}

      expect(items.map((item) => v.parse(ResponseItem, item)).reduce(afterItem, {})).toEqual({ text, refusal })
    }),
  )
})

test.each([
  [{ type: 'error', status: 400, error: { code: 'websocket_connection_limit_reached' } }, 'serverError'],
  [{ type: 'error', status: 400, error: { code: 'previous_response_not_found' } }, 'serverError'],
  [{ type: 'error', status: 400, error: { code: 'invalid_value', message: 'Bad timeout' } }, 'invalid'],
  [{ type: 'error', code: 'rate_limit_exceeded', message: 'Limit 300, Used 290, Requested 20.' }, 'rateLimit'],
  [{ type: 'error', code: 'rate_limit_exceeded', message: 'Limit 300, Used 0, Requested 400.' }, 'permanent'],
  [{ type: 'response.failed', response: { error: null } }, 'serverError'],
  [{ type: 'response.failed', response: { error: { code: 'invalid_prompt' } } }, 'invalid'],
])('%j is a fault of the kind %s', (event, fault) => {
  expect(faultOf(new ApiError(undefined, {}, JSON.stringify(event)))).toBe(fault)
})

test.each([
  ['Please try again in 1.5s.', 1_500],
  ['Please try again in 120ms.', 120],
  ['Please try again later.', undefined],
])('"%s" asks for a pause of %s ms', (message, delay) => {
  expect(new ApiError(429, {}, JSON.stringify({ error: { message } })).requestedDelay).toBe(delay)
})
