import { setImmediate } from 'node:timers/promises'
import { afterEach } from '@jest/globals'
import * as fc from 'fast-check'
import { cleanUp } from './cleanup.ts'

fc.configureGlobal({ seed: Number(process.env.SEED ?? 2027), numRuns: 300 })
afterEach(cleanUp)
// Each test gets a turn of the event loop to itself, and with it the whole of each `TimeLimit`.
afterEach(() => setImmediate())
