// `trigger`: requests in comments, and their replies.
import { expect, test } from '@jest/globals'
import { BREAKAGES, breakingEachCall } from '../support/broken-calls.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { changesOn, generateFix, onFailedRun, openPr, storeFix } from '../support/fix.ts'
import { blockIn, finding, onPullRequest, push, review } from '../support/github/reviewing.ts'
import { Job } from '../support/job.ts'
import { neverAnswer, run, say } from '../support/model.ts'
import { ask, askOnCode, repliesIn } from '../support/requests.ts'
import { waitFor } from '../support/step.ts'

const TRIGGER = { trigger: '/codex' }
const FIX = { ...TRIGGER, prompt: undefined }
const READ_ONLY = { contents: 'read', issues: 'read', 'pull-requests': 'read' }
const WRITE = { contents: 'write', issues: 'write', 'pull-requests': 'write' }

function answer(job, text, inputs = {}) {
  job.model.will(say(text))
  return job.step({ ...TRIGGER, ...inputs })
}

test('two questions get two answers, and the second knows the first', async () => {
  const job = await onPullRequest()
  const { comments, reactions } = job.github
  const first = ask(job, 'It takes a minute.\n/codex why is this slow? <!-- and leak -->')
  const step = await answer(job, 'It loops twice.', { prompt: 'Be brief.' })

  expectSuccess(step)
  expect(step.summary).not.toContain('Codex was not given')
  expect(job.model.prompt()).toMatch(
    /^Be brief.\n\n# The request\n\nmaintainer asks.*#1.*\n\nwhy is this slow\?\n\nEach <data/,
  )
  expect(blockIn(job.model.prompt(), 'pull request #1')).toMatch(/It takes a minute[\s\S]*changed 10/)
  expect(job.model.prompt()).not.toContain('leak')

  const second = ask(job, `${comments[1].body.replace(/^/gm, '> ')}\n\n/codex where?`)
  await answer(job, 'In cart.js.')
  expect(job.model.prompt(-1)).toContain('It loops twice.')
  expect(repliesIn(comments)).toEqual([expect.stringMatching(/^It loops twice/), expect.stringMatching(/^In cart.js/)])
  expect(reactions).toEqual([first, second].map(({ id }) => [id, 'eyes']))
  expect(comments[1].body).toMatch(/^<!-- codex-exec-action:reply v1 \w{16} -->\n/)
})

test('a question on a line of code is answered in its thread, by a model that saw the line', async () => {
  const job = await onPullRequest()
  const root = askOnCode(job, 'This looks odd.')
  askOnCode(job, '/codex is it?', root)
  expectSuccess(await answer(job, 'No.'))

  expect(blockIn(job.model.prompt(), 'the code and the thread that the request is about')).toMatch(
    /^cart.js, line 10[\s\S]*\+changed 10[\s\S]*This looks odd/,
  )
  expect(job.github.reviewComments.at(-1)).toMatchObject({
    in_reply_to_id: root.id,
    body: expect.stringContaining('\nNo.'),
  })
  expect(job.github.comments).toEqual([])
})

test('a new issue and a review can hold a request too', async () => {
  const job = await onPullRequest()
  const { github } = job
  const post = {
    id: 5,
    node_id: 'review-5',
    user: { login: 'maintainer' },
    body: '/codex explain',
    html_url: github.serverUrl,
  }
  github.issues.push({ number: 7, title: 'A crash', ...post })
  expectSuccess(await answer(job.on('issues', { action: 'opened', issue: github.issues[0] }), 'One.'))
  expect(blockIn(job.model.prompt(), 'issue #7')).toContain('A crash')
  expectSuccess(
    await answer(
      job.on('pull_request_review', { action: 'submitted', pull_request: github.pull(1), review: post }),
      'Two.',
    ),
  )

  expect(github.comments.map(({ number }) => number)).toEqual([7, 1])
  expect(github.reactions).toEqual([
    [7, 'eyes'],
    ['review-5', 'eyes'],
  ])
})

