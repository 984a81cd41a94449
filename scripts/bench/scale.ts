import { createHash } from 'node:crypto'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { cleanUp, temporaryFolder } from '../../__tests__/support/cleanup.ts'
import { gitIn } from '../../__tests__/support/git.ts'
import { onPullRequest, review, withContext } from '../../__tests__/support/github/reviewing.ts'
import { manyMergedPulls, withHistory } from '../../__tests__/support/history.ts'
import { Job } from '../../__tests__/support/job.ts'
import { neverAnswer, run, say } from '../../__tests__/support/model.ts'
import { waitFor } from '../../__tests__/support/step.ts'
import { measured, row, seconds } from './measure.ts'

const MAX_MEGABYTES = 300
/** The comment within a line means that it has to be parsed. */
const TEXT = `## Notes\n\n${'One more sentence about `the` [change](docs/a.md). '.repeat(30)}<!-- A note. -->`

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const randomWord = (seed) => createHash('sha256').update(String(seed)).digest('base64url')

function exec(job, options) {
  job.model.will(run('git status --short | wc -l'), say('Done.'))
  return measured(job.step({ prompt: 'Go.' }, options))
}

async function withRepositories(count, folder) {
  const job = await Job.start()
  const template = temporaryFolder()
  gitIn(template)('init', '--quiet')
  gitIn(template)('commit', '--quiet', '--allow-empty', '--message=Start')
  for (let index = 0; index < count; index++)
    cpSync(template, join(job.workspace, folder, `repository-${index}`), { recursive: true })
  return job
}

async function withComments(count) {
  const job = await onPullRequest()
  const user = { login: 'visitor', ...Object.fromEntries(times(17, (index) => [`url${index}`, job.github.serverUrl])) }
  for (let index = 0; index < count; index++) job.github.comment(1, { user, body: `${index} ${TEXT}` })
  return job.onPullRequest(1)
}

async function fixWithBuildFiles(count, files) {
  const job = await Job.start({ files: { 'README.md': 'A sample.\n', ...files } })
  for (let index = 0; index < count; index++)
    job.write({ [`build/${index % 100}/${index}.js`]: times(45, (line) => randomWord([index, line])).join('\n') })
  job.model.will(run('echo fixed > README.md'), say('Fix it'))
  return measured(job.step({ mode: 'generate-fix', prompt: 'Fix it.', verify: 'grep fixed README.md' }))
}

const withVariables = async (count, make) => exec(await Job.start(), { env: Object.fromEntries(times(count, make)) })

/** Each is the larger size, and a step on a given size. */
const CASES = {
  'nested repositories': [200, async (count) => exec(await withRepositories(count, 'deps'))],
  'deeply nested repositories': [2_000, async (count) => exec(await withRepositories(count, 'test/fixtures'))],
  'comments, in exec': [
    5_000,
    async (count) => measured(withContext(await withComments(count), 'pull-request', { comment: true })),
  ],
  'comments, in review': [5_000, async (count) => measured(review(await withComments(count), []))],
  variables: [5_000, (count) => withVariables(count, (index) => [`SERVICE_${index}_HOST`, `service-${index}.test`])],
  'secret variables': [
    5_000,
    (count) => withVariables(count, (index) => [`SERVICE_${index}_TOKEN`, randomWord(index)]),
  ],
  'ignored files': [50_000, (count) => fixWithBuildFiles(count, { '.gitignore': 'build/\n' })],
  'untracked files': [50_000, (count) => fixWithBuildFiles(count, {})],
  'descriptions to parse': [
    5_000,
    async (count) => {
      const job = await withHistory(['Old', 'v1.0.0'])
      job.github.repository.commit('main', {}, { message: 'Change', times: count })
      manyMergedPulls(job.github, count, () => TEXT)
      job.model.otherwise = say('## New\n\n- A feature (#1)')
      return measured(job.on('push', {}).step({ mode: 'release-notes' }))
    },
  ],
}

/** Ten times the input may take ten times as long. `SCALE_CASE` picks the cases whose name has that text. */
export async function scale() {
  for (const [name, [size, step]] of Object.entries(CASES)) {
    if (!name.includes(process.env.SCALE_CASE ?? '')) continue
    const small = await step(size / 10).finally(cleanUp)
    const large = await step(size).finally(cleanUp)
    const ratio = large.milliseconds / small.milliseconds
    const figures = [small, large].map(({ milliseconds, megabytes }) => `${seconds(milliseconds)}, ${megabytes} MB`)
    row(
      `${(size / 10).toLocaleString('en')} and ${size.toLocaleString('en')} ${name}`,
      `${figures.join('; ')}: ${ratio.toFixed(1)}x`,
      ratio <= 10 && large.megabytes < MAX_MEGABYTES,
    )
  }
  for (const [name, start] of Object.entries(STALLS))
    if (name.includes(process.env.SCALE_CASE ?? '')) await cancelDuring(name, start).finally(cleanUp)
}

/** Each starts a step on text that would keep it busy for minutes, and says when that text has been sent. */
const STALLS = {
  async 'slow comments'() {
    const job = await onPullRequest()
    for (let index = 0; index < 30; index++) job.github.comment(1, { body: `<!-- -->\n\n${'[a]('.repeat(16_000)}` })
    job.model.otherwise = neverAnswer
    const running = job.onPullRequest(1).step({ prompt: 'Go.', context: 'issue', number: 1 })
    return { running, isSent: () => job.github.calls.some((call) => call.endsWith('/comments')) }
  },
  async 'a slow schema pattern'() {
    const job = await Job.start()
    job.model.will(say(JSON.stringify(`${'nearly '.repeat(20)}!`)))
    const running = job.step({ prompt: 'Go.', 'output-schema': JSON.stringify({ pattern: '^([A-Za-z]+ ?)+$' }) })
    return { running, isSent: () => job.model.requests.length > 0 }
  },
  async 'a slow reply'() {
    const job = await onPullRequest()
    job.model.will(say(`@a ${'- '.repeat(30_000)}\n${'[a]('.repeat(16_000)}`))
    return { running: job.step({ prompt: 'Go.', comment: true }), isSent: () => job.model.requests.length > 0 }
  },
}

/** The runner sends SIGTERM 7.5 s after SIGINT. A step that is nearly done may end with its own conclusion. */
async function cancelDuring(name, start) {
  const { running, isSent } = await start()
  await waitFor(isSent)
  await sleep(700)
  const cancelledAt = performance.now()
  running.child.kill('SIGINT')
  const kill = setTimeout(() => running.child.kill('SIGKILL'), 10_000)
  const { outputs } = await running
  clearTimeout(kill)
  const milliseconds = performance.now() - cancelledAt
  row(`cancelled during ${name}`, `${seconds(milliseconds)}: ${outputs.conclusion}`, milliseconds < 7_500)
}
