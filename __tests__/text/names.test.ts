import { expect, test } from '@jest/globals'
import { nameMatcher } from '../../src/text/names.ts'

test.each([
  ['bug', ['bug', 'Bug'], ['kind/bug', 'bug/ui', 'bugs']],
  ['area/*', ['area/ui', 'area/ui/forms'], ['area', 'subarea/ui']],
  ['*', ['bug', 'area/ui', '.net', '🐛 bug'], []],
  ['C++', ['c++'], ['C', 'CC']],
  ['help (easy)*', ['help (easy)', 'help (easy) now'], ['help easy']],
  ['a|b', ['a|b'], ['a', 'b']],
  ['!urgent', ['!urgent'], ['bug']],
  ['v[0-9]*', ['v1.0.0'], ['vscode-v1.0.0']],
  ['@acme/ui@*', ['@acme/ui@1.0.0'], ['@acme/ui-kit@1.0.0']],
])('%s matches %j, and not %j', (glob, matched, others) => {
  expect([...matched, ...others].filter(nameMatcher([glob]))).toEqual(matched)
})

test('no glob matches nothing', () => {
  expect(nameMatcher([])('bug')).toBe(false)
})