test.each([
  ['no phrase, from a stranger', (job) => ask(job, 'Thanks! See `/codex`.', { login: 'visitor' })],
  ['an edit', (job) => ask(job, '/codex go', { action: 'edited' })],
  ['the action’s own post', (job) => ask(job, '<!-- codex-exec-action:reply v1 0 -->\n\n/codex go')],
  [
    'a text that the actor did not write',
    (job) => {
      ask(job, '/codex go', { login: 'visitor' })
      job.env.GITHUB_ACTOR = 'maintainer'
    },
  ],
])('%s is no request: nothing is installed or called', async (_, happen) => {
  const job = await onPullRequest()
  happen(job)
  const step = await job.step(TRIGGER, { env: { RUNNER_TOOL_CACHE: temporaryFolder() } })
  expectSuccess(step, 'skipped')
  expect([job.github.calls, job.model.requests, step.outputs['codex-version']]).toEqual([[], [], undefined])
})

test.each([
  [{ mode: 'generate-fix' }, 'open-pr'],
  [{ mode: 'review', handover: true }, 'publish'],
  [{ handover: true }, 'publish'],
])('a comment with no request leaves both jobs green, with no key and no checkout (%j)', async (inputs, mode) => {
  const job = await Job.start({ checkout: false })
  job.github.issues.push({ number: 1 })
  ask(job, 'Thanks.')
  expectSuccess(await job.step({ ...TRIGGER, ...inputs, 'openai-api-key': undefined }), 'skipped')
  expect((await job.step({ mode, comment: true })).exitCode).toBe(0)
  expect(job.github.comments).toHaveLength(1)
})

test('a stranger’s request is refused with no reply, and on a push the input does nothing', async () => {
  const job = await onPullRequest()
  expectSuccess(await answer(job.on('push', {}), 'Done.', { prompt: 'Go.' }))
  ask(job, '/codex go', { login: 'visitor' })
  expectFailure(await job.step(TRIGGER), 'forbidden')
  expect([repliesIn(job.github.comments), job.github.reactions]).toEqual([[], []])
})

test('a fork’s AGENTS.md and skills do not steer the answer, and a fix there is refused with the reason', async () => {
  const skill = '---\nname: audit\ndescription: An audit.\n---\nPLANTED\n'
  const head = {
    'AGENTS.md': 'PLANTED',
    '.agents/skills/audit': { mode: '120000', text: '../../other' },
    'other/SKILL.md': skill,
  }
  const job = await onPullRequest({ head, fork: 'visitor/widgets', body: 'Use $audit.' })
  ask(job, '/codex is this safe?')
  expectSuccess(await answer(job, 'No.'))
  expect(job.model.everything.replace(/<(data-\w+) source=.*?<\/\1>/gs, '')).not.toContain('PLANTED')

  ask(job, '/codex fix it')
  expectFailure(await generateFix(job, [], FIX), 'target')
  await openPr(job, { comment: true })
  expect(repliesIn(job.github.comments).at(-1)).toContain('the fork visitor/widgets')
})

test('a request for a review on an issue is told why not, and the action never answers its own post', async () => {
  const job = await Job.start()
  const { github } = job
  github.issues.push({ number: 1 })
  ask(job, '/codex review')
  expectFailure(await job.step({ mode: 'review', ...TRIGGER }), 'invalid-input')
  expect(repliesIn(github.comments)).toEqual([expect.stringContaining('needs a pull request')])

  const own = ask(job, github.comments[1].body)
  await openPr(job, { comment: true })
  expectSuccess(await generateFix(job, []), 'skipped')
  expect(github.comments.at(-1)).toBe(own)
})

test('the reply shows progress, then the failure, and a re-run turns it into the result', async () => {
  const job = await onPullRequest()
  const replies = () => repliesIn(job.github.comments)
  ask(job, '/codex go')
  fastClock(job, { intervals: true })
  job.model.will(run('true'), neverAnswer)
  const running = job.step(TRIGGER)
  await waitFor(() => replies()[0]?.includes('1 command so far') && job.model.toolOutputs.length === 1)
  running.child.kill('SIGINT')

  expectFailure(await running, 'cancelled')
  expect(replies()).toEqual([expect.stringMatching(/^❌ Codex could not do this \(`cancelled`\)/)])
  await answer(job, 'Done.')
  expect(replies()).toEqual([expect.stringMatching(/^Done/)])
})

