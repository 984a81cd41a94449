import type { InputName } from './names.ts'
import type { InputReader } from './reader.ts'

/** GitHub ends a job after five days. */
const MAX_MINUTES = 7_200

export function readMinutes(reader: InputReader, name: InputName): number | undefined {
  const text = reader.matching(name, /^(?=.*[1-9])\d*\.?\d+$/, 'a number above 0')
  if (Number(text) > MAX_MINUTES) reader.reject(name, `can be ${MAX_MINUTES} at most, the longest that a job can run.`)
  return text ? Number(text) : undefined
}
