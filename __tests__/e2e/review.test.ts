import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { GITHUB_TOKEN } from '../support/github/github.ts'
import { Reply } from '../support/github/reply.ts'
import { finding, once, onPullRequest, review } from '../support/github/reviewing.ts'
import { API_KEY } from '../support/job.ts'
import { liveParts } from '../support/markdown.ts'

const POSTING = /^POST .*\/reviews$/

function push(job) {
  job.github.repository.commit('feature', { 'cart.js': `// Moves every line down.\n${job.read('cart.js')}` })
  job.onPullRequest(1)
}

test('two findings inside the diff are inline, one outside is in the body, and all are in the outputs', async () => {
  const job = await onPullRequest()
  const findings = [
    finding({ severity: 'critical', start_line: 10, line: 11, suggestion: 'fixed 10\nfixed 11' }),
    finding({ title: 'Spans two hunks', start_line: 10, line: 50, suggestion: 'all of it' }),
    finding({ severity: 'low', title: 'A caller breaks', line: 30 }),
  ]

  const step = await review(job, findings.toReversed(), { prompt: 'Mind the rounding.' })

  expectSuccess(step)
  const { sha } = job.event.pull_request.head
  const { reviews, reviewComments } = job.github
  expect(reviews).toMatchObject([{ commit_id: sha, state: 'COMMENTED', html_url: step.outputs['comment-url'] }])
  expect(reviews[0].body).toMatch(new RegExp(`Outside the diff.*A caller breaks.*/blob/${sha}/cart.js#L30`, 's'))
  expect(reviewComments).toMatchObject([
    {
      path: 'cart.js',
      start_line: 10,
      line: 11,
      body: expect.stringContaining('```suggestion\nfixed 10\nfixed 11\n```'),
    },
    { path: 'cart.js', line: 50, body: expect.not.stringContaining('```suggestion') },
  ])
  expect(JSON.parse(step.outputs.findings)).toEqual(findings)
  expect(step.summary).toMatch(/3 findings: 1 critical, 1 high, 1 low.*A caller breaks/s)
  expect(job.model.prompt()).toMatch(/real defects.*Mind the rounding\..*\n {3}10 \+changed 10/s)
})

test('a later push repeats nothing, even past 100 other reviews, and posts only what is new', async () => {
  const job = await onPullRequest()
  const { reviews, reviewComments } = job.github
  for (let index = 0; index < 100; index++) reviews.push(job.github.post({ number: 1, body: '' }))
  const findings = [finding({ title: 'Map<K> leaks' }), finding({ title: 'Outside', line: 30 })]
  const first = await review(job, findings)
  push(job)

  const moved = [finding({ title: 'Map&lt;K> leaks.', line: 11 }), finding({ title: 'Outside', line: 31 })]
  const second = await review(job, moved)
  expect(reviews).toHaveLength(101)
  expect(second.outputs['comment-url']).toBe(first.outputs['comment-url'])

  expectSuccess(await review(job, [...moved, finding({ title: 'New', line: 51 })]))
  expect(reviewComments.map(({ line }) => line)).toEqual([10, 51])
  expect(reviews[101].body).not.toContain('Outside')
})

test('“No findings” is said once, and does not stay the last word when a finding comes back', async () => {
  const job = await onPullRequest()
  for (const findings of [[finding()], [], [], [finding()]]) expectSuccess(await review(job, findings))

  const tallies = job.github.reviews.map(({ body }) => /(No|1) finding/.exec(body)[1])
  expect(tallies).toEqual(['1', 'No', '1'])
  expect(job.github.reviewComments).toHaveLength(1)
})

test.each([
  ['fails after it took effect', 'lose-reply'],
  ['fails before it took effect', new Reply(502)],
  ['meets the rate limit', new Reply(403, { message: 'Secondary rate limit' }, { 'retry-after': '0' })],
])('a call that %s ends in one review', async (_, outcome) => {
  const job = await onPullRequest()
  job.github.intercept = once(POSTING, outcome)

  const step = await review(job, [finding()])
  expectSuccess(step)
  expect(job.github.reviews).toMatchObject([{ html_url: step.outputs['comment-url'] }])
  expect(job.github.reviewComments).toHaveLength(1)
})

