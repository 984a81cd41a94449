import { join } from 'node:path'
import { renderFinalMessage, setFinalMessage } from '../actions/final-message.ts'
import * as log from '../actions/log.ts'
import type { Trigger } from '../actions/trigger.ts'
import { type Agent, withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import type { ContextBlock } from '../codex/prompt.ts'
import { withRequest } from '../context/asking.ts'
import { gatherContext } from '../context/gather.ts'
import { readContextRequest, sourcesOfRequest } from '../context/request.ts'
import { messageOf } from '../failure.ts'
import { repositoryPath } from '../files/paths.ts'
import { Attempts } from '../fix/attempts.ts'
import { fixBranch } from '../fix/branch.ts'
import { readFixInputs, readVerify } from '../fix/inputs.ts'
import { FIX } from '../fix/manifest.ts'
import { isAboutMergeQueue, requireFreeBranch, wouldLoop } from '../fix/preflight.ts'
import { DESCRIPTION_LENGTH, firstPrompt, splitReply } from '../fix/prompts.ts'
import { renderAttempts } from '../fix/render.ts'
import { saveFix } from '../fix/save.ts'
import { requireCheckoutOf, resolveTarget, type Target } from '../fix/target.ts'
import { type Checkout, inspectCheckout, openCheckout } from '../git/checkout.ts'
import { Handover } from '../handover/handover.ts'
import { readAgentInputs } from '../inputs/agent.ts'
import { commentOptions, readPostLimits } from '../inputs/posting.ts'
import { readPrompt } from '../inputs/prompt.ts'
import type { InputReader } from '../inputs/reader.ts'
import { filledInSecrets } from '../patch/earlier-secrets.ts'
import { Recorder } from '../patch/recorder.ts'
import { secrets } from '../secrets/redactor.ts'
import { truncate } from '../text/format.ts'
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

    const message = await withAgent(context, inputs.agent, await installed, (agent) =>
      makeFix(context, inputs, agent, checkout, { instructions, contextBlocks }),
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

/** Returns Codex's last reply, or nothing if there was nothing to fix. */
async function makeFix(
  context: StepContext,
  inputs: Inputs,
  agent: Agent,
  checkout: Checkout,
  { instructions, contextBlocks }: { instructions: string; contextBlocks: ContextBlock[] },
): Promise<string | undefined> {
  const { step, report } = context
  const { codexHome, workingDirectory } = inputs.agent.isolation.files
  const store = join(step.scratch, 'snapshots')
  const recorder = await Recorder.start(checkout, {
    store,
    excludedFolders: [codexHome, step.outputFolder],
    ...agent.isolation.forGit(checkout.root, store),
    // A change that the timeout cuts short is still recorded, so git may run until the grace period ends.
    signal: step.graceSignal,
  })
  const earlier = recorder.treeOfEarlierSteps
  if (earlier)
    for (const value of await filledInSecrets(
      recorder.git,
      openCheckout(checkout.root, step.signal),
      checkout.head,
      earlier,
    ))
      secrets.addSuspect(value)
  const attempts = new Attempts(
    agent,
    recorder,
    { ...inputs, mayOnlyAnswer: context.trigger.request !== undefined },
    step.signal,
  )
  await attempts.runBaseline()
  const before = attempts.baseline?.exitCode === 0 ? 'passed' : 'failed'
  const verifyResult = (passed: boolean) =>
    inputs.verify ? ({ command: inputs.verify.command, passed, before } as const) : null
  if (inputs.onlyIfFailing && before === 'passed') {
    report.announce('`verify` passes with no change, so Codex was not started.')
    await saveFix(context, inputs.name, { commit: checkout.head, verify: verifyResult(true) })
    return undefined
  }

  const failure = await attempts.run(instructions, contextBlocks).then(
    () => undefined,
    (error) => step.failureFor(error),
  )
  const result = {
    commit: checkout.head,
    failure: failure?.conclusion ?? null,
    ...(attempts.isAnswer
      ? { title: '', description: truncate(attempts.message, DESCRIPTION_LENGTH) }
      : splitReply(attempts.message)),
    verify: verifyResult(attempts.verified),
    attempts: attempts.outcomes.length,
    usage: agent.usage,
    ...agent.choice,
  }
  try {
    const folder = repositoryPath(checkout.root, workingDirectory)
    await saveFix(context, inputs.name, result, {
      ...inputs,
      recorder,
      folder,
      refusedSecrets: attempts.refusedSecrets,
    })
  } catch (error) {
    report.results.unshift(renderFinalMessage(attempts.message))
    if (!failure) {
      setFinalMessage(report, attempts.message, inputs.agent.outputFile)
      throw error
    }
    log.warning(`The failed fix was not saved: ${messageOf(error)}`)
  } finally {
    report.results.push(renderAttempts(attempts.outcomes))
  }
  if (failure) throw failure
  return attempts.message
}
