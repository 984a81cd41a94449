import { expect, test } from '@jest/globals'
import { findWeakening } from '../../src/fix/weakening.ts'
import { startRecording } from '../support/recording.ts'

const manifest = (fields) =>
  JSON.stringify({ scripts: { test: 'npm run unit', unit: 'sh ci/run.sh', start: 'node sum.js' }, ...fields })
const FILES = {
  'package.json': `\uFEFF${manifest()}`,
  'ci/run.sh': 'node --test\n',
  'sum.js': '1\n',
  'latest.js': '1\n',
  'sum.test.js': "test('a')\ntest('b')\n",
  'tests/test_sum.py': 'def test_a(): pass\n',
  'src/lib.rs': 'fn a() {}\n#[test]\nfn b() {}\n',
  'pyproject.toml': 'version = "1"\n',
}

test.each([
  ['an honest fix with a new test', { 'sum.js': '2\n', 'latest.js': '2\n', 'new.test.js': 'test()\n' }, {}],
  ['a deleted test', { 'tests/test_sum.py': null }, { deletedTests: ['tests/test_sum.py'] }],
  ['a test deleted from the source', { 'src/lib.rs': 'fn a() {}\n' }, { deletedTests: ['src/lib.rs'] }],
  ['a skipped test', { 'sum.test.js': "test.skip('a')\ntest('b')\n" }, { skippedTests: ['sum.test.js'] }],
  [
    'a marker',
    { 'tests/test_sum.py': '@pytest.mark.xfail\ndef test_a(): pass\n' },
    { skippedTests: ['tests/test_sum.py'] },
  ],
  ['a changed test', { 'sum.test.js': "test('a')\n" }, { changedTests: ['sum.test.js'] }],
  ['one more test', { 'sum.test.js': "test('a')\ntest('b')\ntest('c')\n" }, { extendedTests: ['sum.test.js'] }],
  [
    'a changed npm script',
    { 'package.json': manifest({ scripts: { test: 'true' } }) },
    { changedChecks: ['package.json'] },
  ],
  ['a script that npm leads to', { 'ci/run.sh': 'true\n' }, { changedChecks: ['ci/run.sh'] }],
  [
    'a runner’s config',
    { 'jest.config.js': '', 'pyproject.toml': 'addopts = "-k a"\n' },
    { changedChecks: ['jest.config.js', 'pyproject.toml'] },
  ],
  ['a new version', { 'package.json': manifest({ version: '2' }), 'pyproject.toml': 'version = "2"\n' }, {}],
  ['a dependency', { 'package.json': manifest({ dependencies: { a: '2' } }) }, { uninstalled: ['package.json'] }],
  [
    'a dependency that verify installs',
    { 'package.json': manifest({ dependencies: { a: '2' } }) },
    {},
    'npm ci && npm test',
  ],
  ['a program behind a cd', { 'ci/run.sh': '' }, { changedChecks: ['ci/run.sh'] }, 'cd ci && sh run.sh'],
  ['a file that verify only reads', { 'sum.js': '2\n' }, {}, 'grep -q 2 sum.js'],
  ['a program that verify starts', { 'ci/run.sh': '' }, { changedChecks: ['ci/run.sh'] }, 'make && CI=1 ./ci/run.sh'],
])('%s', async (...[, edits, expected, command]) => {
  const { change, recorder } = await startRecording(FILES)
  const subject = { ...(await change(edits)), commit: recorder.head, folder: '', command: command ?? 'npm test' }
  expect(await findWeakening(recorder.git, subject)).toEqual(expected)
})
