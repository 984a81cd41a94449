import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { normaliseProxyVariables, proxyFor } from '../../src/net/proxy.ts'
import { networkRemedy } from '../../src/net/remedy.ts'

const isDirect = (url, no_proxy) => !proxyFor(new URL(url), { https_proxy: 'proxy:1', http_proxy: 'proxy:2', no_proxy })

test.each([
  ['https://api.corp.example', 'corp.example', true],
  ['https://corp.example', '.corp.example', true],
  ['https://API.corp.example.', 'other, *.Corp.Example.', true],
  ['https://api.corp.example', 'corp.example:443', true],
  ['http://api.corp.example', 'corp.example:443', false],
  ['https://api.corp.example:8443', 'corp.example', true],
  ['https://megacorp.example', 'corp.example', false],
  ['https://any.example', 'other,*', true],
  ['https://any.example', ' , . ,*.', false],
  ['https://192.0.2.7', '192.0.2.0/24', true],
  ['https://192.0.2.7', '192.0.2.8/29,192.0.2.0/33,192.0.2.0/,::/0', false],
  ['https://[2001:db8::1]', '2001:DB8:0::1', true],
  ['https://[2001:db8::1]:8443', '[2001:db8::1]:8443', true],
  ['http://127.0.0.2:8080', '', true],
])('%s with no_proxy "%s" is direct: %s', (url, list, expected) => {
  expect(isDirect(url, list)).toBe(expected)
})

test('respelling a list changes no decision', () => {
  const pieces = ['corp', 'example', 'API', '.', '*.', '*', ',', ' ', ':443', '/8', '192.0.2.7']
  const urls = fc.constantFrom('https://api.corp.example', 'http://example', 'https://192.0.2.7')

  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 }), urls, (no_proxy, url) => {
      const env = { no_proxy }
      normaliseProxyVariables(env)
      return isDirect(url, env.no_proxy) === isDirect(url, no_proxy)
    }),
  )
})

test.each(['socks5://proxy:1080', 'http://me:hunter2%@proxy', 'http://me:hunter2#@proxy:x'])(
  'the proxy %s is refused, and not quoted',
  (HTTPS_PROXY) => {
    expect(() => normaliseProxyVariables({ HTTPS_PROXY })).toThrow(/^HTTPS_PROXY is not the URL(?!.*hunter2)/)
  },
)

test.each([
  ['Received HTTP code 403 from proxy after CONNECT', /proxy refused/],
  ['CONNECT tunnel failed, response 407', /wants a login/],
  ['SSL certificate problem: unable to get local issuer certificate', /NODE_EXTRA_CA_CERTS/],
  ['server certificate verification failed. CAfile: none', /NODE_EXTRA_CA_CERTS/],
  ['CONNECT tunnel failed, response 503', /^none$/],
  ['The requested URL returned error: 403', /^none$/],
])('git’s "%s" gets its remedy', (message, remedy) => {
  expect(networkRemedy(message) ?? 'none').toMatch(remedy)
})
