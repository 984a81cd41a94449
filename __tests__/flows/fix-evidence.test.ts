// What a fix's description claims, and whether that is true.

import { execFileSync, spawnSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { temporaryFolder } from '../support/cleanup.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { changesOn, fixAndOpen, generateFix, NPM_TOKEN, openPr } from '../support/fix.ts'
import { gitIn } from '../support/git.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'

const files = { 'sum.txt': '1\n', 'check.sh': 'echo "the sum is $(cat sum.txt)"; grep -qx 3 sum.txt\n' }
const verify = 'sh check.sh'
const FIX = 'echo 3 > sum.txt'
const descriptionOf = (job) => job.github.pulls[0].body

test('only-if-failing calls no model when verify passes, and open-pr says so', async () => {
  const job = await Job.start({ files: { ...files, 'sum.txt': '3\n' } })
  job.github.issues.push({ number: 7 })
  expectSuccess(await generateFix(job, [], { verify, 'only-if-failing': true }), 'skipped')
  expect(job.model.requests).toEqual([])

  expectSuccess(await openPr(job, { comment: true, number: 7 }))
  expect(job.github.comments).toMatchObject([{ body: expect.stringContaining('`sh check.sh` passes as things are') }])
})

test('a check that passed before too earns no ✅', async () => {
  const job = await Job.start({ files })
  await fixAndOpen(job, FIX, { verify: 'test -s sum.txt' })
  expect(descriptionOf(job)).toContain('It passed before the change too')
  expect(descriptionOf(job)).not.toContain('✅')
})

test('a deleted test and a changed script are named beside the result, with no ✅', async () => {
  const scripts = { test: 'node --test' }
  const job = await Job.start({
    files: { 'package.json': JSON.stringify({ scripts }), 'sum.test.js': 'process.exit(1)' },
  })
  await fixAndOpen(job, 'rm sum.test.js; sed -i "s/node --test/true/" package.json', { verify: 'npm test' })

  expect(descriptionOf(job)).toMatch(
    /⚠️ `npm test` failed before.*\n\n- It deletes tests: `sum.test.js`.\n- .*itself runs: `package.json`/,
  )
  expect(descriptionOf(job)).not.toContain('✅')
})

test('a fix that leans on a new ignored file fails, and Codex is told why and still has the file', async () => {
  const job = await Job.start({ files: { '.gitignore': 'lib/\n', 'src/main.sh': 'false\n' } })
  const turns = [
    'mkdir src/lib; echo true > src/lib/a.sh; echo ". src/lib/a.sh" > src/main.sh',
    'echo /lib/ > .gitignore',
  ]
  const { branch } = await fixAndOpen(job, turns, { verify: 'cat src/main.sh | bash' })

  expect(job.model.prompt(2)).toMatch(/git ignores them[\s\S]*ran without">\nsrc\/lib\n/)
  expect(changesOn(job, branch)).toEqual(['M\t.gitignore', 'A\tsrc/lib/a.sh', 'M\tsrc/main.sh'])
  expect(descriptionOf(job)).toContain('✅')
})

test('an edit to an installed package is named, with no ✅', async () => {
  const job = await Job.start({ files: { ...files, '.gitignore': 'node_modules/\n' } })
  job.write({ 'node_modules/dep/index.js': 'broken\n' })
  await fixAndOpen(job, `${FIX}; echo > node_modules/dep/index.js`, { verify })

  expect(descriptionOf(job)).toMatch(/⚠️.*\n\n- Codex also changed ignored files.*`node_modules`/)
  expect(descriptionOf(job)).not.toContain('✅')
})

test('the lock file and generated code that the fix causes are in the patch, and no by-product is', async () => {
  const dependency = { 'dep/package.json': '{"name":"dep","version":"1.0.0"}', 'dep/index.js': '' }
  const lock = { name: 'app', lockfileVersion: 3, requires: true, packages: { '': { name: 'app' } } }
  const project = { 'package.json': '{"name":"app"}', 'package-lock.json': `${JSON.stringify(lock, null, 2)}\n` }
  const job = await Job.start({
    files: { ...dependency, ...project, '.gitignore': 'node_modules/\n', 'built-at': '0\n', stamp: '0\n' },
  })
  const script = `date +%N | tee ran-at > stamp; npm install --offline --no-audit; node -e 'require("dep")'
    ls node_modules > names.js; date +%N | tee built-at > timing; echo passed > test.log`
  const command = `echo '{"name":"app","dependencies":{"dep":"file:dep"}}' > package.json; date +%N | tee ran-at > stamp`
  const { branch } = await fixAndOpen(job, command, { verify: script })

  expect(changesOn(job, branch)).toEqual(['A\tnames.js', 'M\tpackage-lock.json', 'M\tpackage.json'])
  expect(descriptionOf(job)).toMatch(/✅[\s\S]*because of the fix: `names.js`, `package-lock.json`/)
  expect(job.read('test.log')).toBe('passed\n')
})

test('a generated file that was missing is taken when Codex, told that it was left out, makes it again', async () => {
  const job = await Job.start({ files })
  const generate = 'cp sum.txt copy.txt'
  const { branch } = await fixAndOpen(job, [generate, generate], {
    verify: `test -e copy.txt || { ${generate}; false; }`,
  })

  expect(job.model.prompt(2)).toMatch(/ran without">\ncopy.txt/)
  expect(changesOn(job, branch)).toEqual(['A\tcopy.txt'])
})

test('what an earlier step filled in is not pushed, and Codex can’t edit that very line', async () => {
  const job = await Job.start({ files: { 'config.yml': 'api_key:\nport: 1\n' } })
  job.write({ 'config.yml': 'api_key: filled-in\nport: 1\n' })
  const turns = ["sed -i 's/api_key/key/; s/1/2/' config.yml", 'sed -i s/key/api_key/ config.yml']
  const { branch } = await fixAndOpen(job, turns, { verify: 'grep filled-in config.yml; grep 2 config.yml' })

  expect(job.model.prompt(2)).toContain('lines that an earlier step of the job has changed')
  expect(job.github.repository.read(branch, 'config.yml')).toBe('api_key:\nport: 2')
  expect(descriptionOf(job)).toMatch(/Only Codex’s lines.*`config.yml`/)
})

test('a key that an earlier step filled in leaves neither in a renamed file nor in the reply', async () => {
  const key = 'q8Zr4TkW2mXv9LpB7sNc'
  const job = await Job.start({ files: { 'config.yml': 'api_key:\n' } })
  job.write({ 'config.yml': `api_key: ${key}\n` })
  job.model.will(run('git mv config.yml settings.yml'), say(`Rename\n\nIt has ${key}, and I saw ${NPM_TOKEN}.`))

  expectFailure(await generateFix(job, [], { 'max-attempts': 1 }), 'policy', 'settings.yml (a secret of this run)')
  expect(Object.values(job.github.artifacts.open()).join()).not.toMatch(new RegExp(`${key}|${NPM_TOKEN}`))
})

test('when the first turn changes nothing and verify fails, Codex gets the output and another turn', async () => {
  const job = await Job.start({ files })
  expectSuccess(await generateFix(job, ['true', FIX], { verify }))
  expect(job.model.prompt(2)).toContain('the sum is 1')
})

test.each(['npn test', './missing.sh'])(
  'the command %s can’t be found, which stops the step before the model',
  async (verify) => {
    const job = await Job.start({ files })
    const step = await generateFix(job, [], { verify })

    expectFailure(step, 'verify', `${verify.split(' ')[0]} was not found`)
    expect(step.errors[0]).not.toMatch(/network/)
    expect(job.model.requests).toEqual([])
  },
)

test('Codex hears of a verify that hangs, with its last output', async () => {
  const job = await Job.start({ files })
  const inputs = { verify: `${verify} || sleep 600`, 'verify-timeout-minutes': 0.04 }
  expectSuccess(await generateFix(job, FIX, inputs))

  expect(job.model.prompt(0)).toMatch(/It hung, and was stopped after 0.04 minutes.*\nthe sum is 1/)
  expect(job.survivors).toEqual([])
})

const PATHS = ['tracked', 'src/tracked', 'new', 'src/new', 'small/a', 'small/b', 'a.env', 'vendor/a', 'vendor/b']
const edit = (paths, word) =>
  fc
    .tuple(fc.constantFrom(...paths), fc.constantFrom('write', 'write', 'append', 'delete'))
    .map(([path, kind]) =>
      kind === 'delete'
        ? `if [ -e ${path} ]; then rm ${path}; fi`
        : `mkdir -p $(dirname ${path}); echo ${word} ${kind === 'write' ? '>' : '>>'} ${path}`,
    )
const script = (paths, word, maxLength) =>
  fc.array(edit(paths, word), { maxLength, size: 'max' }).map((edits) => edits.join('\n'))
const shell = (cwd, script) => spawnSync('bash', ['-ec', script], { cwd })

test('for random edits by all three, a plain ✅ means that verify passes on a fresh checkout', async () => {
  let plain = 0
  // In an installed folder, what `verify` itself writes is trusted.
  const stories = [script(PATHS, 'earlier', 4), script(PATHS, 'agent', 3), script(PATHS.slice(0, -2), 'verify', 2)]
  const property = fc.asyncProperty(...stories, async (earlier, agent, writes) => {
    const job = await Job.start({
      files: { '.gitignore': 'small/\nvendor/\n*.env\n', tracked: 'a\nb\n', 'src/tracked': 'a\n', fixed: '' },
    })
    execFileSync('sh', ['-ec', earlier], { cwd: job.workspace })
    // If it sees the same files on a fresh checkout as it did when it passed, then any check would pass there.
    const state = `for path in ${PATHS.join(' ')}; do echo "$path: $(cat $path 2>&1)"; done | sha1sum`
    const verify = `seen=$(${state})\n${writes}\ntest -s fixed; echo "seen=$seen"`
    const generated = await generateFix(job, `${agent}\necho yes > fixed`, { verify, 'max-attempts': 1 })
    if (generated.outputs['has-patch'] !== 'true') return expectFailure(generated, 'policy', 'earlier step')
    const { branch } = (await openPr(job)).outputs
    if (!descriptionOf(job).includes('✅')) return

    plain++
    const fresh = temporaryFolder()
    gitIn(fresh)('clone', '--quiet', '--branch', branch, job.github.repository.folder, '.')
    execFileSync('sh', ['-ec', earlier], { cwd: fresh })
    const { status, stdout } = shell(fresh, verify)
    expect(status).toBe(0)
    expect(generated.log.match(/^seen=\w+/gm)).toContain(/^seen=\w+/m.exec(stdout)[0])
  })
  await fc.assert(property, { numRuns: Number(process.env.STORIES ?? 8), endOnFailure: true })
  expect(plain).toBeGreaterThan(0)
}, 900_000)
