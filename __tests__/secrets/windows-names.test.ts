import { expect, test } from '@jest/globals'
import { childEnvironment } from '../../src/secrets/environment.ts'
import { secrets } from '../../src/secrets/redactor.ts'

test('only on Windows, the names that the action reads are in capitals', () => {
  const given = { Path: 'C:\\Tools', Git_Dir: 'C:\\other', myFlag: '1' }

  expect(childEnvironment(given, [], secrets, 'win32').env).toEqual({
    PATH: 'C:\\Tools',
    GIT_DIR: 'C:\\other',
    myFlag: '1',
  })
  expect(childEnvironment(given, [], secrets, 'linux').env).toEqual(given)
})
