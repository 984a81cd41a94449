import { join } from 'node:path'
import { withAgent } from '../agent/agent.ts'
import { describeCuts, presentData, roomForContext } from '../agent/data.ts'
import { admitWhileInstalling, type Run } from '../agent/host.ts'
import { deliverMessage } from '../agent/message.ts'
import { composePrompt } from '../codex/prompt.ts'
import { compileSchema } from '../codex/schema.ts'
import { Failure } from '../failure.ts'
import { fetchContext } from '../github/context/fetch.ts'
import { fetchPullRequest } from '../github/context/pull-request.ts'
import type { ReviewInputs } from '../inputs/inputs.ts'
import { blocks } from '../report/markdown.ts'
import { sanitise } from '../report/sanitise.ts'
import { REVIEW_SCHEMA, readReview } from '../review/findings.ts'
import { BaseInstructions } from '../review/instructions.ts'
import { postReview } from '../review/post.ts'
import { reviewPrompt } from '../review/prompt.ts'
import { renderList, tally } from '../review/render.ts'
import { rank } from '../review/severity.ts'
import { repositoryRoot } from '../runner/paths.ts'
import { count } from '../text/wording.ts'

/** Reviews a pull request, posts the findings, and fails the step if they are severe enough. */
export async function review(run: Run, inputs: ReviewInputs): Promise<'success' | 'skipped'> {
  const { step, github, report } = run
  const { context, contextFiles, workingDirectory, failOn } = inputs
  report.title = 'Codex review'
  const { installed } = await admitWhileInstalling(run, inputs)

  const share = roomForContext('', contextFiles) / context.sources.length
  const otherSources = context.sources.filter((source) => source !== 'pull-request')
  const [pull, others] = await Promise.all([
    fetchPullRequest(github, context, share, { forReview: true }),
    fetchContext(github, { ...context, sources: otherSources }, share * otherSources.length),
  ])
  const data = await presentData(run, contextFiles, [pull, ...others])
  if (!data) return 'skipped'

  const root = repositoryRoot(workingDirectory) ?? step.job.workspace
  const base = new BaseInstructions(github, pull, root)
  const [guidance, agentsMd, home] = await Promise.all([
    inputs.promptFile ? base.promptFile(inputs.promptFile) : inputs.prompt,
    base.agentsMd(workingDirectory),
    base.codexHome(inputs.home.path, join(step.scratch, 'codex-home')),
  ])

  const prompt = composePrompt(reviewPrompt(guidance, agentsMd), data)
  const options = {
    schema: compileSchema(JSON.stringify(REVIEW_SCHEMA)),
    distrusted: [...new Set([root, workingDirectory])],
  }
  const steered = { ...inputs, home: { ...inputs.home, path: home }, flags: [...inputs.flags, ...base.skillFlags()] }
  const reply = await withAgent(run, steered, await installed, (agent) => agent.ask(prompt, options))

  const result = readReview(reply, root, pull.diff.hunks)
  const list = await renderList(result.findings, `${step.job.repositoryUrl}/blob/${pull.commit}`, 200_000)
  report.results.push(blocks(`**${tally(result.findings)}**`, await sanitise(result.summary, 4_000), list))
  deliverMessage(report, reply, inputs.outputFile)
  report.set({ findings: JSON.stringify(result.findings) })

  if (inputs.comment) {
    const leftOut = pull.diff.cuts.length > 0 || !pull.isComplete ? await describeCuts(pull.cuts) : undefined
    report.set({ 'comment-url': await postReview(github, pull, result, inputs.name, leftOut) })
  }

  const failing = result.findings.filter(({ severity }) => failOn !== 'never' && rank(severity) >= rank(failOn))
  if (failing.length > 0)
    throw new Failure(
      'findings',
      `The review has ${count(failing.length, 'finding')} of ${failOn} severity or above. Fix what it found, or raise \`fail-on\`.`,
    )
  return 'success'
}
