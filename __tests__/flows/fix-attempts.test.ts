import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { changesOn, generateFix, NPM_TOKEN, openPr, REPLY, refsOf } from '../support/fix.ts'
import { API_KEY, Job } from '../support/job.ts'
import { neverAnswer, run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'

const files = { 'sum.txt': '1\n', 'check.sh': 'echo "the sum is $(cat sum.txt)"; grep -qx 3 sum.txt\n' }
const verify = 'sh check.sh'

test('a change that verify rejects goes back to the same thread, and the next becomes a pull request', async () => {
  const job = await Job.start({ files })
  const index = readFileSync(join(job.workspace, '.git/index'))
  const step = await generateFix(job, ['echo 2 > sum.txt', 'echo 3 > sum.txt'], { verify })

  expectSuccess(step)
  for (const told of ['Fix the sum.', '.github/', 'AGENTS*.md', verify, 'title of the pull request', 'the sum is 1'])
    expect(job.model.prompt(0)).toContain(told)
  expect(job.model.prompt(2)).toContain('the sum is 2')
  expect(job.model.requests[2].raw.toString()).toContain('echo 2 > sum.txt')
  expect(step.outputs).toMatchObject({
    'has-patch': 'true',
    'changed-files': '["sum.txt"]',
    'final-message': REPLY,
    'input-tokens': '400',
  })
  expect(step.summary).toContain('| `sum.txt` | modified |')
  expect(step.summary).toMatch(/\| 1 \| ❌ `verify` exited with 1 \|\n\| 2 \| `verify` passed/)
  expect(readFileSync(join(job.workspace, '.git/index'))).toEqual(index)
  expect(job.git('rev-parse', 'HEAD')).toBe(job.env.GITHUB_SHA)
  const artifact = job.github.artifacts.open()
  expect(Object.keys(artifact).sort()).toEqual(['codex.patch', 'fix.json'])
  expect(readFileSync(step.outputs['patch-file'])).toEqual(artifact['codex.patch'])
  expect(JSON.parse(artifact['fix.json'])).toEqual({
    format: 1,
    model: job.model.requests[0].body.model,
    effort: job.model.requests[0].body.reasoning.effort,
    status: 'ready',
    failure: null,
    commit: job.env.GITHUB_SHA,
    tree: expect.stringMatching(/^[0-9a-f]{40}$/),
    title: 'Fix the sum',
    description: 'It subtracted.',
    verify: { command: verify, passed: true, before: 'failed' },
    caveats: {},
    attempts: 2,
    sharedFiles: [],
    leftOutFiles: [],
    usage: { input: 400, cachedInput: 160, output: 80, reasoningOutput: 20 },
    runAttempt: 1,
  })

  const opened = await openPr(job)
  expectSuccess(opened)
  const { branch } = opened.outputs
  expect(opened.outputs).toMatchObject({
    'pull-request-number': '1',
    'pull-request-operation': 'created',
    'pull-request-url': `${job.github.serverUrl}/acme/widgets/pull/1`,
  })
  expect(job.github.pulls).toMatchObject([{ head: branch, base: 'main', title: 'Fix the sum', draft: false }])
  const { body } = job.github.pulls[0]
  expect(body).toContain(
    `✅ \`${verify}\` failed before, and passed with this change on ${job.env.GITHUB_SHA.slice(0, 7)}`,
  )
  expect(body).toMatch(/^It subtracted\.[\s\S]*2 attempts.*400.*\/actions\/runs\/42\)/)
  expect(job.github.repository.read(branch, 'sum.txt')).toBe('3')
  expect(job.github.repository.resolve(`${branch}^`)).toBe(job.env.GITHUB_SHA)
})

test('a change that never passes is uploaded as failed, and open-pr refuses it', async () => {
  const job = await Job.start({ files })
  const step = await generateFix(job, ['echo 4 > sum.txt', 'echo 5 > sum.txt'], { verify, 'max-attempts': 2 })

  expectFailure(step, 'verify', '2 attempts', 'max-attempts', 'what `network` lists')
  expect(step.outputs['has-patch']).toBe('false')
  expect(step.outputs['final-message']).toBeUndefined()
  expect(job.github.artifacts.manifest()).toMatchObject({ status: 'failed', failure: 'verify' })
  expect(String(job.github.artifacts.open()['codex.patch'])).toContain('+5')
  expectFailure(await openPr(job), 'artifact', 'failed (verify)')
  expect(refsOf(job)).toEqual(['refs/heads/main'])
})

