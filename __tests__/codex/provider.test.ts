import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parse } from 'smol-toml'
import { gatewaySettings, knownSettings } from '../../src/codex/provider.ts'
import { readProviderSettings } from '../../src/inputs/provider.ts'

const providerIn = (args) => parse(args.at(-1)).model_providers['codex-exec-action']

function read(key, value, endpoint = 'https://llm.example/v1/responses') {
  const errors = []
  const flag = { name: `-c model_providers.${key}`, value, words: [`--config=model_providers.${key}=${value}`] }
  const settings = readProviderSettings({ reject: (_, problem) => errors.push(problem) }, [flag], endpoint)
  return { settings, errors }
}

test.each([
  ['api.openai.com', true],
  ['eu.api.openai.com', true],
  ['api.openai.com.example', false],
  ['acme.openai.azure.com', false],
])('%s gets a socket: %s', (host, hasSocket) => {
  expect(knownSettings(`https://${host}/v1/responses`).supports_websockets ?? false).toBe(hasSocket)
})

test('Azure gets native compaction from a Codex that knows the setting', () => {
  const settings = knownSettings('https://acme.openai.azure.com/openai/v1/responses')
  const capabilities = (version) => providerIn(gatewaySettings('http://g', version, settings)).capabilities

  expect([capabilities('0.177.4'), capabilities('0.159.0')]).toEqual([{ remote_compaction: 'v2' }, undefined])
})

test('a header that is added leaves OpenAI’s in place', () => {
  const { settings } = read('codex-exec-action.env_http_headers.X-Team', 'TEAM', 'https://api.openai.com/v1/responses')

  expect(settings.env_http_headers).toMatchObject({ 'X-Team': 'TEAM', 'OpenAI-Project': 'OPENAI_PROJECT' })
})

test.each([
  ['codex-action-responses-proxy.base_url', 'http://elsewhere', 'off the gateway'],
  ['codex-exec-action', '{env_key="OTHER"}', 'off the gateway'],
  ['codex-exec-action', '5', 'not a table'],
  ['codex-exec-action.stream_idle_timeout_ms', 'soon', 'takes number'],
])('model_providers.%s=%s is refused', (key, value, words) => {
  expect(read(key, value)).toEqual({ settings: {}, errors: [expect.stringContaining(words)] })
})

test('any header reaches Codex as it was given, and changes nothing else', async () => {
  const text = fc.string({ minLength: 1, unit: fc.constantFrom(...'a."\'\\\n={},# é🦆') })
  await fc.assert(
    fc.property(text, text, (name, value) => {
      const { settings } = read('codex-exec-action.http_headers', `{${JSON.stringify(name)}=${JSON.stringify(value)}}`)

      expect(providerIn(gatewaySettings('http://g', '0.177.4', settings))).toMatchObject({
        base_url: 'http://g',
        http_headers: { [name]: value },
      })
    }),
  )
})
