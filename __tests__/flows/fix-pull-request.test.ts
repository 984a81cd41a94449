import { expect, test } from '@jest/globals'
import { signedBody } from '../../src/fix/description.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { changesOn, generateFix, openPr, refsOf, storeFix, treeOf } from '../support/fix.ts'
import { Job } from '../support/job.ts'

const BLOCK = 'a\nb\nc\nvalue = 1\nd\ne\nf\n'
const files = { 'sum.txt': '1\n', 'old.txt': 'old\n', 'blocks.txt': `first\n${BLOCK}second\n${BLOCK}` }
const start = () => Job.start({ files, checkout: false })

test('every input that shapes the pull request is honoured', async () => {
  const job = await start()
  job.github.repository.commit('release/1.x', { 'version.txt': '1\n' })
  storeFix(job, { 'AGENTS.md': 'Be brief.\n' }, { on: 'release/1.x', name: 'node 24-fix' })
  const inputs = { name: 'node 24', base: 'release/1.x', branch: 'bot/naïve', title: 'Mine', draft: true }
  const people = {
    body: 'cc @acme/core',
    reviewers: '@maintainer, acme/core\ngithub-actions[bot]',
    assignees: 'visitor nobody',
  }
  const step = await openPr(job, { ...inputs, labels: 'bot, needs review', ...people, 'protected-paths': '!AGENTS.md' })

  expectSuccess(step)
  expect(job.github.pulls).toMatchObject([
    { head: 'bot/naïve', base: 'release/1.x', title: 'Mine', draft: true, labels: ['bot', 'needs review'] },
  ])
  expect(job.github.pulls[0]).toMatchObject({
    body: expect.stringMatching(/^cc @acme\/core\n\nIt subtracted[\s\S]*No `verify` command was run/),
    requested_reviewers: [{ login: 'maintainer' }],
    requested_teams: [{ slug: 'core' }],
    assignees: [{ login: 'visitor' }],
  })
  expect(step.warnings).toEqual([expect.stringContaining('did not assign nobody')])
  expect(step.outputs['commit-sha']).toBe(job.github.repository.resolve('bot/naïve'))
  expect(changesOn(job, 'bot/naïve', 'release/1.x')).toEqual(['A\tAGENTS.md'])
})

test('a branch that is the target, and a base that does not exist, are refused', async () => {
  const job = await start()
  storeFix(job, { 'sum.txt': '3\n' })
  expectFailure(await openPr(job, { branch: 'main' }), 'invalid-input', '`branch`')
  expectFailure(await openPr(job, { base: 'gone' }), 'target', 'no branch gone')
  expect(job.github.repository.resolve('main')).toBe(job.env.GITHUB_SHA)
})

test('re-runs keep one pull request, whose branch never equals the base', async () => {
  const job = await Job.start({ files })
  const { repository } = job.github
  expectSuccess(await generateFix(job, 'echo 2 > sum.txt'))
  const { branch } = (await openPr(job)).outputs
  const first = repository.resolve(branch)

  job.env.GITHUB_RUN_ATTEMPT = '2'
  expect((await openPr(job)).outputs).toMatchObject({ branch, 'pull-request-operation': 'updated' })
  job.env.GITHUB_RUN_ATTEMPT = '3'
  expectSuccess(await generateFix(job.checkout(), 'echo 3 > sum.txt'))
  expect((await openPr(job)).outputs).toMatchObject({ branch, 'pull-request-operation': 'updated' })

  expect(job.github.pulls).toHaveLength(1)
  expect(repository.read(branch, 'sum.txt')).toBe('3')
  expect(repository.resolve(`${branch}^`)).toBe(job.env.GITHUB_SHA)
  expect(repository.git('reflog', '--format=%H', branch).split('\n')).toEqual([repository.resolve(branch), first])
})

test.each([
  ['a fix of this attempt', (job) => storeFix(job, { 'sum.txt': '2\n' }, { runAttempt: 2 })],
  ['something else', (job) => job.github.artifacts.put({ 'report.txt': 'x' })],
])('an artifact of its name that is %s stays, and the model is not paid', async (_, store) => {
  const job = await Job.start({ files })
  job.env.GITHUB_RUN_ATTEMPT = '2'
  store(job)
  const { id } = job.github.artifacts.stored.get('codex-fix')
  const step = await generateFix(job, 'echo 3 > sum.txt')

  expectFailure(step, 'artifact', 'codex-fix', '`name`')
  expect(step.outputs['has-patch']).toBe('false')
  expect(job.model.requests).toEqual([])
  expect(job.github.artifacts.stored.get('codex-fix').id).toBe(id)
})

test('a re-run replaces a damaged fix, as the error of open-pr says it will', async () => {
  const job = await Job.start({ files })
  job.github.artifacts.put({ 'fix.json': '{', 'codex.patch': '' })
  job.env.GITHUB_RUN_ATTEMPT = '2'

  expectSuccess(await generateFix(job, 'echo 3 > sum.txt'))
  expect(job.github.artifacts.manifest().status).toBe('ready')
})

test('a person’s commit on the fix branch survives, even one pushed at the last moment', async () => {
  const job = await start()
  const { repository } = job.github
  storeFix(job, { 'sum.txt': '2\n' })
  const { branch } = (await openPr(job)).outputs
  storeFix(job, { 'sum.txt': '3\n' })
  let theirs
  job.github.intercept = (_, { url }) => {
    if (url.includes('receive-pack')) theirs ??= repository.commit(branch, { 'theirs.txt': 'x\n' })
  }

  expectFailure(await openPr(job), 'conflict', 'just now', /artifacts\/\d+/)
  expectFailure(await openPr(job), 'conflict', 'did not make', /artifacts\/\d+/)
  expect(repository.resolve(branch)).toBe(theirs)
})

