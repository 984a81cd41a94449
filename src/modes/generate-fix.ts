import { renderFinalMessage, setFinalMessage } from '../actions/final-message.ts'
import type { Trigger } from '../actions/trigger.ts'
import { withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { withRequest } from '../context/asking.ts'
import { gatherContext } from '../context/gather.ts'
import { readContextRequest, sourcesOfRequest } from '../context/request.ts'
import { fixBranch } from '../fix/branch.ts'
import { readFixInputs, readVerify } from '../fix/inputs.ts'
import { keepingWork } from '../fix/keep-work.ts'
import { makeFix } from '../fix/make.ts'
import { FIX } from '../fix/manifest.ts'
import { isAboutMergeQueue, requireFreeBranch, wouldLoop } from '../fix/preflight.ts'
import { firstPrompt } from '../fix/prompts.ts'
import { saveFix } from '../fix/save.ts'
import { requireCheckoutOf, resolveTarget, type Target } from '../fix/target.ts'
import { type Checkout, inspectCheckout } from '../git/checkout.ts'
import { Handover } from '../handover/handover.ts'
import { readAgentInputs } from '../inputs/agent.ts'
import { commentOptions, readPostLimits } from '../inputs/posting.ts'
import { readPrompt } from '../inputs/prompt.ts'
import type { InputReader } from '../inputs/reader.ts'
import { withComment } from './comment.ts'
import type { StepContext, Success } from './mode.ts'

/** Has Codex change the checkout until `verify` passes, and hands that change over to `open-pr`. */
export const generateFix = { readInputs, run, skipRequest }

type Inputs = Awaited<ReturnType<typeof readInputs>>

async function readInputs(reader: InputReader, trigger: Trigger) {
  const agent = await readAgentInputs(reader, { sandbox: 'workspace-write' })
  const request = readContextRequest(reader, sourcesOfRequest(trigger))
  const maxAttempts = reader.positiveInteger('max-attempts') ?? 3
  const hasFlag = (flag: string) => agent.flags.some(({ name }) => name === flag)

  if (hasFlag('--worktree'))
    reader.reject('codex-args', 'has `--worktree`, but a fix is taken from the checkout. Remove it.')
  if (hasFlag('--ephemeral') && maxAttempts > 1) {
    reader.reject(
      'codex-args',
      'has `--ephemeral`, which leaves no thread for a second attempt. Remove it, or set `max-attempts: 1`.',
    )
  }
  if (agent.isolation.sandbox === 'read-only') {
    reader.addError(
      '`mode: generate-fix` has to write, but `sandbox`, `permission-profile` or `safety-strategy` is read-only. Remove that input.',
    )
  }
  const prompt = readPrompt(reader, request.files, trigger)
  const fix = readFixInputs(reader)
  const comment = commentOptions(readPostLimits(reader, ['number', 'comment'], trigger))
  return {
    ...fix,
    agent,
    request,
    prompt,
    ...readVerify(reader),
    maxAttempts,
    comment: reader.isLocal ? undefined : comment,
  }
}

function skipRequest(context: StepContext, { name }: { name: string }): Promise<void> {
  return saveFix(context, name, { commit: context.trigger.ref.commit })
}

async function run(context: StepContext, inputs: Inputs): Promise<Success> {
  const { job, trigger, step, report } = context
  const isRequest = trigger.request !== undefined
  report.title = 'Codex fix'
  report.set({ 'has-patch': false })
  const checkout = await inspectCheckout(inputs.agent.isolation.files.workingDirectory, step.signal)
  const saveNoFix = () => saveFix(context, inputs.name, { commit: checkout.head })
  // This comes before the actor check, since the runs that it skips are mostly started by bots.
  const target = job.isLocal ? undefined : await findTarget(context, inputs, checkout)
  if (!job.isLocal && !target) {
    await saveNoFix()
    return 'skipped'
  }
  const { installed } = await prepareCodex(context, inputs.agent)

  return withComment(context, inputs.comment, async () => {
    if (target) await requireDeliverable(context, inputs, target, checkout)
    const instructions = firstPrompt(
      withRequest(inputs.prompt, trigger),
      inputs.verify?.command,
      inputs.protectedPaths,
      { isRequest },
    )
    const contextBlocks = await gatherContext(context, inputs.request, instructions)
    if (!contextBlocks) {
      await saveNoFix()
      return undefined
    }

    const task = {
      ...inputs,
      outputFile: inputs.agent.outputFile,
      checkout,
      instructions,
      contextBlocks,
      mayOnlyAnswer: isRequest,
    }
    const message = await withAgent(context, inputs.agent, installed, (agent) =>
      job.isLocal
        ? keepingWork(checkout, (observer) => makeFix(context, agent, { ...task, observer }))
        : makeFix(context, agent, task),
    )
    return message === undefined ? undefined : publishReply(report, message, inputs)
  })
}

/** Puts the reply in the outputs and the summary, and returns it as Markdown. */
function publishReply(report: StepContext['report'], message: string, { agent }: Inputs): string {
  const rendered = renderFinalMessage(message)
  report.results.unshift(rendered)
  setFinalMessage(report, message, agent.outputFile)
  return rendered
}

/** Nothing if this run is to make no fix. */
async function findTarget(
  { github, trigger, report }: StepContext,
  { base }: Inputs,
  checkout: Checkout,
): Promise<Target | undefined> {
  if (!base && isAboutMergeQueue(trigger)) {
    report.announce('This run is about a merge queue, which takes no fix, so Codex was not started.')
    return undefined
  }
  const target = await resolveTarget(github, trigger, base)
  if (!(await wouldLoop(github, trigger, target, checkout))) return target
  report.announce(
    'This run is about one of the action’s own fixes, and no person asked for it, so Codex was not started.',
  )
  return undefined
}

async function requireDeliverable(
  { job, trigger, step, github }: StepContext,
  inputs: Inputs,
  target: Target,
  checkout: Checkout,
): Promise<void> {
  await requireCheckoutOf(github, target, checkout)
  await Promise.all([
    requireFreeBranch(
      github,
      fixBranch(job.run.workflow, trigger, { ...inputs, number: inputs.request.number, target: target.branch }),
      { canRename: !inputs.branch },
    ),
    new Handover(FIX, inputs.name, job.run, step).requireFreeName(),
  ])
}
