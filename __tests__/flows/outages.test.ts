import { describe, expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { FAULTS, failing, reset, STALLS } from '../support/faults.ts'
import { Job } from '../support/job.ts'
import { reject, run, say, sendEvents, USAGE } from '../support/model.ts'

const setting = (pair, provider = 'codex-exec-action') => `-c model_providers.${provider}.${pair}`
const MINUTE = 60_000

describe.each(['http', 'socket'])('over %s', (transport) => {
  async function start(options) {
    const job = await Job.start()
    const go = (inputs = {}, ...settings) => {
      const args = [setting(`supports_websockets=${transport === 'socket'}`), ...settings]
      return job.step({ prompt: 'Go.', 'codex-args': args.join(' '), ...inputs })
    }
    return { job, model: job.model, clock: fastClock(job, options), go }
  }

  // Each run meets every fault, one at each call. `.ci/run` tries all ten orders, and so each fault at each call.
  const faults = Object.values(FAULTS)
  const shifts = process.env.EVERY_FAULT ? [...faults.keys()] : [1]
  test.each(shifts)('ten calls that each fail once end right, in order %i', async (shift) => {
    const { job, model, go } = await start()
    for (let call = 0; call < 10; call++) {
      const index = (call + shift) % faults.length
      // The last four are refusals, which rightly end a run that has had no reply yet.
      if (call > 0 || index < 6) model.will(faults[index])
      model.will(call < 9 ? run(`echo ${call} >> calls.txt`) : say('Done.'))
    }

    const step = await go()

    expectSuccess(step)
    expect(step.outputs).toMatchObject({ 'final-message': 'Done.', 'input-tokens': '1000', 'output-tokens': '200' })
    expect(job.read('calls.txt')).toBe('0\n1\n2\n3\n4\n5\n6\n7\n8\n')
    expect(new Set(model.requests.map((request) => request.transport))).toEqual(new Set([transport]))
  })

  test.each([
    ['a reset', 6],
    ['a 429', 4],
    ['a 503', 20],
    ['an overloaded server', 9 * 60],
  ])('after a good reply, %s for %i s is ridden out', async (fault, seconds) => {
    const { model, clock, go } = await start()
    const isDown = clock.lasting(seconds)
    model.will(run('true'))
    model.otherwise = (...call) => (isDown() ? FAULTS[fault](...call) : say('Done.'))

    const step = await go()

    expectSuccess(step)
    expect(clock.waited()).toBeGreaterThanOrEqual(seconds * 1000)
    expect(step.outputs).toMatchObject({ 'final-message': 'Done.', 'input-tokens': '200' })
  })

  test('an outage is given up after ten minutes, and the error has the request’s id', async () => {
    const { model, clock, go } = await start()
    model.will(run('true'))
    model.otherwise = reject(503, { message: 'Busy' }, { 'x-request-id': 'req_123', 'retry-after': '0' })

    expectFailure(await go(), 'api', 'kept failing', 'request id req_123')
    expect(clock.waited()).toBeGreaterThan(9 * MINUTE)
    expect(clock.waited()).toBeLessThan(11 * MINUTE)
    expect(model.requests.length).toBeLessThan(40)
  })

  test.each(Object.keys(STALLS))('after %s, the request is sent again within five minutes', async (stall) => {
    const { model, clock, go } = await start({ stalls: true })
    model.will(run('true'), STALLS[stall], say('Done.'))

    expectSuccess(await go())
    expect(clock.waited()).toBeGreaterThan(4 * MINUTE)
    expect(clock.waited()).toBeLessThan(5 * MINUTE)
  })

  test('a timeout under the other action’s provider name applies', async () => {
    const { model, go } = await start()
    model.will(STALLS['no headers'], say('Done.'))

    const step = await go({}, setting('stream_idle_timeout_ms=1000', 'codex-action-responses-proxy'))

    expectSuccess(step)
    expect(step.log).toContain('nothing came for')
  })

  const tooLarge = 'Request too large for gpt on tokens per min (TPM): Limit 30000, Requested 50000.'
  test.each([
    ['a request past the rate limit', reject(429, { message: tooLarge }), 'too-large', 'larger than the account'],
    ['the same inside the stream', failing('rate_limit_exceeded', tooLarge), 'too-large', 'Limit 30000'],
    ['spent quota inside the stream', failing('insufficient_quota', 'No credit'), 'quota', 'No credit'],
    ['a history that is too long', failing('context_length_exceeded', 'Long'), 'too-large', 'less to read'],
    [
      'a bad request',
      reject(400, { message: 'Bad', type: 'invalid_request_error' }, { 'x-request-id': 'req_400' }),
      'api',
      'request id req_400',
    ],
    ['a reply past the limit', () => say('word '.repeat(4e6)), 'too-large', '16 MiB'],
  ])('even after a good reply, %s ends the run at once', async (_, answer, conclusion, words) => {
    const { model, go } = await start()
    model.will(run('true'))
    model.otherwise = answer

    expectFailure(await go(), conclusion, words)
    expect(model.requests).toHaveLength(2)
  })

  test('a failed reply’s usage counts toward the budget', async () => {
    const { model, go } = await start()
    model.will(run('true'))
    model.otherwise = failing('server_error', 'Oops', { usage: USAGE })

    const step = await go({ 'max-tokens': 240 })

    expectFailure(step, 'budget', '240 tokens')
    expect(model.requests).toHaveLength(2)
  })
})

test('patience ends with the step’s timeout', async () => {
  const job = await Job.start()
  const clock = fastClock(job)
  job.model.will(run('true'))
  job.model.otherwise = reset

  expectFailure(await job.step({ prompt: 'Go.', 'timeout-minutes': 2 }), 'unreachable')
  expect(clock.waited()).toBeGreaterThan(MINUTE)
  expect(clock.waited()).toBeLessThan(2 * MINUTE)
})

test('request_max_retries takes the place of the gateway’s own limit', async () => {
  const job = await Job.start()
  fastClock(job)
  job.model.will(run('true'))
  job.model.otherwise = FAULTS['a 503']

  expectFailure(await job.step({ prompt: 'Go.', 'codex-args': setting('request_max_retries=2') }), 'api')
  expect(job.model.requests).toHaveLength(4)
})

test('a reply that stays incomplete is not paid for again and again', async () => {
  const job = await Job.start()
  const response = { id: 'cut', incomplete_details: { reason: 'content_filter' }, usage: USAGE }
  job.model.will(run('true'))
  job.model.otherwise = (_, reply) => sendEvents(reply, [{ type: 'response.incomplete', response }])

  const step = await job.step({ prompt: 'Go.' })

  expect(step.exitCode).toBe(1)
  expect(step.errors[0]).toContain('content_filter')
  expect(job.model.requests.length).toBeLessThanOrEqual(7)
  expect(step.outputs['input-tokens']).toBe(String(100 * job.model.requests.length))
})
