// People outrank the action.
import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { changesOn, generateFix, openPr, storeFix } from '../support/fix.ts'
import { Job } from '../support/job.ts'

const LIST = '1\n2\n3\n4\n5\n6\n'

/** A first fix is open as pull request 1. `propose` is a later run's. */
async function withOpenFix(inputs = {}) {
  const job = await Job.start({ files: { 'list.txt': LIST }, checkout: false })
  const { github } = job
  let runId = 42
  function propose(files, title = 'Second') {
    storeFix(job, files, { title, description: `${title} description.` })
    return job.step({ mode: 'open-pr', ...inputs }, { env: { GITHUB_RUN_ID: String(runId++) } })
  }
  const { branch } = (await propose({ 'list.txt': LIST.replace('6', 'six') }, 'First')).outputs
  return { job, github, repository: github.repository, branch, propose, pull: github.pulls[0] }
}

test('a title and notes that a person wrote stay, and a reviewer that they took off is not asked again', async () => {
  const { github, pull, propose } = await withOpenFix({ reviewers: 'visitor' })
  await propose({ a: '1' })
  expect(pull.title).toBe('Second')

  github.edit(1, {
    title: 'Mine',
    body: `Ship on Monday.\n\n${pull.body}`.replaceAll('\n', '\r\n'),
    requested_reviewers: [],
  })
  await propose({ a: '2' }, 'Third')
  await propose({ a: '3' }, 'Fourth')
  expect(pull).toMatchObject({ title: 'Mine', requested_reviewers: [] })
  expect(pull.body).toMatch(/^Ship on Monday.\n\nFourth description/)
  expect(github.comments).toEqual([])
})

test.each([
  ['edited', (body) => body.replace('First', 'My')],
  ['replaced', () => 'My description.'],
])('a description that a person has %s stays, and the new one is a comment', async (_, edit) => {
  const { github, pull, propose } = await withOpenFix()
  const { body } = github.edit(1, { body: edit(pull.body) })
  await propose({ a: '1' })
  expectSuccess(await propose({ a: '2' }, 'Third'))

  expect(pull.body).toBe(body)
  expect(github.comments).toMatchObject([
    { number: 1, body: expect.stringMatching(/newer fix[\s\S]*Third description/) },
  ])
})

test('a patch that was turned down is not proposed again, even on a newer base, and another one is', async () => {
  const { github, repository, branch, propose } = await withOpenFix()
  repository.commit(branch, { 'theirs.txt': 'x\n' })
  github.closePull(1)
  repository.git('branch', '-D', branch)
  repository.commit('main', { 'list.txt': `0\n${LIST}` })
  const same = { 'list.txt': `0\n${LIST.replace('6', 'six')}` }

  const step = await propose(same)
  expect(step.outputs).toMatchObject({ conclusion: 'success', 'pull-request-operation': 'none' })
  expect(step.summary).toContain('turned down in [#1]')
  expect(repository.branches()).toEqual(['main'])

  expect((await propose({ 'list.txt': `0\n${LIST.replace('6', ' six')}` })).outputs['pull-request-number']).toBe('2')
  expect((await propose(same)).outputs['pull-request-operation']).toBe('none')
})

test('after "Update branch" and a squash merge, the branch that is left does not block the next fix', async () => {
  const { job, github, repository, branch } = await withOpenFix()
  const main = repository.commit('main', { 'other.txt': 'x\n' })
  const tree = repository.git('merge-tree', '--write-tree', main, branch)
  repository.git(
    'update-ref',
    `refs/heads/${branch}`,
    repository.git('commit-tree', tree, '-p', branch, '-p', main, '-m', 'Merge'),
  )
  repository.git('update-ref', 'refs/heads/main', repository.git('commit-tree', tree, '-p', main, '-m', 'First (#1)'))
  github.closePull(1, { merged: true })
  github.artifacts.stored.clear()

  expectSuccess(await generateFix(job.on('push', {}).checkout(), 'echo x > next.txt'))
  expect((await openPr(job)).outputs).toMatchObject({ branch, 'pull-request-number': '2' })
  expect(changesOn(job, branch)).toEqual(['A\tnext.txt'])
})

test('a person’s commit in an open fix is found before the model is paid, and outlives the pull request', async () => {
  const { job, github, repository, branch, propose } = await withOpenFix()
  const theirs = repository.commit(branch, { 'theirs.txt': 'x\n' })
  github.artifacts.stored.clear()
  expectFailure(await generateFix(job.checkout(), []), 'conflict', branch, 'Merge or close #1')
  expect(job.model.requests).toEqual([])

  github.closePull(1)
  expectFailure(await generateFix(job, [], { branch }), 'conflict', 'Delete that branch')
  const steps = [await propose({ a: '1' }), await propose({ a: '2' })]
  expect(steps.map(({ outputs }) => outputs['pull-request-number'])).toEqual(['2', '2'])
  expect(repository.resolve(branch)).toBe(theirs)
})
