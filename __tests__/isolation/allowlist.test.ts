import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import {
  entryFor,
  formatAllowedHost,
  isAllowed,
  isInternalAddress,
  parseAllowedHost,
} from '../../src/isolation/network/allowlist.ts'

const allows = (entry, host, port) => isAllowed([parseAllowedHost(entry)], { host, port })

test.each([
  ['example.com', 'example.com', 443, true],
  ['Example.COM.', 'example.com', 80, true],
  ['example.com', 'example.com', 22, false],
  ['example.com', 'a.example.com', 443, false],
  ['*.example.com', 'a.b.example.com', 443, true],
  ['*.example.com', 'example.com', 443, false],
  ['*.example.com', 'badexample.com', 443, false],
  ['example.com:8443', 'example.com', 443, false],
  ['bücher.example', 'xn--bcher-kva.example', 443, true],
  ['127.0.0.1:5432', 'localhost', 5432, true],
  ['[::1]:5432', 'localhost', 6379, false],
  ['postgres:5432', 'postgres', 5432, true],
])('%s allows %s on port %d: %s', (entry, host, port, expected) => {
  expect(allows(entry, host, port)).toBe(expected)
})

test.each([
  ...[
    '*',
    '*.',
    'a.*.com',
    '- example.com',
    '"example.com"',
    'example.com # npm',
    'example.com/simple',
    'a@example.com',
  ],
  ...[
    'example.com:0',
    'example.com:70000',
    'example.com:',
    'localhost',
    'localhost:80',
    '5432',
    'yes',
    '10.0.0.0/8',
    '*.1.2.3.4',
  ],
])('%s is refused', (entry) => {
  expect(() => parseAllowedHost(entry)).toThrow()
})

test('any entry that is taken reads back the same, and the suggested entry allows what was refused', async () => {
  const pieces = ['a', 'B', '1', '.', '.com', '*.', ':', ':8080', '-', '[', ']', '::1', 'é', '/', ' ']
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }), (entry) => {
      let parsed
      try {
        parsed = parseAllowedHost(entry)
      } catch {
        return
      }
      expect(parseAllowedHost(formatAllowedHost(parsed))).toEqual(parsed)
    }),
    { numRuns: 3_000 },
  )
  await fc.assert(
    fc.property(fc.domain(), fc.integer({ min: 1, max: 65_535 }), (host, port) =>
      allows(entryFor({ host, port }), host, port),
    ),
  )
})

test.each([
  ...['127.0.0.53', '0.0.0.0', '169.254.169.254', '::1', '::', '::ffff:127.0.0.1', 'fe80::1', 'fd00:ec2::254'].map(
    (address) => [address, true],
  ),
  ...['10.1.2.3', '172.18.0.2', '2001:db8::1'].map((address) => [address, false]),
])('%s is internal: %s', (address, expected) => {
  expect(isInternalAddress(address)).toBe(expected)
})
