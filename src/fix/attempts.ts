import * as log from '../actions/log.ts'
import type { Agent } from '../agent/agent.ts'
import { type ContextBlock, composePrompt } from '../codex/prompt.ts'
import { Failure } from '../failure.ts'
import { changesBetween, type Entry } from '../git/objects.ts'
import { type Policy, type PolicyInputs, policyFor } from '../patch/policy.ts'
import type { Recorder, Trial } from '../patch/recorder.ts'
import { formatList, pluralise } from '../text/format.ts'
import { baselineBlock, verifyFailedPrompt, violationPrompt } from './prompts.ts'
import { requireRunnable, runVerify, type Verification, type Verify } from './verify.ts'

const NO_NETWORK =
  ' It could reach only what `network` lists: if it needs one of `services:` or a registry, add that there.'

export interface AttemptOptions extends PolicyInputs {
  verify: Verify | undefined
  maxAttempts: number
  /** The task may be a question, which takes no change and no check. */
  mayOnlyAnswer: boolean
}

interface FailedCheck {
  summary: string
  feedback: string
  failure: Failure
}

/** Asks Codex again, in the same thread, until its change passes policy and `verify`. */
export class Attempts {
  /** How each attempt ended. */
  readonly outcomes: string[] = []
  /** What the policy took for secrets, in any attempt. */
  readonly refusedSecrets = new Set<string>()
  /** How `verify` ended before any change. */
  baseline: Verification | undefined
  message = ''
  verified = false
  isAnswer = false
  readonly #agent: Agent
  readonly #recorder: Recorder
  readonly #policy: Policy
  readonly #options: AttemptOptions
  readonly #signal: AbortSignal

  constructor(agent: Agent, recorder: Recorder, options: AttemptOptions, signal: AbortSignal) {
    this.#agent = agent
    this.#recorder = recorder
    this.#policy = policyFor(recorder.git, recorder.head, options, { mayLackBlobs: true })
    this.#options = options
    this.#signal = signal
  }

  /** Shows that `verify` can run here, whether it fails, and which files are only its by-products. */
  async runBaseline(): Promise<void> {
    const { verify } = this.#options
    if (!verify) return
    log.info('Running `verify` before any change.')
    this.baseline = await runVerify(this.#agent, verify, this.#signal)
    requireRunnable(this.baseline)
    await this.#recorder.recordBaseline()
  }

  /** Throws if no attempt passes. The recorder then still has the last one. */
  async run(instructions: string, context: ContextBlock[]): Promise<void> {
    const { maxAttempts, verify } = this.#options
    const prompt = composePrompt(instructions, [...context, ...(this.baseline ? [baselineBlock(this.baseline)] : [])])
    let failedCheck: FailedCheck | undefined

    for (let index = 0; index < maxAttempts; index++) {
      log.info(`Attempt ${index + 1} of ${maxAttempts}`)
      this.outcomes[index] = '❌ Cut short'
      const changed = await this.#recorder.recordTurn(async () => {
        this.message = await this.#agent.ask(failedCheck?.feedback ?? prompt)
      })
      this.isAnswer = index === 0 && this.#options.mayOnlyAnswer && (await this.#isPatchEmpty())
      if (this.isAnswer) {
        this.outcomes[index] = 'Answered with no change'
        return
      }
      if (failedCheck && !changed) {
        this.outcomes[index] = '❌ Changed nothing more'
        break
      }
      failedCheck = (await this.#checkPolicy()) ?? (verify && (await this.#checkVerify(verify)))
      this.outcomes[index] = failedCheck ? `❌ ${failedCheck.summary}` : verify ? '`verify` passed' : 'Done'
      this.verified = verify !== undefined && !failedCheck
      if (!failedCheck) return
    }
    if (failedCheck)
      throw new Failure(
        failedCheck.failure.conclusion,
        `No fix passed in ${pluralise(this.outcomes.length, 'attempt')}. ${failedCheck.failure.message}`,
      )
  }

  async #checkVerify(verify: Verify): Promise<FailedCheck | undefined> {
    if (this.baseline?.exitCode === 0 && (await this.#isPatchEmpty())) return undefined
    const trial = await this.#trial(verify)
    const { exitCode, ending, offline } = trial.result
    if (trial.passed) return (await this.#includeGenerated(verify, trial)) ? this.#checkPolicy() : undefined

    const missing = [...trial.setAside, ...this.#recorder.refusedFiles]
    if (missing.length > 0) log.info(`\`verify\` ran without what is not part of the fix: ${formatList(missing, 20)}`)
    const remedy =
      exitCode === undefined
        ? 'If it needs longer, raise `verify-timeout-minutes`'
        : 'Give Codex more to go on, or raise `max-attempts`'
    return {
      summary: `\`verify\` ${ending}`,
      feedback: verifyFailedPrompt(verify.command, trial.result, missing),
      failure: new Failure(
        'verify',
        `\`verify\` ${ending}, and the log has its output.${offline ? NO_NETWORK : ''} ${remedy}.`,
      ),
    }
  }

  /**
   * Adds what `verify` wrote because of the fix, such as a lock file, and says whether there is any.
   * That makes a new tree, so `verify` has to pass again. A file that it then writes differently is only a by-product.
   */
  async #includeGenerated(verify: Verify, first: Trial<Verification>): Promise<boolean> {
    const recorder = this.#recorder
    let generated = await recorder.causedByFix(first.changes)
    const undone: Entry[] = []
    while (generated.length + undone.length > 0) {
      log.info('`verify` has changed files that may belong to the fix, so it runs again.')
      await recorder.includeGenerated(generated, undone)
      const { passed, tree } = await this.#trial(verify)
      if (!passed) break
      const differing = new Set((await changesBetween(recorder.git, first.tree, tree)).map(({ path }) => path))
      const unsteady = generated.map(({ path }) => path).filter((path) => differing.has(path))
      if (unsteady.length === 0) return true
      generated = generated.filter(({ path }) => !differing.has(path))
      undone.push(...(await recorder.beforeCodexRan(unsteady)))
    }
    await recorder.includeGenerated([], [])
    return false
  }

  async #isPatchEmpty(): Promise<boolean> {
    const { changes, entangled, unrecorded } = await this.#recorder.patch()
    return changes.length + entangled.length + unrecorded.length === 0
  }

  #trial(verify: Verify): Promise<Trial<Verification>> {
    return this.#recorder.trial(() => runVerify(this.#agent, verify, this.#signal))
  }

  async #checkPolicy(): Promise<FailedCheck | undefined> {
    const { tree, changes, entangled, unrecorded } = await this.#recorder.patch()
    const { reasons, remedy, secrets } = await this.#policy({ to: tree, changes })
    for (const { secret } of secrets) this.refusedSecrets.add(secret)
    if (entangled.length > 0)
      reasons.push(
        `It edits lines that an earlier step of the job has changed, which can't be committed: ${formatList(entangled)}.`,
      )
    if (unrecorded.length > 0) reasons.push(`Git can't record part of it: ${unrecorded.slice(0, 5).join('; ')}.`)
    if (reasons.length === 0) return undefined

    log.info(`The change was refused:\n${reasons.join('\n')}`)
    return {
      summary: 'Refused by policy',
      feedback: violationPrompt(reasons),
      failure: new Failure(
        'policy',
        `The change was refused by the policy of \`generate-fix\`. ${reasons.join(' ')} ${remedy}`.trim(),
      ),
    }
  }
}
