// Takes each guard out of a copy of dist/ in turn, and checks that the test which holds its promise then fails.
import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE, ROOT } from '../__tests__/support/codex.ts'
import { GUARDS } from './guard-list.ts'

const copy = join(CACHE, 'unguarded')
const resultFile = join(CACHE, 'unguarded.json')

function buildWithout({ code, without }) {
  rmSync(copy, { recursive: true, force: true })
  cpSync(join(ROOT, 'dist'), copy, { recursive: true })
  const chunks = readdirSync(copy)
    .filter((name) => name.endsWith('.js'))
    .map((name) => join(copy, name))
  const holding = chunks.filter((chunk) => readFileSync(chunk, 'utf8').search(code) >= 0)
  for (const chunk of holding) writeFileSync(chunk, readFileSync(chunk, 'utf8').replace(code, without))
  return holding.length > 0
}

function runTest(file, title, dist) {
  const pattern = RegExp.escape(title)
  const args = [
    'scripts/test.ts',
    `__tests__/e2e/${file}.test.ts`,
    '--testNamePattern',
    pattern,
    '--json',
    '--outputFile',
    resultFile,
  ]
  rmSync(resultFile, { force: true })
  spawnSync(process.execPath, args, { cwd: ROOT, env: { ...process.env, DIST: dist }, stdio: 'ignore' })
  const { numFailedTests, numPassedTests } = JSON.parse(readFileSync(resultFile, 'utf8'))
  return numFailedTests > 0 ? 'failed' : numPassedTests > 0 ? 'passed' : 'did not run'
}

const page = readFileSync(join(ROOT, 'docs/security.md'), 'utf8')
const chosen = GUARDS.filter(({ guard }) => guard.includes(process.argv[2] ?? ''))
const controls = new Map()

function problemWith({ file, test, ...guard }) {
  if (!page.includes(test)) return 'docs/security.md does not name its test'
  // A test that fails anyway would prove nothing.
  if (!controls.has(test)) controls.set(test, runTest(file, test, join(ROOT, 'dist')))
  if (controls.get(test) !== 'passed') return `with the guard in, its test ${controls.get(test)}`
  if (!buildWithout(guard)) return 'its code is not in dist/'
  const result = runTest(file, test, copy)
  return result === 'failed' ? undefined : `without it, its test ${result}`
}

let unproven = 0
for (const entry of chosen) {
  const problem = problemWith(entry)
  console.log(`${problem ? '✗' : '✓'} promise ${entry.promise}: ${entry.guard}${problem ? `: ${problem}` : ''}`)
  if (problem) unproven++
}
rmSync(copy, { recursive: true, force: true })
console.log(`guards: ${chosen.length - unproven} passed, ${unproven} failed`)
process.exitCode = unproven > 0 ? 1 : 0
