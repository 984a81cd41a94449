import { setImmediate } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { TimeLimit } from '../../src/text/time-limit.ts'

const endless = () => /^(a+)+$/.test(`${'a'.repeat(60)}!`)

test('endless work is stopped, and uses up its own limit until the next turn', async () => {
  const limit = new TimeLimit()
  expect(limit.run(endless, 50)).toBeUndefined()
  expect(limit.run(() => 1, 40, { isBrief: true })).toBeUndefined()
  expect(limit.run(() => 2, 10_000)).toEqual({ value: 2 })
  expect(new TimeLimit().run(() => 3, 40, { isBrief: true })).toEqual({ value: 3 })
  await setImmediate()
  expect(limit.run(() => 4, 40, { isBrief: true })).toEqual({ value: 4 })
})

test('an error of the work’s own is passed on', () => {
  expect(() => new TimeLimit().run(() => JSON.parse('{'), 10_000)).toThrow('JSON')
})
