import { expect, test } from '@jest/globals'
import { Failure } from '../../src/failure.ts'
import { ApiError } from '../../src/gateway/api-error.ts'
import { faultOf } from '../../src/gateway/faults.ts'
import { startGateway } from '../../src/gateway/gateway.ts'
import { Relay } from '../../src/gateway/relay.ts'

const SETTINGS = { endpoint: 'http://127.0.0.1:9/v1/responses', credential: { kind: 'key', key: 'made-up-key-1' } }

test.each([
  [{ type: 'error', error: { type: 'too_many_requests', code: 'no_capacity' } }, 'rateLimit'],
  [{ type: 'error', error: { code: '429' } }, 'rateLimit'],
  [{ type: 'error', error: { type: 'server_error', code: 'model_error' } }, 'serverError'],
  [
    {
      type: 'response.failed',
      response: { instructions: 'insufficient_quota', error: { code: 'server_error', message: 'Oops.' } },
    },
    'serverError',
  ],
  [{ type: 'response.failed', response: { error: { code: 'insufficient_quota' } } }, 'permanent'],
  [{ type: 'error', error: { type: 'invalid_request_error', code: 'invalid_prompt' } }, 'invalid'],
])('%j in a stream is a fault of the kind %s', (event, fault) => {
  expect(faultOf(new ApiError(undefined, {}, JSON.stringify(event)))).toBe(fault)
})

test.each([
  ['api', true, false],
  ['budget', true, true],
  ['api', false, true],
])('a failure of %s, where a sub-agent’s is %s, ends the run: %s', (conclusion, isSubAgent, ends) => {
  const failures = []
  const relay = new Relay(SETTINGS, { onFailure: (failure) => failures.push(failure) })

  relay.fail(new Failure(conclusion, ''), isSubAgent ? { 'x-openai-subagent': 'collab_spawn' } : {})

  expect(failures.length > 0).toBe(ends)
})

test('Codex is not told the headers and the query, which may hold a key', async () => {
  const provider = { http_headers: { 'api-key': 'made-up' }, query_params: { key: 'made-up' }, stream_max_retries: 1 }
  const gateway = await startGateway({ ...SETTINGS, provider }, {})
  gateway.close()

  expect(gateway.provider).toEqual({ stream_max_retries: 1 })
})
