import { expect } from '@jest/globals'

/** Green, with no annotation. The log is in the message, since it says why not. */
export function expectSuccess(step, conclusion = 'success') {
  if (step.exitCode !== 0) throw new Error(`The step failed:\n${step.log.slice(-4000)}`)
  expect(step.errors).toEqual([])
  expect(step.outputs.conclusion).toBe(conclusion)
}

/** Red, with that conclusion, and one annotation that says all of `words`. */
export function expectFailure(step, conclusion, ...words) {
  if (step.outputs.conclusion !== conclusion)
    throw new Error(`Expected ${conclusion}, and got ${step.outputs.conclusion}:\n${step.log.slice(-4000)}`)
  expect(step.exitCode).toBe(1)
  expect(step.errors).toHaveLength(1)
  for (const word of words) expect(step.errors[0]).toMatch(word)
}
