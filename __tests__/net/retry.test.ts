import { expect, test } from '@jest/globals'
import { requestedDelay } from '../../src/net/retry.ts'

const NOW = Date.parse('2027-01-01T00:00:00Z')

test.each([
  [{ 'retry-after': '3' }, 3_000],
  [{ 'retry-after': '1', 'retry-after-ms': '250' }, 250],
  [{ 'retry-after': 'Fri, 01 Jan 2027 00:00:05 GMT' }, 5_000],
  [{ 'retry-after': 'Thu, 31 Dec 2026 00:00:00 GMT' }, 0],
  [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(NOW / 1000 + 9) }, 9_000],
  [{ 'x-ratelimit-remaining': '5', 'x-ratelimit-reset': String(NOW / 1000 + 9) }, undefined],
  [{ 'retry-after': '' }, undefined],
])('%j asks for a pause of %s ms', (headers, pause) => {
  expect(requestedDelay(headers, NOW)).toBe(pause)
})
