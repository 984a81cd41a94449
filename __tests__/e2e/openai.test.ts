import { expect, test } from '@jest/globals'
import { CODEX_VERSION, codexIsAtLeast } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { reset } from '../support/faults.ts'
import { API_KEY, Job } from '../support/job.ts'
import { reject, run, say, search, sendItems, USAGE } from '../support/model.ts'
import { asOpenAi, compaction, FOUND, overflowing } from '../support/openai.ts'

const transports = ({ model }) => model.requests.map(({ transport }) => transport)
const testSearch = codexIsAtLeast('0.159.0') ? test : test.skip

test('one socket through the proxy carries only what is new, with the key and the account’s headers', async () => {
  const job = await Job.start()
  const { proxy, step } = await asOpenAi(job)
  Object.assign(job.env, { OPENAI_ORGANIZATION: 'org-acme', OPENAI_PROJECT: 'proj_widgets' })
  job.model.will(run('echo one'), run('echo two'), say('Done.'))

  const result = await step()

  expectSuccess(result)
  expect(proxy.tunnels).toEqual(['api.openai.com:443'])
  expect(job.model.handshakes).toMatchObject([
    {
      url: '/v1/responses',
      headers: {
        authorization: `Bearer ${API_KEY}`,
        'openai-organization': 'org-acme',
        'openai-project': 'proj_widgets',
      },
    },
  ])
  // Plain Codex 0.159.0 sends this stand-in the whole history too.
  if (CODEX_VERSION !== '0.159.0') expect(JSON.parse(job.model.requests[2].sent).input).toHaveLength(1)
  expect(job.model.toolOutputs).toEqual(['one\n', 'two\n'])
  expect(result.outputs).toMatchObject({ 'input-tokens': '300', 'cached-input-tokens': '120', 'output-tokens': '60' })
})

test('compaction is native, and is counted', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  job.model.will(overflowing(run('true')), compaction, say('Done.'))

  const result = await step()

  expectSuccess(result)
  expect(job.model.requests[2].body.input).toContainEqual(expect.objectContaining({ encrypted_content: 'sealed' }))
  expect(result.outputs).toMatchObject({ 'final-message': 'Done.', 'input-tokens': '300' })
})

testSearch('the model can search, unless Codex’s own setting says not', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  fastClock(job)
  job.model.will(search('ducks'), reject(503, { message: 'Busy' }), FOUND, say('Done.'), search('geese'), say('Done.'))

  const result = await step()
  expectSuccess(result)
  expect(job.model.requests[2]).toMatchObject({
    url: '/v1/alpha/search',
    headers: { authorization: `Bearer ${API_KEY}` },
    body: { settings: { external_web_access: false } },
  })
  expect(job.model.toolOutputs[0]).toContain('Ducks swim.')
  expect(result.log).toContain('Web search: ducks')

  expectSuccess(await step({ 'codex-args': '-c web_search=disabled' }))
  expect(job.model.requests.slice(4).map(({ url }) => url)).toEqual(Array(2).fill('/v1/responses'))
})

testSearch('a search that is refused does not end the run, and its error is redacted', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  job.model.will(search('ducks'), reject(403, { message: `No search for ${API_KEY}` }), say('Done.'))

  expectSuccess(await step())
  expect(job.model.toolOutputs[0]).toContain('No search for ***')
})

testSearch('no search starts once the budget is reached', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  // The call comes only with the usage, or Codex could make it first.
  job.model.will([
    { ...search('ducks'), source: `await tools.exec_command({ cmd: 'sleep 0.3' })\n${search('').source}` },
  ])

  expectFailure(await step({ 'max-tokens': 120 }), 'budget')
  expect(job.model.requests).toHaveLength(1)
})

test('a socket that can’t be opened falls back to HTTP', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  job.model.refuseSocket = () => 403
  job.model.will(run('true'), say('Done.'))

  expectSuccess(await step())
  expect(job.model.handshakes).toHaveLength(1)
  expect(transports(job)).toEqual(['http', 'http'])
})

test('a host that can’t be reached gets four tries, the socket’s among them', async () => {
  const job = await Job.start()
  const { proxy, step } = await asOpenAi(job)
  fastClock(job)

  expectFailure(await step({ 'responses-api-endpoint': 'https://eu.api.openai.com/v1/responses' }), 'unreachable')
  expect(proxy.tunnels).toEqual(Array(4).fill('eu.api.openai.com:443'))
})

test('a socket is opened again after a short outage, and given up for HTTP if it keeps breaking', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  fastClock(job)
  job.model.refuseSocket = () => [2, 3].includes(job.model.handshakes.length) && 503
  job.model.will(run('true'), reset, run('true'), reset, reset, reset, say('Done.'))

  expectSuccess(await step())
  expect(transports(job)).toEqual([...Array(6).fill('socket'), 'http'])
})

test('a key that is refused on the socket ends the run at once, and is redacted', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  job.model.otherwise = reject(401, { message: `Incorrect API key: ${API_KEY}` })

  const result = await step()

  expectFailure(result, 'unauthorized', 'Incorrect API key: ***', 'request id req_socket')
  expect(transports(job)).toEqual(['socket'])
})

test('after mode: setup, codex has the socket too', async () => {
  const job = await Job.start()
  const { step } = await asOpenAi(job)
  job.model.will(say('Done.'))
  const later = 'PATH="$(cat $GITHUB_PATH):$PATH" codex exec -o out.md Go. < /dev/null'
  const wrap = (argv) => ['bash', '-c', `"$@" && ${later}; exit $?`, 'job', ...argv]

  expectSuccess(await step({ mode: 'setup', prompt: undefined }, { wrap }))
  expect(job.read('out.md')).toBe('Done.')
  expect(transports(job)).toEqual(['socket'])
})

test('another endpoint gets no socket, search or account header, but does get the provider’s own', async () => {
  const job = await Job.start()
  job.env.OPENAI_ORGANIZATION = 'org-acme'
  job.model.will(say('Done.'))
  const settings = '{http_headers={X-Team="ducks"},query_params={api-version="1"}}'

  expectSuccess(await job.step({ prompt: 'Go.', 'codex-args': `-c 'model_providers.codex-exec-action=${settings}'` }))
  expect(job.model.handshakes).toEqual([])
  expect(job.model.requests).toMatchObject([{ url: '/v1/responses?api-version=1', headers: { 'x-team': 'ducks' } }])
  expect(job.model.requests[0].headers).not.toHaveProperty('openai-organization')
  expect(job.model.everything).not.toContain('web__run')
})

test('a budget can’t be kept with an endpoint that reports no usage', async () => {
  const job = await Job.start()
  job.model.will((_, response) => sendItems(response, [run('true')], null), say('Done.'))

  expectFailure(await job.step({ prompt: 'Go.', 'max-tokens': USAGE.total_tokens * 10 }), 'budget', 'without its usage')
  expect(job.model.requests).toHaveLength(1)
})
