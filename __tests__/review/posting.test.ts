import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { renderComment, renderIndex } from '../../src/review/render.ts'
import { GIT_ENV } from '../support/git.ts'
import { GITHUB_TOKEN, REPOSITORY } from '../support/github/github.ts'
import { setResolved } from '../support/github/graphql.ts'
import { Reply } from '../support/github/reply.ts'
import { pullRequest, reviewHere } from '../support/github/review-run.ts'
import { cart, finding, once, shown, statusOf } from '../support/github/reviewing.ts'
import { liveParts, tangledMarkdown } from '../support/markdown.ts'

// Users' pull requests hold posts like these. Never edit the files: a new format gets a new one.
const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'))

const POSTING = /^POST .*\/reviews$/
const titles = ({ open }) => open.map(({ title }) => title).sort()
const pushLine = (github, edit) => github.repository.commit('feature', { 'cart.js': cart(edit) })
const many = (length, fields) => Array.from({ length }, (_, index) => finding({ title: `Bug ${index}`, ...fields?.() }))

async function postReviews(github, reviews) {
  for (const review of reviews) {
    const reply = await fetch(`${github.url}/repos/${REPOSITORY}/pulls/1/reviews`, {
      method: 'POST',
      headers: { authorization: `token ${GITHUB_TOKEN}` },
      body: JSON.stringify({ ...review, event: 'COMMENT', commit_id: github.repository.resolve('feature') }),
    })
    expect(reply.status).toBe(200)
  }
}

/** The pull request with commits of a fixed date, which have the ids that the fixture names. */
async function pullRequestOfFixture() {
  const github = await pullRequest({ head: { 'unread.js': 'unread\n' } })
  const { git } = github.repository
  const env = { ...GIT_ENV, GIT_AUTHOR_DATE: '2027-01-01T00:00:00Z', GIT_COMMITTER_DATE: '2027-01-01T00:00:00Z' }
  for (const [branch, ...parent] of [['main'], ['feature', '-p', 'main']])
    git('update-ref', `refs/heads/${branch}`, git('commit-tree', `${branch}^{tree}`, ...parent, '-m', branch, { env }))
  return github
}

test('a low finding at line 10, and later a critical one with the same title at line 50, are both posted', async () => {
  const github = await pullRequest()
  const title = 'Missing null check'
  await reviewHere(github, { findings: [finding({ title, severity: 'low' })] })
  pushLine(github, { 50: 'again 50' })
  const { open } = await reviewHere(github, {
    findings: [finding({ title, severity: 'critical', line: 50, quote: 'again 50' })],
  })

  expect(github.reviewComments.map(({ line }) => line)).toEqual([10, 50])
  expect(new Set(open.map(({ id }) => id)).size).toBe(2)
})

test('a comment goes on the line that it quotes, and on no line if the quote is not there', async () => {
  const github = await pullRequest()
  const findings = [
    finding({ line: 48, quote: 'changed 50', suggestion: 'fixed 50' }),
    finding({ title: 'Made up', quote: 'not there', suggestion: 'WITHHELD' }),
    finding({ title: 'No such file', path: 'other.js', suggestion: 'WITHHELD' }),
  ]
  const { open } = await reviewHere(github, { findings })

  const onFile = { path: 'cart.js', subject_type: 'file', body: expect.stringContaining('unconfirmed') }
  expect(github.reviewComments).toMatchObject([
    { line: 50, body: expect.stringContaining('suggestion\nfixed 50') },
    onFile,
    onFile,
  ])
  expect(JSON.stringify([open, github.reviewComments])).not.toContain('WITHHELD')
  expect(open).toHaveLength(3)
})

test('a repeat is not posted, but it can make a finding more severe, and outweighs a claim that it is fixed', async () => {
  const github = await pullRequest()
  const [{ id }] = (await reviewHere(github, { findings: [finding({ severity: 'low' })] })).open
  pushLine(github, { 20: 'new 20' })
  await reviewHere(github, { findings: [finding({ title: 'The cart total is wrong' })], fixed: [id, 'made-up'] })

  expect((await reviewHere(github)).open).toMatchObject([{ id, severity: 'high' }])
  expect(github.reviewComments).toHaveLength(1)
})

