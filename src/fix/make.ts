import { join } from 'node:path'
import { renderFinalMessage, setFinalMessage } from '../actions/final-message.ts'
import type { Job } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { Report } from '../actions/report.ts'
import type { Step } from '../actions/step.ts'
import type { Agent } from '../agent/agent.ts'
import type { ContextBlock } from '../codex/prompt.ts'
import { messageOf } from '../failure.ts'
import { repositoryPath } from '../files/paths.ts'
import { type Checkout, openCheckout } from '../git/checkout.ts'
import { filledInSecrets } from '../patch/earlier-secrets.ts'
import { Recorder } from '../patch/recorder.ts'
import { secrets } from '../secrets/redactor.ts'
import { truncate } from '../text/format.ts'
import { type AttemptOptions, Attempts } from './attempts.ts'
import type { RecordingObserver } from './keep-work.ts'
import { DESCRIPTION_LENGTH, splitReply } from './prompts.ts'
import { renderAttempts } from './render.ts'
import { saveFix } from './save.ts'

interface Task extends AttemptOptions {
  name: string
  checkout: Checkout
  instructions: string
  contextBlocks: ContextBlock[]
  onlyIfFailing: boolean
  outputFile: string | undefined
  observer?: RecordingObserver
}

/** Runs the attempts and saves what comes of them. Returns Codex's last reply, or nothing if there was nothing to fix. */
export async function makeFix(
  context: { job: Pick<Job, 'run' | 'isLocal'>; step: Step; report: Report },
  agent: Agent,
  task: Task,
): Promise<string | undefined> {
  const { step, report } = context
  const { name, checkout, verify, allowSecretsIn } = task
  const recorder = await startRecording(agent, task, step)
  const attempts = new Attempts(agent, recorder, task, step.signal)
  await attempts.runBaseline()
  const before = attempts.baseline?.exitCode === 0 ? 'passed' : 'failed'
  const verifyResult = (passed: boolean) => (verify ? ({ command: verify.command, passed, before } as const) : null)
  if (task.onlyIfFailing && before === 'passed') {
    report.announce('`verify` passes with no change, so Codex was not started.')
    await saveFix(context, name, { commit: checkout.head, verify: verifyResult(true) })
    return undefined
  }

  const failure = await attempts.run(task.instructions, task.contextBlocks).then(
    () => undefined,
    (error) => step.failureFor(error),
  )
  const { message, refusedSecrets } = attempts
  const result = {
    commit: checkout.head,
    failure: failure?.conclusion ?? null,
    ...(attempts.isAnswer ? { title: '', description: truncate(message, DESCRIPTION_LENGTH) } : splitReply(message)),
    verify: verifyResult(attempts.verified),
    attempts: attempts.outcomes.length,
    usage: agent.usage,
    ...agent.choice,
  }
  try {
    const folder = repositoryPath(checkout.root, agent.isolation.policy.files.workingDirectory)
    await saveFix(context, name, result, { recorder, folder, allowSecretsIn, refusedSecrets })
  } catch (error) {
    report.results.unshift(renderFinalMessage(message))
    if (!failure) {
      setFinalMessage(report, message, task.outputFile)
      throw error
    }
    log.warning(`The failed fix was not saved: ${messageOf(error)}`)
  } finally {
    report.results.push(renderAttempts(attempts.outcomes))
  }
  if (failure) throw failure
  return message
}

async function startRecording({ isolation }: Agent, { checkout, observer }: Task, step: Step): Promise<Recorder> {
  const store = join(step.scratch, 'snapshots')
  const recorder = await Recorder.start(checkout, {
    store,
    excludedFolders: [isolation.policy.files.codexHome, step.outputFolder],
    ...isolation.forGit(checkout.root, store),
    // A change that the timeout cuts short is still recorded, so git may run until the grace period ends.
    signal: step.graceSignal,
    keepsUntracked: observer !== undefined,
    beforeRestore: observer?.beforeRestore,
  })
  observer?.onStart(recorder)
  const tree = recorder.treeOfEarlierSteps
  const filledIn =
    tree && (await filledInSecrets(recorder.git, openCheckout(checkout.root, step.signal), checkout.head, tree))
  for (const value of filledIn || []) secrets.addSuspect(value)
  return recorder
}
