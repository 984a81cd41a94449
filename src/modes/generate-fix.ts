import { join } from 'node:path'
import { type Agent, withAgent } from '../agent/agent.ts'
import { withComment } from '../agent/comment.ts'
import { gatherData } from '../agent/data.ts'
import { admitWhileInstalling, type Run } from '../agent/host.ts'
import { deliverMessage, renderMessage } from '../agent/message.ts'
import { composePrompt } from '../codex/prompt.ts'
import { messageOf } from '../failure.ts'
import { Attempts } from '../fix/attempts.ts'
import { handOver } from '../fix/handover.ts'
import { firstPrompt, splitReply } from '../fix/prompts.ts'
import { renderAttempts } from '../fix/render.ts'
import { isAboutFixBranch, requireCheckoutOf, resolveTarget } from '../fix/target.ts'
import type { GenerateFixInputs } from '../inputs/inputs.ts'
import { type Checkout, inspectCheckout } from '../patch/checkout.ts'
import { Recorder } from '../patch/recorder.ts'
import * as log from '../report/log.ts'
import { isInside, repositoryPath } from '../runner/paths.ts'

/** Has Codex change the checkout until `verify` passes, and uploads that change for `open-pr`. */
export async function generateFix(run: Run, inputs: GenerateFixInputs): Promise<'success' | 'skipped'> {
  const { step, report } = run
  report.title = 'Codex fix'
  report.set({ 'has-patch': false })
  const { installed } = await admitWhileInstalling(run, inputs)

  return withComment(run, inputs, async () => {
    const checkout = await inspectCheckout(inputs.workingDirectory, step.signal)
    const instructions = firstPrompt(inputs.prompt, inputs.verify, inputs.protectedPaths)
    const data =
      (step.job.local || (await isWorthFixing(run, inputs, checkout))) && (await gatherData(run, inputs, instructions))
    if (!data) {
      await handOver(run, inputs.name, { commit: checkout.head })
      return undefined
    }

    const message = await withAgent(run, inputs, await installed, (agent) =>
      fix(run, inputs, agent, checkout, composePrompt(instructions, data)),
    )
    const rendered = await renderMessage(message)
    report.results.unshift(rendered)
    deliverMessage(report, message, inputs.outputFile)
    return rendered
  })
}

async function isWorthFixing(
  { github, report }: Run,
  { base }: GenerateFixInputs,
  checkout: Checkout,
): Promise<boolean> {
  const target = await resolveTarget(github, base)
  if (await isAboutFixBranch(github, target, checkout)) {
    const reason =
      'This run is about one of the action’s own fix branches. Fixes never stack, so Codex was not started.'
    log.info(reason)
    report.results.push(reason)
    return false
  }
  await requireCheckoutOf(github, target, checkout)
  return true
}

async function fix(
  run: Run,
  inputs: GenerateFixInputs,
  agent: Agent,
  checkout: Checkout,
  prompt: string,
): Promise<string> {
  const { step, report } = run
  const store = join(step.scratch, 'snapshots')
  const ignored = isInside(checkout.root, inputs.home.path) ? [repositoryPath(checkout.root, inputs.home.path)] : []
  const recorder = new Recorder(checkout, {
    store,
    ignored,
    confine: (command) => agent.confinement.tool(command, store),
    mayEnterNested: agent.confinement.isJailed || inputs.strategy === 'unsafe',
    // A change that the timeout cuts short is still recorded, so git has until the end of the grace.
    signal: step.graceSignal,
  })
  const attempts = new Attempts(agent, recorder, inputs, step.signal)
  const failure = await attempts.run(prompt).then(
    () => undefined,
    (error) => step.causeOf(error),
  )

  const facts = {
    commit: checkout.head,
    failure: failure?.conclusion ?? null,
    ...splitReply(attempts.message),
    verify: inputs.verify ? { command: inputs.verify, passed: attempts.verified } : null,
    attempts: attempts.outcomes.length,
    usage: agent.usage,
  }
  try {
    await handOver(run, inputs.name, facts, recorder)
  } catch (error) {
    if (!failure) throw error
    log.warning(`The failed fix was not saved: ${messageOf(error)}`)
  } finally {
    report.results.push(renderAttempts(attempts.outcomes))
  }
  if (failure) throw failure
  return attempts.message
}
