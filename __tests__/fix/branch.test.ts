import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { fixBranch } from '../../src/fix/branch.ts'
import { gitIn } from '../support/git.ts'
import { triggerOf } from '../support/trigger.ts'

function branchFor({
  name = 'codex',
  target = 'main',
  number,
  workflow = '.github/workflows/fix.yml',
  event = {},
  env,
} = {}) {
  return fixBranch(workflow, triggerOf(event, env), { name, target, number })
}

test('the name depends on the workflow, name, target, issue and dispatch inputs', () => {
  const runs = [
    {},
    { workflow: '.github/workflows/other.yml' },
    { name: 'lint' },
    { target: 'a/b' },
    { target: 'a-b' },
    { number: 1 },
    { event: { issue: { number: 2 } } },
    { event: { inputs: { task: 'a' } } },
    { event: { inputs: { task: 'b' } } },
  ]
  expect(new Set(runs.map(branchFor)).size).toBe(runs.length)
})

test('the name does not depend on the run, the order of inputs, or a run’s pull requests', () => {
  expect(branchFor({ env: { GITHUB_RUN_ID: '9', GITHUB_SHA: 'abc' }, event: { inputs: null } })).toBe(branchFor())
  expect(branchFor({ event: { workflow_run: { pull_requests: [{ number: 3 }] } } })).toBe(branchFor())
  expect(branchFor({ event: { inputs: { a: 1, b: 2 } } })).toBe(branchFor({ event: { inputs: { b: 2, a: 1 } } }))
})

test('any name and target give a short name that git takes', async () => {
  const text = fc.string({ unit: fc.constantFrom('.', '/', '-', ' ', '@{', 'é', '.lock', 'a'.repeat(30)) })
  await fc.assert(
    fc.property(text, text, (name, target) => {
      const branch = branchFor({ name, target })
      expect(gitIn('/')('check-ref-format', '--branch', branch)).toBe(branch)
      expect(branch.length).toBeLessThan(80)
    }),
    { numRuns: 50 },
  )
})