test('findings that GitHub refuses inline go in the body, within its size limit', async () => {
  const job = await onPullRequest()
  job.github.intercept = once(POSTING, new Reply(422))
  const findings = Array.from({ length: 60 }, (_, index) =>
    finding({ title: `Bug ${index}`, body: 'word '.repeat(400) }),
  )

  expectSuccess(await review(job, findings))
  expect(job.github.reviews).toMatchObject([{ body: expect.stringMatching(/Bug 0.*No room for/s) }])
  expect(job.github.reviews[0].body).not.toContain('Outside the diff')
})

test('all that is posted is sanitised and redacted', async () => {
  const job = await onPullRequest()
  const text = `\` @octocat <img src=x> ![a](http://a.test/b) ${API_KEY} ${GITHUB_TOKEN}`
  const body = `${text}\n\n\`\`\`suggestion\nunplaced`

  const step = await review(job, [finding({ title: text, body }), finding({ title: text, body, path: text })])
  expectSuccess(step)
  for (const post of [job.github.reviews[0].body, job.github.reviewComments[0].body, step.summary]) {
    expect(liveParts(post.replace(/^<!--.*\n|<\/?sub>/g, ''))).toEqual([])
    for (const unwanted of [API_KEY, GITHUB_TOKEN, '```suggestion']) expect(post).not.toContain(unwanted)
  }
})

test('`fail-on` fails the step at or above its level, after posting', async () => {
  const job = await onPullRequest()

  const step = await review(job, [finding()], { 'fail-on': 'high' })
  expectFailure(step, 'findings', '1 finding of high severity', '`fail-on`')
  expect(job.github.reviews).toMatchObject([{ html_url: step.outputs['comment-url'] }])
  expectFailure(await review(job, [finding()], { 'fail-on': 'medium' }), 'findings')
  expectSuccess(await review(job, [finding()], { 'fail-on': 'critical' }))
})

test('a read-only token is an error that keeps the result, and is enough with `comment: false`', async () => {
  const job = await onPullRequest()
  job.github.permissions = { contents: 'read', 'pull-requests': 'read' }

  const quiet = await review(job, [finding()], { comment: false })
  expectSuccess(quiet)
  expect(job.github.calls.filter((call) => !call.startsWith('GET'))).toEqual([])

  const refused = await review(job, [finding()])
  expectFailure(refused, 'github', '`pull-requests: write`')
  for (const step of [quiet, refused]) {
    expect(JSON.parse(step.outputs.findings)).toEqual([finding()])
    expect(step.summary).toContain('The total is wrong')
  }
})

test('a push after the trigger changes neither the diff nor the commit that the review is pinned to', async () => {
  const job = await onPullRequest()
  job.github.repository.commit('feature', { 'later.js': 'later\n' })

  expectSuccess(await review(job, [finding()]))
  expect(job.model.prompt()).toContain('+changed 10')
  expect(job.model.prompt()).not.toContain('later.js')
  expect(job.github.reviews).toMatchObject([{ commit_id: job.event.pull_request.head.sha }])
})

test.each([
  ['a file', { 'huge.js': 'line\n'.repeat(100_000) }, undefined, '`huge.js`'],
  ['a whole diff', {}, new Reply(422), 'the whole diff'],
])(
  '%s too large for the API is named to the model, in the review and in the summary',
  async (_, head, reply, words) => {
    const job = await onPullRequest({ head })
    job.github.intercept = once(/\/files$/, reply)

    const step = await review(job, [])
    expectSuccess(step)
    for (const text of [job.model.prompt(), job.github.reviews[0].body, step.summary]) expect(text).toContain(words)
  },
)