test('new guidance does not fix a finding, a change to its file does, and a relapse is posted anew', async () => {
  const github = await pullRequest()
  github.permissions = { contents: 'read', 'pull-requests': 'write' }
  const [{ id }] = (await reviewHere(github, { findings: [finding({ suggestion: 'mended' })] })).open
  github.repository.commit('feature', { 'other.js': 'other\n' })
  expect(await reviewHere(github, { fixed: [id] }, { settings: 'new' })).toMatchObject({
    open: [{ id }],
    doubted: [id],
  })

  pushLine(github, { 10: 'mended' })
  expect(await reviewHere(github, { fixed: [id] })).toMatchObject({ open: [], fixed: [id] })
  expect(shown(github.reviewComments[0])).toMatch(/^✅ Fixed in/)
  expect(github.reviewComments[0].body).not.toContain('```suggestion')
  expect(github.reviewComments[0].resolvedBy).toBeUndefined()

  pushLine(github, {})
  expect((await reviewHere(github, { findings: [finding()] })).open).toHaveLength(1)
  expect(github.reviewComments).toHaveLength(2)
})

test('a finding in a file that the pull request leaves alone can be fixed elsewhere, or dismissed', async () => {
  const github = await pullRequest({ base: { 'caller.js': 'one()\ntwo()\n' } })
  const findings = ['one()', 'two()'].map((quote, index) => finding({ path: 'caller.js', line: index + 1, quote }))
  const [{ id }] = (await reviewHere(github, { findings })).open
  setResolved(github.reviewComments[1], 'maintainer')
  pushLine(github, { 10: 'mended' })

  expect(await reviewHere(github, { fixed: [id] })).toMatchObject({ open: [], totals: { fixed: 1, dismissed: 1 } })
})

test('a dismissal outlasts a rewrite of its line, and hides no worse defect there, nor another line’s of the same title', async () => {
  const github = await pullRequest()
  await reviewHere(github, { findings: [finding()] })
  setResolved(github.reviewComments[0], 'maintainer')
  pushLine(github, { 10: 'rewritten', 12: 'new 12' })

  const findings = [finding({ quote: 'rewritten' }), finding({ line: 12, quote: 'new 12' })]
  expect((await reviewHere(github, { findings })).open).toMatchObject([{ line: 12 }])

  pushLine(github, { 10: 'worse', 12: 'new 12' })
  const { open } = await reviewHere(github, { findings: [finding({ quote: 'worse', severity: 'critical' })] })
  expect(open).toMatchObject([{ line: 10 }, { line: 12 }])
})

test('a dismissal is found past 100 other threads, and ends when the thread is opened again', async () => {
  const github = await pullRequest()
  for (let index = 0; index < 100; index++)
    github.reviewComments.push(github.post({ number: 1, node_id: `other-${index}`, body: 'A remark.' }))
  await reviewHere(github, { findings: [finding()] })

  setResolved(github.reviewComments[100], 'maintainer')
  expect((await reviewHere(github)).open).toEqual([])
  setResolved(github.reviewComments[100], undefined)
  expect((await reviewHere(github)).open).toHaveLength(1)
})

test('findings that do not fit in one post still count, and are posted by the next run, with no model', async () => {
  const github = await pullRequest()
  expect((await reviewHere(github, { findings: many(54) })).open).toHaveLength(54)
  expect(github.reviewComments).toHaveLength(50)

  const { diffs, open } = await reviewHere(github)
  expect([diffs.length, open.length, github.reviewComments.length]).toEqual([0, 54, 54])
})

test('findings that can be neither posted nor stored have their files read again', async () => {
  const github = await pullRequest()
  github.intercept = (call) => /^POST .*\/pulls\/1\//.test(call) && new Reply(422)
  const findings = many(10, () => ({ body: randomBytes(5_900).toString('base64') }))
  await reviewHere(github, { findings })
  expect(statusOf({ github })).toMatch(/10 open findings.*Bug 0.*No room for/s)

  github.intercept = () => {}
  expect((await reviewHere(github, { findings })).open).toHaveLength(10)
  expect(github.reviewComments).toHaveLength(10)
})

