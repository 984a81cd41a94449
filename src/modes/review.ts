import { setFinalMessage } from '../actions/final-message.ts'
import type { Job } from '../actions/job.ts'
import { abortable } from '../actions/step.ts'
import { showResult } from '../actions/terminal.ts'
import type { Trigger } from '../actions/trigger.ts'
import { withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import type { Codex } from '../codex/install.ts'
import type { ModelChoice } from '../codex/model.ts'
import { withoutSkills } from '../codex/skills.ts'
import { withRequest } from '../context/asking.ts'
import { type ContextRequest, readContextRequest } from '../context/request.ts'
import { Failure } from '../failure.ts'
import { repositoryRoot } from '../files/paths.ts'
import { readAgentInputs, withFlag, withWorkingDirectory } from '../inputs/agent.ts'
import { resolvePath } from '../inputs/files.ts'
import { readGuidance } from '../inputs/guidance.ts'
import { readDelivery } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'
import { branchSubject } from '../review/branch.ts'
import { divideRoom, gatherReviewContext } from '../review/context.ts'
import { toOutput } from '../review/findings.ts'
import { BaseInstructions } from '../review/instructions.ts'
import { planReview } from '../review/plan.ts'
import { passPrompt } from '../review/prompt.ts'
import { concludeReview, type ReviewResult } from '../review/result.ts'
import { type Reading, readPasses } from '../review/reviewer.ts'
import { resolveSettings } from '../review/settings.ts'
import { SEVERITIES, severityRank } from '../review/severity.ts'
import { pullRequestSubject } from '../review/subject.ts'
import { renderForTerminal } from '../review/terminal.ts'
import { pluralise } from '../text/format.ts'
import type { StepContext, Success } from './mode.ts'
import { deliver, skipPost } from './post.ts'
import { REVIEW_POST, reviewMarkers } from './review-post.ts'

/** Reviews what is new in a pull request, posts the findings, and fails the step while a severe one is open. */
export const review = { readInputs, run, skipRequest: skipPost(REVIEW_POST) }

async function readInputs(reader: InputReader, trigger: Trigger) {
  const agent = await readAgentInputs(reader, { sandbox: 'read-only', trustsCodexHome: false })
  const request = readContextRequest(reader, ['pull-request'])
  const isOfBranch = reader.isLocal && !reader.has('number')
  if (reader.isLocal) reader.mutuallyExclusive('number', 'base')
  reader.mutuallyExclusive('prompt', 'prompt-file')
  const promptFile = isOfBranch ? undefined : reader.text('prompt-file')
  return {
    agent,
    request,
    isOfBranch,
    base: reader.isLocal ? reader.text('base') : undefined,
    prompt: isOfBranch ? readGuidance(reader, request.files) : reader.raw('prompt'),
    // It is read later: if the pull request changes it, the base's version counts.
    promptFile: promptFile && resolvePath(reader, promptFile),
    delivery: readDelivery(reader, ['number', 'comment'], trigger),
    failOn: reader.choice('fail-on', ['never', ...SEVERITIES] as const) ?? 'never',
  }
}

type Inputs = Awaited<ReturnType<typeof readInputs>>

async function run(context: StepContext, inputs: Inputs): Promise<Success> {
  const { trigger, step, report } = context
  report.title = 'Codex review'
  if (trigger.eventName === 'merge_group' && !inputs.request.number) {
    report.announce(
      'A merge queue takes only pull requests that have passed their checks, so there is nothing to review.',
    )
    report.set({ findings: '[]', 'unreviewed-files': '[]' })
    return deliver(context, REVIEW_POST, { ...inputs.delivery, comment: false }, async () => undefined)
  }
  const { installed } = await prepareCodex(context, inputs.agent)

  let done: { result: ReviewResult; errors: unknown[]; hasPasses: boolean } | undefined
  await deliver(context, REVIEW_POST, inputs.delivery, async () => {
    const assignment = await abortable(step.signal, prepare(context, inputs, installed))
    const { replies, errors, choice } = await read(context, assignment, inputs.request, installed)
    // What was read before a failure is kept. A run that is cancelled has a successor, and leaves the posting to that.
    const isCancelled = errors.length > 0 && step.failureFor(errors[0]).conclusion === 'cancelled'
    if (isCancelled || (errors.length > 0 && !replies.some(Boolean))) throw errors[0]

    const result = await concludeReview(assignment.plan, replies)
    publishOutputs(context, result, inputs.agent.outputFile)
    if (context.job.isLocal) showResult(renderForTerminal(result, assignment.subject))
    done = { result, errors, hasPasses: assignment.plan.passes.length > 0 }
    return { content: result, choice }
  })
  if (!done) return 'skipped'
  const { result, errors, hasPasses } = done
  if (errors.length > 0) throw errors[0]
  enforce(inputs.failOn, result, context.job)
  return hasPasses || result.files.read > 0 || result.files.unreviewed.length > 0 ? 'success' : 'skipped'
}

type Assignment = Awaited<ReturnType<typeof prepare>>

/** Works out what there is to read, and under which instructions. */
async function prepare(context: StepContext, inputs: Inputs, installed: Promise<Codex>) {
  const { job, trigger, step, github } = context
  const { request } = inputs
  const { scratch } = step
  const { workspace } = job.runner
  const root = repositoryRoot(inputs.agent.isolation.files.workingDirectory) ?? workspace
  const markers = reviewMarkers(job.run, inputs.delivery.name, { isSplit: inputs.delivery.handover })
  const options = { root, markers, excludePaths: request.excludePaths, step }
  const subject = inputs.isOfBranch
    ? await branchSubject(inputs.base, options)
    : await pullRequestSubject(github, trigger, request.number, options)
  const { change, history } = subject
  const base = await BaseInstructions.load(change, root, subject.head)
  const settings = await resolveSettings(base, inputs, { workspace, root, scratch, installed })
  const { passLength } = divideRoom(settings.guidance, request)
  const plan = await planReview(change, history, {
    hashSettings: settings.hash,
    passLength,
    isFull: trigger.request !== undefined,
  })
  return { subject, plan, settings, base }
}

/** Calls the model, if the plan has anything for it. */
async function read(
  context: StepContext,
  { subject, plan, settings, base }: Assignment,
  request: ContextRequest,
  installed: Promise<Codex>,
): Promise<Reading & { choice: ModelChoice }> {
  const { trigger, step, report } = context
  const { change, passes } = plan
  if (passes.length === 0) {
    report.announce('There is nothing new to read, so the model was not called.')
    return { replies: [], errors: [], choice: { model: undefined, effort: undefined } }
  }
  const { agent } = settings
  // A request steers this run alone, and so is no part of the settings.
  const guidance = trigger.request?.text ? withRequest(settings.guidance ?? '', trigger) : settings.guidance
  const [workTree, blocks] = await Promise.all([
    subject.workTree(agent.isolation),
    gatherReviewContext(context, subject.describe, request, divideRoom(guidance, request).contextLength),
    // Codex is offline, and may want the whole diff of a file.
    abortable(step.signal, change.clone.fetchBlobs(change.files.flatMap(({ before, after }) => [before, after]))),
  ])
  const prompts: string[] = []
  for (const pass of passes) {
    const agentsFiles = await settings.agentsFiles(pass.flatMap(({ file }) => [file.oldPath, file.path]))
    prompts.push(passPrompt(plan, pass, agentsFiles, { guidance, context: blocks, cutoff: subject.cutoff }))
  }
  const inputs = withFlag(
    withWorkingDirectory(agent, workTree.workingDirectory),
    withoutSkills(base.changedSkills(workTree.root)),
  )
  return withAgent(context, inputs, installed, async (agent) => ({
    ...(await readPasses(agent, plan, prompts, workTree)),
    choice: agent.choice,
  }))
}

function publishOutputs({ job, report }: StepContext, result: ReviewResult, outputFile: string | undefined): void {
  const { checkpoint, open, fixed, files } = result
  const findings = open.map(toOutput)
  report.results.push(REVIEW_POST.render(result, job.repository.url))
  report.set({ findings: JSON.stringify(findings), 'unreviewed-files': JSON.stringify(files.unreviewed) })
  setFinalMessage(report, JSON.stringify({ summary: checkpoint.summary, findings, fixed }), outputFile)
}

function enforce(failOn: Inputs['failOn'], { open, files }: ReviewResult, { isLocal }: Job): void {
  if (failOn === 'never') return
  const failing = open.filter(({ severity }) => severityRank(severity) >= severityRank(failOn))
  if (failing.length > 0) {
    const remedy = isLocal
      ? 'Fix what it found'
      : 'Push a fix, or have a maintainer resolve the thread and run the job again'
    throw new Failure(
      'findings',
      `The review has ${pluralise(failing.length, 'open finding')} of ${failOn} severity or above. ${remedy}, or raise \`fail-on\`.`,
    )
  }
  if (files.unreviewed.length > 0) {
    const remedy = isLocal
      ? 'Review less at a time, with `exclude-paths`.'
      : files.oversized.length > 0
        ? 'Split the files that are too large for any run, or put them in `exclude-paths`.'
        : 'Run the job again to read on. With `comment: false` nothing is remembered, so use `exclude-paths` there.'
    throw new Failure(
      'too-large',
      `The review is partial, so \`fail-on\` can't pass it: ${pluralise(files.unreviewed.length, 'file')} went unread. ${remedy}`,
    )
  }
}
