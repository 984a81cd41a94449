import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { writeFiles } from '../support/git.ts'
import { Job } from '../support/job.ts'
import { reject, run, say } from '../support/model.ts'
import { sendJson, serve } from '../support/server.ts'
import { tlsProxy } from '../support/tls-proxy.ts'

const NO_KEY = { 'openai-api-key': undefined, 'responses-api-endpoint': undefined }

async function federated(job, exchange, inputs = {}) {
  const issuer = await serve(({ address }, response) =>
    sendJson(response, 200, { value: `oidc-token-for-${address.searchParams.get('audience')}` }),
  )
  const proxy = await tlsProxy({
    'auth.openai.com': (request, response) => sendJson(response, ...exchange(request.url, JSON.parse(request.body))),
  })
  const env = {
    ...proxy.env,
    ACTIONS_ID_TOKEN_REQUEST_URL: `${issuer.url}/?api-version=2`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'made-up-request-token',
  }
  return job.step(
    {
      prompt: 'Go.',
      'openai-api-key': undefined,
      'identity-provider-id': 'idp_1',
      'service-account-id': 'sa_1',
      'oidc-audience': 'openai',
      ...inputs,
    },
    { env },
  )
}

test('workload identity federation needs no key, and exchanges again before the token expires', async () => {
  const job = await Job.start()
  const exchanges = []
  job.model.will(() => sleep(1_000, run('env')), run('true'), say('Done.'))

  const step = await federated(job, (path, body) => [
    200,
    {
      access_token: `exchanged-token-${exchanges.push({ path, ...body })}`,
      ...(exchanges.length === 1 && { expires_in: 1 }),
    },
  ])

  expectSuccess(step)
  expect(exchanges[0]).toEqual({
    path: '/oauth/token',
    grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
    subject_token: 'oidc-token-for-openai',
    subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    identity_provider_id: 'idp_1',
    service_account_id: 'sa_1',
  })
  expect(job.model.requests.map(({ headers }) => headers.authorization)).toEqual(
    [1, 2, 2].map((index) => `Bearer exchanged-token-${index}`),
  )
  expect(job.model.everything + step.published).not.toMatch(/exchanged-token|oidc-token-for|made-up-request-token/)
})

const tokensSent = ({ model }) => model.requests.map(({ headers }) => headers.authorization.at(-1)).join('')

test.each([false, true])('with sockets %s, a 401 gets one new exchange, and no more', async (hasSockets) => {
  const job = await Job.start()
  const refused = reject(401, { message: 'Revoked' })
  job.model.will(refused, say('Done.'), refused, refused)
  const inputs = { 'codex-args': `-c model_providers.codex-exec-action.supports_websockets=${hasSockets}` }
  let exchanges = 0
  const exchange = () => [200, { access_token: `exchanged-token-${++exchanges}` }]

  expectSuccess(await federated(job, exchange, inputs))
  expectFailure(await federated(job, exchange, inputs), 'unauthorized', '`identity-provider-id`')
  expect(tokensSent(job)).toBe('1234')
})

test.each([400, 503])('when an early renewal gets %i, the token that is still good is used', async (status) => {
  const job = await Job.start()
  fastClock(job)
  job.model.will(reject(429, { message: 'Slow down' }, { 'retry-after': '850' }), run('true'), say('Done.'))
  let exchanges = 0
  const first = [200, { access_token: 'exchanged-token-1', expires_in: 1000 }]

  expectSuccess(await federated(job, () => (exchanges++ === 0 ? first : [status, { error: 'Not now' }])))
  expect([tokensSent(job), exchanges]).toEqual(['111', 2])
})

test('an exchange that is refused names the inputs to check', async () => {
  const job = await Job.start()

  expectFailure(
    await federated(job, () => [400, { error: 'no mapping' }]),
    'unauthorized',
    'no mapping',
    '`identity-provider-id`',
  )
  expect(job.model.requests).toEqual([])
})

const jwt = (claims) =>
  ['{"alg":"none"}', JSON.stringify(claims), 'signature']
    .map((part) => Buffer.from(part).toString('base64url'))
    .join('.')

