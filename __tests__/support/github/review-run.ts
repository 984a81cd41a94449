import { readPullRequest } from '../../../src/context/pull-request.ts'
import { GitHub as Client } from '../../../src/github/github.ts'
import { fetchChange } from '../../../src/review/change.ts'
import { readHistory } from '../../../src/review/history.ts'
import { PASS_LENGTH } from '../../../src/review/passes.ts'
import { planReview } from '../../../src/review/plan.ts'
import { postResult } from '../../../src/review/post.ts'
import { readReply } from '../../../src/review/reply.ts'
import { concludeReview } from '../../../src/review/result.ts'
import { markersFor } from '../../../src/review/stored.ts'
import { temporaryFolder } from '../cleanup.ts'
import { triggerOf } from '../trigger.ts'
import { GITHUB_TOKEN, GitHub, REPOSITORY } from './github.ts'
import { cart, numbered } from './reviewing.ts'

const RUN = { id: 42, url: 'https://example.com/run', workflow: '.github/workflows/codex.yml', jobId: 'codex' }

/** The stand-in with pull request 1, as `onPullRequest` has it, but with no job. */
export async function pullRequest({ base = {}, head = {} } = {}) {
  const github = await GitHub.start({ 'cart.js': numbered(60), ...base })
  github.repository.commit('feature', { 'cart.js': cart(), ...head })
  github.openPull({ head: 'feature' })
  return github
}

/**
 * A review in this process, with real git and the stand-in's APIs, but with no Codex. `answer` is the reply to each pass,
 * or a function of its diff that gives one, or nothing for a pass that fails.
 */
export async function reviewHere(github, answer = {}, options = {}) {
  const { settings = 'usual', passLength = PASS_LENGTH, exclude = [], signal = new AbortController().signal } = options
  const repository = { fullName: REPOSITORY, url: `${github.serverUrl}/${REPOSITORY}`, apiUrl: github.url }
  const client = new Client(repository, GITHUB_TOKEN, signal)
  const markers = markersFor(RUN, 'codex')
  const pull = await readPullRequest(client, { ...triggerOf({}), time: Date.parse(github.now()) }, 1)
  const change = await fetchChange(client, pull, exclude, { scratch: temporaryFolder(), signal })
  const history = await readHistory(client, pull, markers)
  const plan = await planReview(change, history, { hashSettings: async () => settings, passLength })

  const diffs = plan.passes.map((pass) => pass.map(({ text }) => text).join('\n\n'))
  const replies = []
  for (const diff of diffs) {
    const reply = typeof answer === 'function' ? await answer(diff, plan) : answer
    const json = JSON.stringify({ summary: 'Read.', findings: [], fixed: [], ...reply })
    replies.push(reply && readReply(json, '/repo', new Set(change.all.map(({ path }) => path))))
  }
  // What is posted must not depend on anything but plain data.
  const result = JSON.parse(JSON.stringify(await concludeReview(plan, replies)))
  await postResult(client, result, { number: 1, run: RUN, markers, model: undefined })
  return { ...result, diffs }
}