test('the attempts stop when a turn changes nothing', async () => {
  const job = await Job.start({ files })
  const step = await generateFix(job, ['echo 4 > sum.txt', 'true'], { verify, 'max-attempts': 9 })

  expectFailure(step, 'verify', '2 attempts')
  expect(job.model.requests).toHaveLength(4)
  expect(step.summary).toContain('Changed nothing more')
})

test('a policy breach goes back to Codex, which can undo it', async () => {
  const job = await Job.start({ files })
  const turns = ['echo 3 > sum.txt; echo true > check.sh', 'git show HEAD:check.sh > check.sh']
  const step = await generateFix(job, turns, { verify, 'protected-paths': '*.sh' })

  expectSuccess(step)
  expect(job.model.prompt(2)).toContain('protected paths: check.sh')
  expect(step.outputs['changed-files']).toBe('["sum.txt"]')
  expect(step.summary).toContain('Refused by policy')
})

test('a change to a workflow file fails the step, with the path', async () => {
  const job = await Job.start({ files })
  const command = 'mkdir -p .github/workflows; echo x > .github/workflows/ci.yml'
  const step = await generateFix(job, command, { 'max-attempts': 1 })

  expectFailure(step, 'policy', '.github/workflows/ci.yml', '`generate-fix`', 'protected-paths')
  expect(job.github.artifacts.manifest()).toMatchObject({ status: 'failed', failure: 'policy' })
})

test('a secret of the run is not uploaded, though verify put it in the patch', async () => {
  const job = await Job.start({ files })
  const env = { DEPLOY_TOKEN: 'made-up-deploy-token-123456' }
  const inputs = { 'max-attempts': 1, 'pass-env': 'DEPLOY_TOKEN', verify: `${verify}; echo $DEPLOY_TOKEN > deploy.txt` }
  const step = await generateFix(job, 'echo 3 > sum.txt', inputs, { env })

  expectFailure(step, 'policy', 'deploy.txt (a secret of this run)')
  expect(String(job.github.artifacts.open()['codex.patch'])).toMatch(/^\+\*\*\*$[\s\S]*^\+3$/m)
  expect(job.github.artifacts.manifest()).toMatchObject({ status: 'failed', verify: { passed: false } })
})

test('a token that the scan refuses is nowhere in the artifact, the rest is, and allow-secrets-in lets it pass', async () => {
  const job = await Job.start({ files })
  job.model.will(
    run(`echo 3 > sum.txt; printf 'a\\n${NPM_TOKEN}\\n' > key.txt`),
    say(`Fix the sum\n\nWith ${NPM_TOKEN}.`),
  )
  expectFailure(await generateFix(job, [], { 'max-attempts': 1 }), 'policy', 'key.txt (npm)', '`allow-secrets-in`')
  const artifact = Object.values(job.github.artifacts.open()).join()
  expect(artifact).not.toContain(NPM_TOKEN)
  for (const kept of ['+3\n', '+a\n+***\n', 'With ***.']) expect(artifact).toContain(kept)

  const inputs = { name: 'again', 'allow-secrets-in': 'key.txt' }
  expectSuccess(await generateFix(await job.next({ checkout: true }), `echo ${NPM_TOKEN} > key.txt`, inputs))
  expectFailure(await openPr(job, { name: 'again' }), 'policy', '`allow-secrets-in`')
  expect(job.github.repository.read((await openPr(job, inputs)).outputs.branch, 'key.txt')).toBe(NPM_TOKEN)
})

