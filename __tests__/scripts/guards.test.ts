import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { GUARDS } from '../../scripts/guards/list.ts'
import { judgeMutant, mutate } from '../../scripts/guards/mutant.ts'
import { ROOT } from '../support/codex.ts'

test('a mutation changes exactly one place, and takes its replacement as it is', () => {
  const mutation = { file: 'a.ts', code: 'check()', replacement: '$&' }

  expect(mutate('if (check()) go()', mutation)).toBe('if ($&) go()')
  expect(() => mutate('go()', mutation)).toThrow('0 times')
  expect(() => mutate('check(); check()', mutation)).toThrow('2 times')
})

test.each(GUARDS)('the code of “$name” is in the source', ({ mutation }) => {
  const source = readFileSync(join(ROOT, 'src', mutation.file), 'utf8')

  expect(mutate(source, mutation)).not.toBe(source)
})

const passed = { status: 'passed' }
const failed = (message) => ({ status: 'failed', failureMessages: [message] })

test.each([
  ['runs, and fails the guard’s test', [passed], [passed, failed('Expected no secret')], undefined],
  ['does not run', [failed('SyntaxError')], [failed('SyntaxError')], 'without it, the build does not run'],
  ['was not tried', [], [failed('Expected no secret')], 'without it, the build does not run'],
  ['passes the guard’s test', [passed], [passed], 'without it, its test still passes'],
  ['crashes in the guard’s test', [passed], [failed('Unexpected error: x')], 'without it, the action only crashes'],
])('a mutant that %s', (_, smoke, guarded, problem) => {
  expect(judgeMutant(smoke, guarded)).toBe(problem)
})
