import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { API_KEY, Job } from '../support/job.ts'
import { reject, run, say } from '../support/model.ts'
import { tlsProxy } from '../support/tls-proxy.ts'

const at = (seconds) => ({ 'retry-after': String(seconds) })

test('a key with odd characters and an endpoint with a query are used as given', async () => {
  const job = await Job.start()
  job.model.will(say('Done.'))
  const path = '/openai/responses?api-version=2025-04-01-preview'

  expectSuccess(
    await job.step({
      prompt: 'Go.',
      'openai-api-key': 'a.b+c/d0123456789==\n',
      'responses-api-endpoint': job.model.url + path,
    }),
  )
  expect(job.model.requests).toMatchObject([{ url: path, headers: { authorization: 'Bearer a.b+c/d0123456789==' } }])
})

test.each([
  [
    'a bad key',
    reject(401, { message: `Incorrect API key: ${API_KEY}` }),
    'unauthorized',
    'Check that `openai-api-key`',
  ],
  ['spent quota', reject(429, { message: 'No credit', code: 'insufficient_quota' }), 'quota', 'quota is spent'],
  ['a reply past the limit', () => say('word '.repeat(4e6)), 'too-large', '16 MiB'],
  ['a wrong URL', reject(404, { message: 'No such path' }), 'api', 'full URL'],
  ['a redirect', reject(307, { message: 'Moved' }, { location: '/elsewhere' }), 'api', 'Redirects are not followed'],
  ['a wait past the deadline', reject(429, { message: 'Slow down' }, at(7200)), 'rate-limit', 'Slow down'],
  [
    'a schema that the API refuses',
    reject(400, { message: 'Invalid schema', code: 'invalid_json_schema' }),
    'schema',
    'strict schemas',
  ],
])('%s ends the run after one request', async (_, answer, conclusion, words) => {
  const job = await Job.start()
  job.model.otherwise = answer

  const step = await job.step({ prompt: 'Go.' })

  expectFailure(step, conclusion, words)
  expect(job.model.requests).toHaveLength(1)
  expect(step.published).not.toContain(API_KEY)
})

test('a 429 is waited out for as long as it says, and a 503 is retried', async () => {
  const job = await Job.start()
  job.model.will(reject(429, { message: 'Slow down' }, at(2)), reject(503, { message: 'Busy' }, at(0)), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.' }))
  const [first, second] = job.model.requests
  expect(second.time - first.time).toBeGreaterThanOrEqual(1_990)
})

test('a dropped connection is retried, however many rate limits came before it', async () => {
  const job = await Job.start()
  const drop = (_, response) => void response.destroy()
  job.model.will(...Array(4).fill(reject(429, { message: 'Slow down' }, at(0))), drop, say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.' }))
})

test('an API that keeps failing ends the run', async () => {
  const job = await Job.start()
  job.model.otherwise = reject(500, { message: 'Broken' }, at(0))

  expectFailure(await job.step({ prompt: 'Go.' }), 'api', 'kept failing')
  expect(job.model.requests).toHaveLength(6)
})

test('an endpoint that can’t be reached ends the run, where Codex would try for ever', async () => {
  const job = await Job.start()
  const step = await job.step({ prompt: 'Go.', 'responses-api-endpoint': 'http://127.0.0.1:9/v1/responses' })

  expectFailure(step, 'unreachable', '127.0.0.1:9', 'ECONNREFUSED')
})

test('no request starts once the budget is reached', async () => {
  const job = await Job.start()
  job.model.otherwise = () => run('true')

  const step = await job.step({ prompt: 'Go.', 'max-tokens': 240 })

  expectFailure(step, 'budget', '240 tokens', '`max-tokens`')
  expect(job.model.requests).toHaveLength(2)
  expect(step.outputs).toMatchObject({ 'input-tokens': '200', 'output-tokens': '40' })
})

test('the call to OpenAI goes through HTTPS_PROXY, and Codex’s call to the gateway does not', async () => {
  const job = await Job.start()
  const proxy = await tlsProxy({ 'api.openai.com': (request, response) => job.model.handle(request, response) })
  job.model.will(say('Done.'))
  const env = { ...proxy.env, HTTPS_PROXY: new URL(proxy.url).host, HTTP_PROXY: proxy.url, CODEX_API_KEY: API_KEY }

  expectSuccess(
    await job.step({ prompt: 'Go.', 'responses-api-endpoint': undefined, 'openai-api-key': undefined }, { env }),
  )
  // The first is for a WebSocket, which this stand-in turns down.
  expect(proxy.tunnels).toEqual(Array(2).fill('api.openai.com:443'))
  expect(job.model.requests).toMatchObject([{ url: '/v1/responses', headers: { authorization: `Bearer ${API_KEY}` } }])
})

test('the gateway takes only this step’s token, and only while the step runs', async () => {
  const job = await Job.start()
  const call = (url, token) =>
    fetch(`${url}/responses`, { method: 'POST', headers: { authorization: `Bearer ${token}` } })
  let gateway
  let guess
  job.model.will(
    run('echo $CODEX_API_KEY; grep -ahoE "http://127[0-9.:]+/v1" /proc/[0-9]*/cmdline | head -n 1'),
    async () => {
      const [token, url] = job.model.toolOutputs[0].split('\n')
      gateway = { token, url }
      guess = await call(url, 'a-guess')
      return say('Done.')
    },
  )

  expectSuccess(await job.step({ prompt: 'Go.', sandbox: 'danger-full-access' }))
  expect(guess.status).toBe(401)
  await expect(call(gateway.url, gateway.token)).rejects.toThrow()
})
