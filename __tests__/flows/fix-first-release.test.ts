// The fixtures were written by both jobs of the first release, commit d898b9a. Never change them.
import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { expectSuccess } from '../support/expect.ts'
import { generateFix, openPr } from '../support/fix.ts'
import { Job } from '../support/job.ts'

const fixture = (name) => readFileSync(new URL(`../fix/fixtures/first-release/${name}`, import.meta.url), 'utf8')
const pull = JSON.parse(fixture('pull-request.json'))

async function start() {
  const job = await Job.start({ checkout: false })
  job.github.repository.git('fast-import', '--quiet', '--force', { input: fixture('repository.fast-export') })
  return job.on('push', {})
}

test('its artifact gives the same tree on the same branch, and claims no more than was known', async () => {
  const job = await start()
  const { repository, artifacts, pulls } = job.github
  const tree = repository.git('rev-parse', `${pull.head}^{tree}`)
  repository.git('branch', '-D', pull.head)
  artifacts.put({ 'fix.json': fixture('fix.json'), 'codex.patch': fixture('codex.patch') })

  expect((await openPr(job)).outputs.branch).toBe(pull.head)
  expect(repository.git('rev-parse', `${pull.head}^{tree}`)).toBe(tree)
  expect(pulls[0].body).toMatch(/^It subtracted[\s\S]*⚠️.*not run before[\s\S]*included whole: `notes.txt`/)
})

test.each([
  ['is brought up to date', {}, { title: 'Fix the sum', body: expect.stringContaining('✅ `grep -q 4') }],
  ['keeps a person’s title', { title: 'Mine' }, { title: 'Mine', body: expect.stringContaining('✅ `grep -q 4') }],
  ['keeps a person’s description', { body: `Mine. ${pull.body}` }, { body: `Mine. ${pull.body}` }],
])('its pull request %s', async (_, edit, expected) => {
  const job = await start()
  job.github.edit(job.github.openPull({ ...pull }).number, edit)

  expectSuccess(await generateFix(job.checkout(), 'echo 4 > sum.txt', { verify: 'grep -q 4 sum.txt' }))
  expectSuccess(await openPr(job))
  expect(job.github.pulls).toMatchObject([expected])
  expect(job.github.repository.read(pull.head, 'sum.txt')).toBe('4')
})
