// Shows a fix, its review and its release notes on a sample repository: the built action, the real Codex, and a stand-in for GitHub.
import { spawnSync } from 'node:child_process'
import { createInterface } from 'node:readline'
import { styleText } from 'node:util'
import { cleanUp } from '../__tests__/support/cleanup.ts'
import { CODEX_VERSION, prepareCodex } from '../__tests__/support/codex.ts'
import { Job } from '../__tests__/support/job.ts'
import { say } from '../__tests__/support/model.ts'
import { renderLogLine } from '../src/cli/runner-protocol.ts'
import { platform } from '../src/process/platform.ts'
import { SAMPLE_FILES, twoAttempts } from './sample.ts'

const TEST_FILE = 'median.test.js'
const NETWORK_SETTINGS = /^((https?|no)_proxy|NODE_EXTRA_CA_CERTS)$/i
const key = process.env.OPENAI_API_KEY?.trim()

/** The scripted model first cites a pull request that does not exist, so the notes go back to it. */
const notesCiting = (number) =>
  say(
    `### Fixed\n\n- \`median\` is now right for numbers of several digits, and for an even count of them (#${number})`,
  )

/** Its line number is one off, so the action moves the finding to the line that it quotes. */
const REVIEW = say(
  JSON.stringify({
    summary: 'It sorts by value and averages the two middle numbers.',
    findings: [
      {
        path: 'median.js',
        start_line: null,
        line: 5,
        quote: '  return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2',
        severity: 'low',
        title: 'An empty list now gives NaN',
        body: '`median([])` used to return `undefined`. It now adds two missing values.',
        suggestion: null,
      },
    ],
    fixed: [],
  }),
)

const heading = (text) => console.log(`\n${styleText('bold', text)}`)
const show = (text) => console.log(text.trimEnd().replace(/^(?=.)/gm, '   '))

/** Prints a step's log as it comes, and resolves to whether the step passed. */
async function follow(step) {
  for (const stream of [step.child.stdout, step.child.stderr]) {
    createInterface(stream).on('line', (line) => {
      const shown = renderLogLine(line)
      if (shown !== undefined) show(shown)
    })
  }
  return (await step).exitCode === 0
}

function chooseModel(job) {
  if (!key) {
    console.log('OPENAI_API_KEY is not set, so the model is scripted. Set it to use the real API.')
    job.model.will(...twoAttempts(), REVIEW, notesCiting(7), notesCiting(1))
    return {}
  }
  console.log('OPENAI_API_KEY is set, so this run uses OpenAI’s API, and is billed to that key.')
  const settings = Object.entries(process.env).filter(([name]) => NETWORK_SETTINGS.test(name))
  Object.assign(job.env, Object.fromEntries(settings))
  return { 'openai-api-key': key, 'responses-api-endpoint': undefined, 'max-tokens': 500_000 }
}

const withoutMarkers = (body) => body.replace(/^<!--.*-->\n*/gm, '')

function showPullRequest({ pulls: [pull], repository }) {
  if (!pull) return show('There is none: Codex changed nothing.')
  show(`#${pull.number} ${pull.title}\n${pull.head} → ${pull.base}\n\n${withoutMarkers(pull.body)}`)
  show(`\n${repository.git('diff', pull.base, pull.head)}`)
}

/** Tags main as the last release, and then merges the pull request. */
function releaseAndMerge(github) {
  const [pull] = github.pulls
  const { git } = github.repository
  git('tag', 'v1.0.0', 'main')
  git('update-ref', 'refs/heads/main', pull.head)
  github.edit(pull.number, { state: 'closed', merged_at: github.now(), merge_commit_sha: git('rev-parse', 'main') })
}

async function demonstrate() {
  // The job has a home of its own, so the user's Codex home is out of it.
  const job = await Job.start({ files: SAMPLE_FILES })
  const model = chooseModel(job)
  console.log(`Codex ${CODEX_VERSION} is real, and is downloaded the first time. GitHub is a stand-in on this machine.`)
  prepareCodex()

  heading('1. The sample repository’s tests fail')
  show(spawnSync(process.execPath, [TEST_FILE], { cwd: job.workspace, encoding: 'utf8' }).stdout)

  heading('2. The first job, `mode: generate-fix`, has the key and can’t write to GitHub')
  job.github.permissions = { contents: 'read' }
  const generating = job.step({
    ...model,
    mode: 'generate-fix',
    prompt: 'Make the failing tests pass with the smallest change.',
    verify: `node ${TEST_FILE}`,
    'safety-strategy': platform.gentleStrategy,
  })
  if (!(await follow(generating))) return false

  heading('3. The second job, `mode: open-pr`, can write to GitHub and has no key')
  job.github.permissions = { contents: 'write', 'pull-requests': 'write' }
  if (!(await follow((await job.next()).step({ mode: 'open-pr' })))) return false

  heading('4. The pull request')
  showPullRequest(job.github)
  if (job.github.pulls.length === 0) return true

  heading('5. `mode: review` reads the pull request')
  job.github.permissions = { contents: 'read', 'pull-requests': 'write' }
  const reviewing = (await job.next()).onPullRequest(1)
  if (!(await follow(reviewing.step({ ...model, mode: 'review', 'safety-strategy': platform.gentleStrategy }))))
    return false

  heading('6. The review')
  for (const { path, line, body } of [...job.github.comments, ...job.github.reviewComments])
    show(`${path ? `\nOn ${path}:${line ?? 1}\n` : ''}${withoutMarkers(body)}`)

  heading('7. Once it is merged, `mode: release-notes` writes up what is new, and checks what the notes cite')
  releaseAndMerge(job.github)
  job.github.permissions = { contents: 'write', 'pull-requests': 'read' }
  const releasing = await job.on('push', {}).next({ checkout: true })
  const inputs = { ...model, mode: 'release-notes', release: true, 'safety-strategy': platform.gentleStrategy }
  if (!(await follow(releasing.step(inputs)))) return false

  heading('8. The draft release')
  const [draft] = job.github.releases
  show(`${draft.name}\n\n${withoutMarkers(draft.body)}`)
  return true
}

process.once('SIGINT', () => cleanUp().finally(() => process.exit(130)))
process.exitCode = (await demonstrate().finally(cleanUp)) ? 0 : 1
