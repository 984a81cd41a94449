import { join } from 'node:path'
import { setFinalMessage } from '../actions/final-message.ts'
import { withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { composePrompt } from '../codex/prompt.ts'
import { fetchContext } from '../context/fetch.ts'
import { describeOmissions, maxContextLength, toContextBlocks } from '../context/gather.ts'
import { fetchPullRequest } from '../context/pull-request.ts'
import { readContextRequest } from '../context/request.ts'
import { Failure } from '../failure.ts'
import { repositoryRoot } from '../files/paths.ts'
import { readAgentInputs, withCodexHome } from '../inputs/agent.ts'
import { resolvePath } from '../inputs/files.ts'
import { readName } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'
import { blocks } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { REVIEW_SCHEMA, readReview } from '../review/findings.ts'
import { BaseInstructions } from '../review/instructions.ts'
import { postReview } from '../review/post.ts'
import { reviewPrompt } from '../review/prompt.ts'
import { renderList, summariseCounts } from '../review/render.ts'
import { SEVERITIES, severityRank } from '../review/severity.ts'
import { pluralise } from '../text/format.ts'
import type { StepContext, Success } from './mode.ts'

/** Reviews a pull request, posts the findings, and fails the step if they are severe enough. */
export const review = { readInputs, run }

async function readInputs(reader: InputReader) {
  reader.mutuallyExclusive('prompt', 'prompt-file')
  const promptFile = reader.text('prompt-file')
  return {
    agent: await readAgentInputs(reader, { sandbox: 'read-only', trustsCodexHome: false }),
    request: readContextRequest(reader, ['pull-request']),
    prompt: reader.raw('prompt'),
    // It is read later: if the pull request changes it, the base's version counts.
    promptFile: promptFile && resolvePath(reader.workspace, promptFile),
    comment: (reader.boolean('comment') ?? true) && !reader.isLocal,
    failOn: reader.choice('fail-on', ['never', ...SEVERITIES] as const) ?? 'never',
    name: readName(reader),
  }
}

async function run(context: StepContext, inputs: Awaited<ReturnType<typeof readInputs>>): Promise<Success> {
  const { job, trigger, step, github, report } = context
  const { request, failOn } = inputs
  const { isolation, flags, outputFile } = inputs.agent
  const { workingDirectory } = isolation.files
  report.title = 'Codex review'
  const { installed } = await prepareCodex(context, inputs.agent)

  const share = maxContextLength('', request.files) / request.sources.length
  const otherSources = request.sources.filter((source) => source !== 'pull-request')
  const [pull, others] = await Promise.all([
    fetchPullRequest(github, trigger, request, share, { forReview: true }),
    fetchContext(github, trigger, { ...request, sources: otherSources }, share * otherSources.length),
  ])
  const contextBlocks = toContextBlocks(report, request.files, [pull, ...others])
  if (!contextBlocks) return 'skipped'

  const root = repositoryRoot(workingDirectory) ?? job.runner.workspace
  const base = new BaseInstructions(github, pull, root)
  const [guidance, agentsMd, codexHome, { compileSchema }] = await Promise.all([
    inputs.promptFile ? base.promptFile(job.runner.workspace, inputs.promptFile) : inputs.prompt,
    base.agentsMd(workingDirectory),
    base.codexHome(isolation.files.codexHome, join(step.scratch, 'codex-home')),
    import('../codex/schema.ts'),
  ])

  const prompt = composePrompt(reviewPrompt(guidance, agentsMd), contextBlocks)
  const options = {
    schema: compileSchema(JSON.stringify(REVIEW_SCHEMA)),
    untrustedFolders: [...new Set([root, workingDirectory])],
  }
  const agentInputs = { ...withCodexHome(inputs.agent, codexHome), flags: [...flags, ...base.skillFlags()] }
  const reply = await withAgent(context, agentInputs, await installed, (agent) => agent.ask(prompt, options))

  const result = readReview(reply, root, pull.diff.hunks)
  const list = renderList(result.findings, `${job.repository.url}/blob/${pull.commit}`, 200_000)
  report.results.push(blocks(`**${summariseCounts(result.findings)}**`, sanitise(result.summary, 4_000), list))
  setFinalMessage(report, reply, outputFile)
  report.set({ findings: JSON.stringify(result.findings) })

  if (inputs.comment) {
    const isPartial = pull.diff.omissions.length > 0 || !pull.isComplete
    const omitted = isPartial ? describeOmissions(pull.omissions) : undefined
    const options = { name: inputs.name, omitted, model: report.model }
    report.set({ 'comment-url': await postReview(github.forDelivery(step.deadline), job.run, pull, result, options) })
  }

  const failing = result.findings.filter(
    ({ severity }) => failOn !== 'never' && severityRank(severity) >= severityRank(failOn),
  )
  if (failing.length > 0)
    throw new Failure(
      'findings',
      `The review has ${pluralise(failing.length, 'finding')} of ${failOn} severity or above. Fix what it found, or raise \`fail-on\`.`,
    )
  return 'success'
}