test.each([
  ['a review fails after it took effect', POSTING, 'lose-reply'],
  ['a review fails before it took effect', POSTING, new Reply(502)],
  ['a review is refused', POSTING, new Reply(422)],
  [
    'a review meets the rate limit',
    POSTING,
    new Reply(403, { message: 'Secondary rate limit' }, { 'retry-after': '0' }),
  ],
  ['a comment on a file fails after it took effect', /^POST .*pulls\/1\/comments/, 'lose-reply'],
  ['the status fails after it took effect', /^POST .*issues\/1\/comments/, 'lose-reply'],
])('when %s, everything is posted once', async (_, pattern, outcome) => {
  const github = await pullRequest()
  github.intercept = once(pattern, outcome)
  await reviewHere(github, { findings: [finding(), finding({ line: 30 })] })

  expect(github.reviewComments).toMatchObject([{ line: 10 }, { subject_type: 'file' }])
  expect(github.comments).toHaveLength(1)
})

test('a run that a newer one has overtaken posts nothing', async () => {
  const github = await pullRequest()
  await reviewHere(github, async () => {
    pushLine(github, { 10: 'mended' })
    await reviewHere(github)
    return { findings: [finding()] }
  })
  expect(github.reviewComments).toEqual([])
  expect(statusOf({ github })).toContain(`Last read ${github.repository.resolve('feature').slice(0, 7)}`)
})

test('a status that someone has damaged gives a full review, and no second status', async () => {
  const github = await pullRequest()
  await reviewHere(github, { findings: [finding()] })
  github.comments[0].body = github.comments[0].body.replace(/\S{20} -->/, ' -->')

  const { diffs, open } = await reviewHere(github)
  expect([diffs.length, open.length, github.comments.length]).toEqual([1, 1, 1])
})

test('the findings of d898b9a’s reviews are not posted again, and can be fixed and dismissed', async () => {
  const github = await pullRequest()
  await postReviews(github, fixture('reviews-d898b9a'))
  const posts = () => [github.reviews.length, github.reviewComments.length]
  const inBody = finding({ title: 'A caller breaks', line: 30, severity: 'low' })

  // The last of those reviews no longer had "Rounds twice".
  const first = await reviewHere(github, { findings: [finding({ title: 'Map<K> leaks', line: 11 }), inBody] })
  expect(titles(first)).toEqual(['A caller breaks', 'Map<K> leaks', 'Missing null check'])
  expect(statusOf({ github })).toContain(`#pullrequestreview-${github.reviews[0].id})`)

  pushLine(github, { 11: 'mended' })
  setResolved(github.reviewComments[2], 'maintainer')
  await reviewHere(github, { findings: [finding({ title: 'Rounds twice', line: 52 })], fixed: [first.open[0].id] })
  expect(titles(await reviewHere(github))).toEqual(['A caller breaks', 'Rounds twice'])
  expect(shown(github.reviewComments[0])).toMatch(/^✅ Fixed in.*An empty cart gives NaN.*fixed 10/s)
  expect(posts()).toEqual([2, 3])
})

test('a finding that d898b9a noted but had no room for is posted', async () => {
  const github = await pullRequest()
  const [{ body }] = fixture('reviews-d898b9a')
  await postReviews(github, [{ body: body.replace(/#### .*NaN\./s, '*No room for 1 more finding.*'), comments: [] }])

  await reviewHere(github, { findings: [finding({ title: 'A caller breaks', line: 30 })] })
  expect(github.reviewComments).toHaveLength(1)
})

test('a status and findings of format v1 are read, and what they cover is not read again', async () => {
  const github = await pullRequestOfFixture()
  const { status, review } = fixture('status-v1')
  await postReviews(github, [review])
  github.comment(1, { body: status })

  const { diffs, open, totals } = await reviewHere(github)
  expect(diffs).toEqual([expect.stringMatching(/^--- \/dev\/null\n\+\+\+ b\/unread.js\n[^-]*-0,0[^-]*$/)])
  expect(open).toMatchObject([
    { title: 'The total is wrong', line: 10, suggestion: 'mended' },
    { title: 'Has no thread', line: 30 },
  ])
  expect([totals.fixed, github.comments.length, github.reviewComments.length]).toEqual([1, 1, 3])
})

test('whatever a finding says, nothing live gets into its comment or the status', () => {
  const property = fc.property(tangledMarkdown, tangledMarkdown, tangledMarkdown, (path, title, body) => {
    const found = { ...finding({ path, title: title.replace(/\s+/g, ' '), body, suggestion: body }), commit: 'abc' }
    const index = renderIndex([found, found], () => 'https://example.com', 'https://example.com', 50_000)
    for (const text of [renderComment(found, 'https://example.com'), index]) expect(liveParts(text)).toEqual([])
  })
  fc.assert(property, { numRuns: 100 })
})
