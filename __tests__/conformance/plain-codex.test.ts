import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { CACHE, prepareCodex } from '../support/codex.ts'
import { expectSuccess } from '../support/expect.ts'
import { Job } from '../support/job.ts'
import { applyPatch, run, say, search } from '../support/model.ts'
import { asOpenAi, CODEX, compaction, FOUND, jailFlagsOf, overflowing, plainCodex } from '../support/openai.ts'

// The same script runs through the action and through plain Codex, and the API must see the same.
// Each difference that is passed over here is listed in docs/gateway.md.

const DIFFERING_HEADERS = [
  // The gateway makes its own connection, and asks for replies that it can read.
  'connection',
  'content-length',
  'sec-websocket-key',
  'accept-encoding',
  // Codex leaves this out for a provider on loopback. The turn's metadata has the same id.
  'x-codex-installation-id',
]

/** What no two runs share, even of plain Codex. */
const BY_CHANCE = [
  [/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, 'UUID'],
  [/\b(call|response)-\d+/g, '$1'],
  [/(Wall time:?|Chunk ID:) [\w.]+/g, '$1'],
  [/\/tmp\/arg0\/codex-arg0\w+/g, '/tmp/arg0'],
]
const TIMES = /(_ms|-ms|_time|_at|_seconds)$/

function normalise(value, key = '') {
  if (TIMES.test(key)) return 'TIME'
  if (key === 'x-codex-turn-metadata') return normalise(JSON.parse(value))
  if (typeof value === 'string') return BY_CHANCE.reduce((text, pair) => text.replace(...pair), value)
  if (Array.isArray(value)) return value.map((item) => normalise(item))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, normalise(inner, name)]))
}

/** Takes all that the model has been sent. */
function takeTraffic(model) {
  const describe = ({ url, transport, headers, sent }) => ({
    url,
    transport,
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !DIFFERING_HEADERS.includes(name))),
    body: sent && JSON.parse(sent),
  })
  const { handshakes, warmUps, requests } = model
  return normalise([handshakes, warmUps, requests].map((calls) => calls.splice(0).map(describe)))
}

function listedModels() {
  prepareCodex()
  const options = { env: { CODEX_HOME: CACHE }, maxBuffer: 2 ** 26, stdio: ['ignore', 'pipe', 'ignore'] }
  const { models } = JSON.parse(execFileSync(CODEX, ['debug', 'models', '--bundled'], options))
  return models.filter(({ visibility }) => visibility === 'list').map(({ slug }) => slug)
}

const MODELS = listedModels()

test.each([...MODELS.map((model) => [model, 'socket']), [MODELS[0], 'http']])(
  '%s over %s sends the API what plain Codex does',
  async (name, transport) => {
    const job = await Job.start()
    const { model } = job
    // Plain Codex also asks for a newer list of models. Refused, it keeps the one that it came with.
    const elsewhere = []
    const { proxy, step } = await asOpenAi(job, {
      'chatgpt.com': ({ address }, response) => {
        elsewhere.push(address.pathname)
        response.writeHead(404).end()
      },
    })
    Object.assign(job.env, { OPENAI_ORGANIZATION: 'org-q8Zr2LmX0vB7nK4tYw9Hc3Ds', OPENAI_PROJECT: 'proj_widgets' })
    if (transport === 'http') model.refuseSocket = () => 426

    async function record(start) {
      for (const path of [join(job.home, '.codex'), join(job.workspace, 'new.txt')])
        rmSync(path, { recursive: true, force: true })
      const script = [
        [search('ducks'), run('echo hello')],
        applyPatch('*** Add File: new.txt\n+New.'),
        overflowing(run('cat new.txt')),
        compaction,
        say('Done.'),
      ]
      model.otherwise = (request, response) => {
        const next = request.url.endsWith('/search') ? FOUND : script.shift()
        return typeof next === 'function' ? next(request, response) : next
      }
      await start()
      expect(script).toEqual([])
      expect(model.requests[0].transport).toBe(transport)
      return takeTraffic(model)
    }

    let jailFlags
    const ours = await record(async () => {
      const result = await step({ model: name }, { env: { RUNNER_DEBUG: '1' } })
      expectSuccess(result)
      jailFlags = jailFlagsOf(result)
    })
    const plain = await record(() => plainCodex(job, ['--model', name], jailFlags))

    expect(ours).toEqual(plain)
    expect(elsewhere.filter((path) => path !== '/backend-api/codex/models')).toEqual([])
    expect(proxy.tunnels.filter((host) => !['api.openai.com:443', 'chatgpt.com:443'].includes(host))).toEqual([])
  },
)
