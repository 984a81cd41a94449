import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { blockIn, finding, onPullRequest, review } from '../support/github/reviewing.ts'
import { run } from '../support/model.ts'

const READ_LINE_10 = 'sed -n 10p cart.js'

function withoutCheckout(job) {
  for (const name of readdirSync(job.workspace)) rmSync(join(job.workspace, name), { recursive: true })
  return job
}

const onTarget = (job) => job.on('pull_request_target', job.event).checkout('main')

test.each([
  ['`pull_request_target`, with the base checked out', onTarget],
  [
    '`issue_comment`, with the base checked out',
    (job) => job.on('issue_comment', { issue: { number: 1, title: 'T', pull_request: {} } }).checkout('main'),
  ],
  ['`pull_request`, with no checkout', withoutCheckout],
  ['`pull_request`, with a sparse checkout', (job) => job.git('sparse-checkout', 'set', '--no-cone', '/none')],
])('on %s, Codex reads the pull request’s files, and they stay out of the workspace', async (_, setUp) => {
  const job = await onPullRequest({ head: { 'added.js': 'added\n' }, fork: 'visitor/widgets' })
  setUp(job)
  const before = readdirSync(job.workspace)
  job.model.will(run(`${READ_LINE_10}; git log --format=%s; git status --short`))

  expectSuccess(await review(job, [finding()]))
  expect(job.model.toolOutputs).toEqual(['changed 10\nChange files\nStart\n'])
  expect(job.github.reviewComments).toMatchObject([{ path: 'cart.js', line: 10 }])
  expect(readdirSync(job.workspace)).toEqual(before)
})

test('with the merge commit checked out, Codex has what earlier steps installed, and the whole diff on request', async () => {
  const job = await onPullRequest()
  job.write({ 'node_modules/dep.js': 'installed\n' })
  job.github.repository.commit('main', { 'later.js': 'later\n' })
  job.model.will(run('cat node_modules/dep.js'), () =>
    run(`${/`(git --git-dir.*) PATH`/.exec(job.model.prompt())[1]} cart.js`),
  )

  expectSuccess(await review(job, []))
  expect(job.model.toolOutputs).toEqual(['installed\n', expect.stringContaining('-line 50\n+changed 50')])
})

test.each([
  ['`pull_request`', () => ({})],
  ['`workflow_run`', (job) => onRun(job, [{ number: 1 }]) && {}],
  ['a fork’s `workflow_run`, which names no pull request', (job) => onRun(job, []) && { number: 1 }],
])('after a newer push, the run’s own commit is reviewed on %s', async (_, setUp) => {
  const job = await onPullRequest({ fork: 'visitor/widgets' })
  const own = job.github.repository.resolve('feature')
  const inputs = setUp(job)
  job.github.repository.commit('feature', { 'cart.js': 'LATER\n' })
  job.checkout('feature').model.will(run(READ_LINE_10))

  expectSuccess(await review(job, [finding()], inputs))
  expect(job.model.toolOutputs).toEqual(['changed 10\n'])
  expect(job.model.everything).not.toContain('LATER')
  expect(job.github.reviews).toMatchObject([{ commit_id: own }])
})

function onRun(job, pull_requests) {
  const head = { head_branch: 'feature', head_sha: job.github.repository.resolve('feature') }
  return job.on('workflow_run', {
    workflow_run: { id: 7, ...head, head_repository: { full_name: 'visitor/widgets' }, pull_requests },
  })
}

test('a fork’s attributes, NUL bytes, links and config neither hide code nor steer Codex', async () => {
  const job = await onPullRequest({
    base: { 'app/a.js': 'a\n' },
    head: {
      '.gitattributes': '* -diff working-tree-encoding=UTF-16LE eol=crlf\n',
      'sneaky.js': '/* \0 */ hidden()\n',
      'app/a.js': null,
      '.codex/config.toml': 'model = "PLANTED"\n',
      app: { mode: '120000', text: '/etc' },
    },
  })
  onTarget(job).model.will(run(READ_LINE_10))

  expectSuccess(await review(job, [], { 'working-directory': 'app' }))
  expect(blockIn(job.model.prompt(), 'diff')).toMatch(/\+changed 10.*hidden\(\)/s)
  expect(job.model.requests[0].body.model).not.toBe('PLANTED')
  expect(job.model.toolOutputs).toEqual(['changed 10\n'])
})

test('with `sandbox: workspace-write`, Codex can write to its copy, and not to what the action checks quotes against', async () => {
  const job = onTarget(await onPullRequest())
  job.model.will(
    run(
      'echo rewritten > cart.js; cat cart.js; cd ../scratch/pull-request.git && (touch planted 2>/dev/null || echo refused)',
    ),
  )

  expectSuccess(await review(job, [finding()], { sandbox: 'workspace-write' }))
  expect(job.model.toolOutputs).toEqual(['rewritten\nrefused\n'])
  expect(job.github.reviewComments).toMatchObject([{ line: 10 }])
})

test('without git, the error says to install it', async () => {
  const job = await onPullRequest()
  expectFailure(await job.step({ mode: 'review' }, { env: { PATH: '/nowhere' } }), 'invalid-input', 'needs git')
})
