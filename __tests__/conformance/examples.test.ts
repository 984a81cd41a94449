import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../support/codex.ts'

const namesIn = (folder) => readdirSync(join(ROOT, folder)).map((name) => name.split('.')[0])

test('every example has tests', () => {
  expect(namesIn('__tests__/conformance/examples').sort()).toEqual(namesIn('examples').sort())
})
