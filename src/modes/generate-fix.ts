import { join } from 'node:path'
import { renderFinalMessage, setFinalMessage } from '../actions/final-message.ts'
import * as log from '../actions/log.ts'
import { type Agent, withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { composePrompt } from '../codex/prompt.ts'
import { gatherContext } from '../context/gather.ts'
import { readContextRequest } from '../context/request.ts'
import { messageOf } from '../failure.ts'
import { Attempts } from '../fix/attempts.ts'
import { readFixInputs } from '../fix/inputs.ts'
import { firstPrompt, splitReply } from '../fix/prompts.ts'
import { renderAttempts } from '../fix/render.ts'
import { saveFix } from '../fix/save.ts'
import { isAboutFixBranch, requireCheckoutOf, resolveTarget } from '../fix/target.ts'
import { type Checkout, inspectCheckout } from '../git/checkout.ts'
import { readAgentInputs } from '../inputs/agent.ts'
import { readComment } from '../inputs/posting.ts'
import { readPrompt } from '../inputs/prompt.ts'
import type { InputReader } from '../inputs/reader.ts'
import { Recorder } from '../patch/recorder.ts'
import { withComment } from './comment.ts'
import type { StepContext, Success } from './mode.ts'

/** Has Codex change the checkout until `verify` passes, and hands that change over to `open-pr`. */
export const generateFix = { readInputs, run }

type Inputs = Awaited<ReturnType<typeof readInputs>>

async function readInputs(reader: InputReader) {
  const agent = await readAgentInputs(reader, { sandbox: 'workspace-write' })
  const request = readContextRequest(reader)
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
  const prompt = readPrompt(reader, request.files)
  const fix = readFixInputs(reader)
  const comment = readComment(reader, { number: request.number, name: fix.name })
  return { ...fix, agent, request, prompt, verify: reader.text('verify'), maxAttempts, comment }
}

async function run(context: StepContext, inputs: Inputs): Promise<Success> {
  const { job, step, report } = context
  report.title = 'Codex fix'
  report.set({ 'has-patch': false })
  const { installed } = await prepareCodex(context, inputs.agent)

  return withComment(context, inputs.comment, async () => {
    const checkout = await inspectCheckout(inputs.agent.isolation.files.workingDirectory, step.signal)
    const instructions = firstPrompt(inputs.prompt, inputs.verify, inputs.protectedPaths)
    const isWanted = job.isLocal || (await checkTarget(context, inputs.base, checkout))
    const contextBlocks = isWanted && (await gatherContext(context, inputs.request, instructions))
    if (!contextBlocks) {
      await saveFix(context, inputs.name, { commit: checkout.head })
      return undefined
    }

    const message = await withAgent(context, inputs.agent, await installed, (agent) =>
      makeFix(context, inputs, agent, checkout, composePrompt(instructions, contextBlocks)),
    )
    return publishReply(report, message, inputs)
  })
}

/** Puts the reply in the outputs and the summary, and returns it as Markdown. */
function publishReply(report: StepContext['report'], message: string, { agent }: Inputs): string {
  const rendered = renderFinalMessage(message)
  report.results.unshift(rendered)
  setFinalMessage(report, message, agent.outputFile)
  return rendered
}

/** False if there is nothing to fix. Throws if the wrong code is checked out. */
async function checkTarget(
  { github, trigger, report }: StepContext,
  base: string | undefined,
  checkout: Checkout,
): Promise<boolean> {
  const target = await resolveTarget(github, trigger, base)
  if (await isAboutFixBranch(github, target, checkout)) {
    report.announce(
      'This run is about one of the action’s own fix branches. Fixes never stack, so Codex was not started.',
    )
    return false
  }
  await requireCheckoutOf(github, target, checkout)
  return true
}

async function makeFix(
  context: StepContext,
  inputs: Inputs,
  agent: Agent,
  checkout: Checkout,
  prompt: string,
): Promise<string> {
  const { step, report } = context
  const store = join(step.scratch, 'snapshots')
  const recorder = new Recorder(checkout, {
    store,
    excludedFolders: [inputs.agent.isolation.files.codexHome],
    ...agent.isolation.forGit(store),
    // A change that the timeout cuts short is still recorded, so git may run until the grace period ends.
    signal: step.graceSignal,
  })
  const attempts = new Attempts(agent, recorder, inputs, step.signal)
  const failure = await attempts.run(prompt).then(
    () => undefined,
    (error) => step.failureFor(error),
  )

  const result = {
    commit: checkout.head,
    failure: failure?.conclusion ?? null,
    ...splitReply(attempts.message),
    verify: inputs.verify ? { command: inputs.verify, passed: attempts.verified } : null,
    attempts: attempts.outcomes.length,
    usage: agent.usage,
    ...agent.choice,
  }
  try {
    await saveFix(context, inputs.name, result, recorder)
  } catch (error) {
    if (!failure) {
      publishReply(report, attempts.message, inputs)
      throw error
    }
    log.warning(`The failed fix was not saved: ${messageOf(error)}`)
  } finally {
    report.results.push(renderAttempts(attempts.outcomes))
  }
  if (failure) throw failure
  return attempts.message
}