test('a test password and the name of a secret are neither redacted nor refused', async () => {
  const job = await Job.start({ files: { ...files, 'compose.yml': 'password: password123\n' } })
  const env = { POSTGRES_PASSWORD: 'password123', SECRET_NAME: 'prod/api/db' }
  const prompt = 'Use password123 and prod/api/db.'
  expectSuccess(await generateFix(job, 'echo password123 prod/api/db > test.cfg', { prompt }, { env }))

  expect(job.model.prompt(0)).toContain(prompt)
  expect(job.github.repository.read((await openPr(job, {}, { env })).outputs.branch, 'test.cfg')).toBe(
    'password123 prod/api/db',
  )
})

test('fix.json has no secret in its text, and keeps a commit id that a secret-looking variable holds', async () => {
  const job = await Job.start({ files })
  job.model.will(run('echo 3 > sum.txt'), say(`Fix the sum\n\nWith ${API_KEY}.`))
  expectSuccess(await generateFix(job, [], {}, { env: { CACHE_TOKEN: job.env.GITHUB_SHA } }))

  expect(job.github.artifacts.manifest()).toMatchObject({ commit: job.env.GITHUB_SHA, description: 'With ***.' })
})

test('one budget covers all attempts, and what it cuts short is uploaded as failed', async () => {
  const job = await Job.start({ files })
  const step = await generateFix(job, ['echo 4 > sum.txt', 'echo 5 > sum.txt'], { verify, 'max-tokens': 300 })

  expectFailure(step, 'budget', 'max-tokens')
  expect(job.model.requests).toHaveLength(3)
  expect(job.github.artifacts.manifest()).toMatchObject({ status: 'failed', failure: 'budget', attempts: 2 })
  expect(String(job.github.artifacts.open()['codex.patch'])).toContain('+5')
})

test('the timeout ends a verify that hangs, and the change is uploaded as failed', async () => {
  const job = await Job.start({ files })
  const step = await generateFix(job, 'echo 3 > sum.txt', { verify: `${verify}; sleep 600`, 'timeout-minutes': 0.1 })

  expectFailure(step, 'timeout', 'timeout-minutes')
  expect(job.survivors).toEqual([])
  expect(job.github.artifacts.manifest()).toMatchObject({ status: 'failed', failure: 'timeout' })
})

test('a job that is cancelled in mid-turn still uploads what Codex had done', async () => {
  const job = await Job.start({ files })
  job.model.will(run('echo 3 > sum.txt'), neverAnswer)
  const running = generateFix(job, [])
  await waitFor(() => job.model.requests.length === 2)
  running.child.kill('SIGINT')

  expectFailure(await running, 'cancelled')
  expect(String(job.github.artifacts.open()['codex.patch'])).toContain('+3')
})

test('a run that changes nothing succeeds, and open-pr does nothing', async () => {
  const job = await Job.start({ files })
  const step = await generateFix(job, 'true', { verify: 'touch left-by-verify' })

  expectSuccess(step)
  expect(step.outputs).toMatchObject({ 'has-patch': 'false', 'changed-files': '[]' })
  expect(job.github.artifacts.manifest()).toMatchObject({ status: 'unchanged', tree: null })
  const opened = await openPr(job)
  expectSuccess(opened)
  expect(opened.outputs['pull-request-operation']).toBe('none')
  expect(refsOf(job)).toEqual(['refs/heads/main'])
})

test('scheduled release notes open a pull request only when there is something new', async () => {
  const job = await Job.start()
  const { repository } = job.github
  repository.git('tag', 'v1.0.0', 'main')
  job.on('schedule', {})
  expectSuccess(await generateFix(job, [], { context: 'unreleased' }), 'skipped')
  expect(job.model.requests).toEqual([])
  expect((await openPr(job)).outputs).toMatchObject({ conclusion: 'success', 'pull-request-operation': 'none' })

  repository.commit('main', { 'a.txt': 'a\n' }, { message: 'Add the first letter' })
  job.github.artifacts.stored.clear()
  job.on('schedule', {}).checkout()
  expectSuccess(await generateFix(job, 'echo notes > CHANGELOG.md', { context: 'unreleased' }))
  expect(job.model.prompt(0)).toContain('Add the first letter')
  expect(changesOn(job, (await openPr(job)).outputs.branch)).toEqual(['A\tCHANGELOG.md'])
})