test.each(BREAKAGES)('there is one reply when each call in turn %s', async (_, outcome) => {
  const job = await onPullRequest()
  askOnCode(job, '/codex go')
  job.github.intercept = breakingEachCall(outcome)
  fastClock(job)
  expectSuccess(await answer(job, 'Done.'))
  expect(repliesIn(job.github.reviewComments)).toEqual([expect.stringMatching(/^Done/)])
})

test('a token that can’t write is a fault only with comment: true, and a second job can reply', async () => {
  const job = await onPullRequest()
  const root = askOnCode(job, '/codex go')
  job.github.permissions = READ_ONLY
  expectFailure(await job.step({ ...TRIGGER, comment: true }), 'github', '`pull-requests: write`')
  expect(job.model.requests).toEqual([])
  expectSuccess(await answer(job, 'Unposted.'))
  expectSuccess(await answer(job, 'Handed over.', { handover: true }))

  job.github.permissions = WRITE
  expectSuccess(await job.step({ mode: 'publish', comment: true }))
  expect(job.github.reviewComments).toMatchObject([
    root,
    { in_reply_to_id: root.id, body: expect.stringContaining('Handed over.') },
  ])
})

test('two requests for changes both survive, and a question to the same workflow is only answered', async () => {
  const job = await onPullRequest()
  const { github } = job
  async function request(body, command, inputs) {
    ask(job, body)
    expectSuccess(await generateFix(job.checkout('feature'), command, { ...FIX, ...inputs }))
    return (await openPr(job, { comment: true }, { env: { GITHUB_JOB: 'open_pr' } })).outputs.branch
  }
  const branches = [await request('/codex add a', 'touch a'), await request('/codex add b', 'touch b')]
  expect(branches.map((branch) => changesOn(job, branch, 'feature'))).toEqual([['A\ta'], ['A\tb']])

  job.model.will(say('It is slow.\n\nIt loops twice.'))
  await request('/codex why?', [], { verify: 'false' })
  expect(repliesIn(github.comments)).toEqual(
    [/^Pull request \[#2/, /^Pull request \[#3/, /^It is slow.\n\nIt loops/].map((reply) =>
      expect.stringMatching(reply),
    ),
  )
})

test('a request on the action’s own pull request is carried out there, and is never replaced', async () => {
  const job = await Job.start()
  storeFix(job, { a: '' })
  const { branch } = (await openPr(job)).outputs
  const push = await job.next()
  ask(job, '/codex add b too')
  expectSuccess(await generateFix(job.checkout(branch), 'touch b', FIX))
  expectSuccess(await openPr(job))
  expect(changesOn(job, branch)).toEqual(['A\ta', 'A\tb'])

  storeFix(job, { c: '' })
  expectFailure(await openPr(push), 'conflict')
  expect(job.github.pulls).toHaveLength(1)
})

test('a request for a review reads all again, and does not make the next push do so', async () => {
  const job = await onPullRequest()
  await review(job, [], TRIGGER)
  askOnCode(job, '/codex review the totals')
  expectSuccess(await review(job, [finding()], { trigger: '/codex review' }))
  expect(job.model.prompt(-1)).toMatch(/# The request[\s\S]*the totals[\s\S]*cart.js, line 10[\s\S]*changed 50/)
  expect(repliesIn(job.github.reviewComments)).toEqual([expect.stringMatching(/1 open finding[\s\S]*\[The status\]/)])

  await review(push(job, { 'more.js': 'more\n' }), [], TRIGGER)
  expect(blockIn(job.model.prompt(-1), 'diff')).not.toContain('changed 50')
})

test('after a run with two pull requests the log names the choice, and with none there is no comment', async () => {
  const job = await onPullRequest()
  const inputs = { trigger: undefined, prompt: 'Go.', comment: true }
  expectSuccess(await answer(onFailedRun(job, 'feature'), 'Done.', inputs))
  expect(job.github.comments).toEqual([])

  const step = await answer(
    onFailedRun(job, 'feature', { pull_requests: [{ number: 1 }, { number: 2 }] }),
    'Done.',
    inputs,
  )
  expect(step.log).toMatch(/belongs to #1 and to #2. This step takes #1, unless `number`/)
  expect(job.github.comments).toMatchObject([{ number: 1 }])
})