/** A ChatGPT login whose access token has expired, and stand-ins for the services behind it. */
async function loggedIn(job) {
  const id_token = jwt({
    email: 'bot@example.com',
    'https://api.openai.com/auth': { chatgpt_plan_type: 'plus', chatgpt_account_id: 'account' },
  })
  const renewed = { id_token, access_token: jwt({ exp: 4e9 }), refresh_token: 'made-up-refresh-token-2' }
  const tokens = {
    id_token,
    access_token: jwt({ exp: 1 }),
    refresh_token: 'made-up-refresh-token-1',
    account_id: 'account',
  }
  const auth = await serve((_, response) => sendJson(response, 200, renewed))
  const backend = await serve((request, response) =>
    request.url.endsWith('/responses') && request.method === 'POST'
      ? job.model.handle(request, response)
      : sendJson(response, request.headers.upgrade ? 426 : 404, {}),
  )
  writeFiles(job.home, {
    '.codex/auth.json': JSON.stringify({ auth_mode: 'chatgpt', tokens, last_refresh: '2020-01-01T00:00:00Z' }),
    '.codex/config.toml': `openai_base_url = "${backend.url}/v1"\nchatgpt_base_url = "${backend.url}/"\n[features]\nenable_request_compression = false\napps = false\n`,
  })
  job.env.CODEX_REFRESH_TOKEN_URL_OVERRIDE = auth.url
  return renewed
}

test('a ChatGPT login works, its refreshed copy is kept, and its tokens are redacted', async () => {
  const job = await Job.start()
  const renewed = await loggedIn(job)
  job.github.isPrivate = true
  job.model.will(run('cat $CODEX_HOME/auth.json'), say(JSON.stringify(renewed, null, 2)))

  const step = await job.step({ prompt: 'Go.', ...NO_KEY, 'pass-env': 'CODEX_REFRESH_TOKEN_URL_OVERRIDE' })

  expectSuccess(step)
  expect(job.model.requests[0].headers.authorization).toBe(`Bearer ${renewed.access_token}`)
  expect(JSON.parse(readFileSync(join(job.home, '.codex/auth.json'), 'utf8')).tokens).toMatchObject(renewed)
  expect(job.model.toolOutputs[0]).not.toContain(renewed.refresh_token)
  expect(step.log).toContain('"refresh_token": "***"')
  for (const token of Object.values(renewed)) expect(step.published).not.toContain(token)
})

test('a ChatGPT login is refused on a public repository', async () => {
  const job = await Job.start()
  await loggedIn(job)

  expectFailure(await job.step({ prompt: 'Go.', ...NO_KEY }), 'forbidden', 'public repository')
  expect(job.model.requests).toEqual([])
})

test('the user’s own provider works with no key, and usage after resume is the step’s own', async () => {
  const job = await Job.start()
  writeFiles(job.home, {
    '.codex/config.toml': `model_provider = "own"\n[model_providers.own]\nname = "own"\nbase_url = "${job.model.url}/v1"\nenv_key = "OWN_API_KEY"\n`,
  })
  job.env.OWN_API_KEY = 'made-up-provider-key'
  job.model.otherwise = say('Done.')

  expectFailure(await job.step({ prompt: 'Go.', ...NO_KEY }), 'invalid-input', 'OWN_API_KEY', '`pass-env`')
  for (const resume of [undefined, 'last']) {
    const step = await job.step({ prompt: 'Go.', ...NO_KEY, 'pass-env': 'OWN_API_KEY', resume })
    expectSuccess(step)
    expect(step.outputs).toMatchObject({ 'input-tokens': '100', 'output-tokens': '20' })
  }
  expect(job.model.requests[0].headers.authorization).toBe('Bearer made-up-provider-key')
})

test('a provider that can’t be reached ends the run', async () => {
  const job = await Job.start()
  const provider = 'name = "own"\nbase_url = "http://127.0.0.1:9/v1"\nrequest_max_retries = 0\nstream_max_retries = 1'
  writeFiles(job.home, { '.codex/config.toml': `model_provider = "own"\n[model_providers.own]\n${provider}\n` })

  expectFailure(await job.step({ prompt: 'Go.', ...NO_KEY }), 'unreachable', '`base_url`')
})

test('--oss works with no key', async () => {
  const job = await Job.start()
  const answers = {
    '/api/tags': { models: [{ name: 'local' }] },
    '/api/version': { version: '9.0.0' },
    '/v1/models': { data: [] },
  }
  const ollama = await serve((request, response) =>
    request.method === 'GET'
      ? sendJson(response, 200, answers[request.url] ?? {})
      : job.model.handle(request, response),
  )
  job.model.will(say('Done.'))

  const step = await job.step(
    { prompt: 'Go.', ...NO_KEY, model: 'local', 'codex-args': '--oss --local-provider ollama' },
    { env: { CODEX_OSS_BASE_URL: `${ollama.url}/v1` } },
  )

  expectSuccess(step)
  expect(job.model.requests[0].body.model).toBe('local')
})