test('on a base that has moved, the block that Codex edited is changed, and nothing is reverted', async () => {
  const job = await start()
  const { repository } = job.github
  const edited = BLOCK.replace('1', '2')
  storeFix(job, { 'blocks.txt': `first\n${BLOCK}second\n${edited}`, 'old.txt': 'old\nmore\n' })
  const above = 'new\n'.repeat(8)
  const tip = repository.commit('main', {
    'blocks.txt': above + files['blocks.txt'],
    'old.txt': null,
    'renamed.txt': 'old\n',
  })
  const step = await openPr(job)

  expectSuccess(step)
  const { branch } = step.outputs
  expect(repository.resolve(`${branch}^`)).toBe(tip)
  expect(changesOn(job, branch)).toEqual(['M\tblocks.txt', 'M\trenamed.txt'])
  expect(`${repository.read(branch, 'blocks.txt')}\n`).toBe(`${above}first\n${BLOCK}second\n${edited}`)
  expect(job.github.pulls[0].body).toContain(`moved to ${tip.slice(0, 7)} by a three-way merge, and not checked again`)
})

test('a real conflict names the files, and a change that the base has made itself needs no pull request', async () => {
  const job = await start()
  storeFix(job, { 'sum.txt': '3\n', 'old.txt': null })
  job.github.repository.commit('main', { 'sum.txt': '4\n', 'old.txt': 'edited\n' })
  expectFailure(await openPr(job), 'conflict', 'old.txt, sum.txt', 'git apply --3way')

  job.github.repository.commit('main', { 'sum.txt': '3\n', 'old.txt': null })
  expect((await openPr(job)).outputs).toMatchObject({ conclusion: 'success', 'pull-request-operation': 'none' })
  expect(refsOf(job)).toEqual(['refs/heads/main'])
})

test('sign-commits keeps the tree, with an executable, a link and a deletion', async () => {
  const job = await start()
  const tree = storeFix(job, {
    'run.sh': { mode: '100755', text: 'true\n' },
    link: { mode: '120000', text: 'sum.txt' },
    'old.txt': null,
  })
  const step = await openPr(job, { 'sign-commits': true })

  expectSuccess(step)
  const { branch } = step.outputs
  expect(treeOf(job, branch)).toBe(tree)
  expect(job.github.repository.git('cat-file', 'commit', branch)).toMatch(/^gpgsig /m)
  expect(refsOf(job)).toEqual([`refs/heads/${branch}`, 'refs/heads/main'])
})

test('sign-commits with a token that GitHub does not sign for pushes nothing', async () => {
  const job = await start()
  job.github.login = 'maintainer'
  storeFix(job, { 'sum.txt': '3\n' })

  expectFailure(await openPr(job, { 'sign-commits': true }), 'github', 'did not sign')
  expect(refsOf(job)).toEqual(['refs/heads/main'])
})

test('each thing that the token may not do is named, and the branch stays', async () => {
  const job = await start()
  const { github } = job
  const tree = storeFix(job, { 'sum.txt': '3\n' })
  github.permissions = { contents: 'read', 'pull-requests': 'read' }
  expectFailure(await openPr(job), 'github', '`contents: write`')
  github.permissions.contents = 'write'
  expectFailure(await openPr(job), 'github', '`pull-requests: write`')

  github.permissions['pull-requests'] = 'write'
  github.mayCreatePullRequests = false
  const step = await openPr(job)
  const { branch } = step.outputs
  expectFailure(step, 'github', 'Allow GitHub Actions to create and approve', `/compare/main...${branch}?expand=1`)
  expect(treeOf(job, branch)).toBe(tree)
})

test('a pull request that another run opened meanwhile gets this fix’s description', async () => {
  const job = await start()
  storeFix(job, { 'sum.txt': '3\n' })
  const theirs = { title: 'Another', body: 'Another fix.' }
  job.github.intercept = (call) => {
    if (call === 'POST /repos/acme/widgets/pulls')
      job.github.openPull({ head: 'fix', ...theirs, body: signedBody(theirs) })
  }

  expect((await openPr(job, { branch: 'fix' })).outputs['pull-request-operation']).toBe('updated')
  expect(job.github.pulls).toMatchObject([{ title: 'Fix the sum', body: expect.stringContaining('It subtracted.') }])
})

test('a label, a reviewer and a branch name that GitHub refuses each name their remedy', async () => {
  const job = await start()
  storeFix(job, { 'sum.txt': '3\n' })
  job.github.repository.commit('codex-fix', {})
  expectFailure(await openPr(job), 'github', 'set `branch`', 'folder')

  Object.assign(job.github, { existingLabels: ['bug'], permissions: { contents: 'write', 'pull-requests': 'write' } })
  expectFailure(await openPr(job, { branch: 'fix', labels: 'new' }), 'github', '`issues: write`')
  expectFailure(await openPr(job, { branch: 'fix', reviewers: 'nobody' }), 'github', '`reviewers`')
  expectSuccess(await openPr(job, { branch: 'fix', labels: 'bug', reviewers: 'visitor' }))
  expect(job.github.pulls).toMatchObject([{ labels: ['bug'], requested_reviewers: [{ login: 'visitor' }] }])
})

test('a push that GitHub could not check in time is tried again', async () => {
  const job = await start()
  const tree = storeFix(job, { 'sum.txt': '3\n' })
  const reason =
    'Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.'
  job.github.repository.refusePushes('.', reason, { once: true })

  expect(treeOf(job, (await openPr(job)).outputs.branch)).toBe(tree)
})
