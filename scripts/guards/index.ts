// Mutation tests for the security promises: takes each guard out of the source in turn, and expects its test to fail.
// `npm run guards -- WORDS` checks only the guards whose name has those words.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE, prepareCodex, ROOT } from '../../__tests__/support/codex.ts'
import { build } from '../build.ts'
import { GUARDS } from './list.ts'
import { judgeMutant, mutate } from './mutant.ts'

const FOLDER = join(CACHE, 'mutants')
const SMOKE_TEST = { file: 'smoke', title: 'the build runs a command' }
const WORKERS = 2

/** Runs end-to-end tests on one build, and gives Jest's results for each. */
async function runTests(tests, dist, resultFile) {
  const files = new Set(tests.map(({ file }) => `__tests__/${file.includes('/') ? '' : 'e2e/'}${file}.test.ts`))
  const pattern = tests.map(({ title }) => RegExp.escape(title)).join('|')
  const options = ['--runInBand', '--testPathIgnorePatterns=/node_modules/', '-t', pattern]
  const args = ['scripts/test.ts', ...files, ...options, '--json', '--outputFile', resultFile]
  await once(spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, DIST: dist }, stdio: 'ignore' }), 'exit')
  const results = JSON.parse(readFileSync(resultFile, 'utf8')).testResults.flatMap((file) => file.assertionResults)
  return tests.map(({ title }) =>
    results.filter(({ fullName, status }) => fullName.includes(title) && status !== 'pending'),
  )
}

async function problemWith({ test, mutation }, control, index) {
  // A test that fails anyway would prove nothing.
  if (control.length === 0 || control.some(({ status }) => status !== 'passed'))
    return 'its test does not pass as it is'
  const path = join(ROOT, 'src', mutation.file)
  const dist = join(FOLDER, String(index))
  try {
    const mutated = mutate(readFileSync(path, 'utf8'), mutation)
    await build(dist, [{ name: 'mutation', load: (id) => (id === path ? mutated : null) }])
  } catch (error) {
    return error.message
  }
  const [smoke, guarded] = await runTests([SMOKE_TEST, test], dist, `${dist}.json`)
  rmSync(dist, { recursive: true })
  return judgeMutant(smoke, guarded)
}

const chosen = GUARDS.filter(({ name }) => name.includes(process.argv[2] ?? ''))
if (chosen.length === 0) throw new Error('No guard has such a name.')
prepareCodex()
rmSync(FOLDER, { recursive: true, force: true })
mkdirSync(FOLDER)
const tests = chosen.map(({ test }) => test)
const controls = await runTests(tests, join(ROOT, 'dist'), join(FOLDER, 'control.json'))

let unproven = 0
const queue = chosen.entries()
async function work() {
  for (const [index, guard] of queue) {
    const problem = await problemWith(guard, controls[index], index)
    console.log(`${problem ? '✗' : '✓'} promise ${guard.promise}: ${guard.name}${problem ? `: ${problem}` : ''}`)
    if (problem) unproven++
  }
}
await Promise.all(Array.from({ length: WORKERS }, work))
rmSync(FOLDER, { recursive: true })
console.log(`guards: ${chosen.length - unproven} passed, ${unproven} failed`)
process.exitCode = unproven > 0 ? 1 : 0
