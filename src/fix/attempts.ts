import * as log from '../actions/log.ts'
import type { Agent } from '../agent/agent.ts'
import { Failure } from '../failure.ts'
import { checkPolicy } from '../patch/policy.ts'
import type { Patch, Recorder } from '../patch/recorder.ts'
import { pluralise } from '../text/format.ts'
import { verifyFailedPrompt, violationPrompt } from './prompts.ts'
import { runVerify } from './verify.ts'

const NO_NETWORK =
  ' It could reach only what `network` lists: if it needs one of `services:` or a registry, add that there.'

interface Options {
  verify: string | undefined
  maxAttempts: number
  protectedPaths: string[]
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
  message = ''
  verified = false
  readonly #agent: Agent
  readonly #recorder: Recorder
  readonly #options: Options
  readonly #signal: AbortSignal

  constructor(agent: Agent, recorder: Recorder, options: Options, signal: AbortSignal) {
    this.#agent = agent
    this.#recorder = recorder
    this.#options = options
    this.#signal = signal
  }

  /** Throws if no attempt passes. The recorder then still has the last one. */
  async run(prompt: string): Promise<void> {
    const { maxAttempts, verify } = this.#options
    await this.#recorder.snapshot('others')
    let failedCheck: FailedCheck | undefined

    for (let index = 0; index < maxAttempts; index++) {
      log.info(`Attempt ${index + 1} of ${maxAttempts}`)
      this.outcomes[index] = '❌ Cut short'
      const changed = await this.#turn(failedCheck?.feedback ?? prompt)
      if (failedCheck && !changed) {
        this.outcomes[index] = '❌ Changed nothing more'
        break
      }
      failedCheck = await this.#check()
      this.outcomes[index] = failedCheck ? `❌ ${failedCheck.summary}` : `✅ ${verify ? '`verify` passed' : 'Done'}`
      if (!failedCheck) return
      if (!changed) break
    }
    if (failedCheck)
      throw new Failure(
        failedCheck.failure.conclusion,
        `No fix passed in ${pluralise(this.outcomes.length, 'attempt')}. ${failedCheck.failure.message}`,
      )
  }

  async #turn(prompt: string): Promise<boolean> {
    try {
      this.message = await this.#agent.ask(prompt)
    } catch (error) {
      await this.#recorder.snapshot('codex')
      throw error
    }
    return this.#recorder.snapshot('codex')
  }

  async #check(): Promise<FailedCheck | undefined> {
    const { verify } = this.#options
    const patch = await this.#recorder.patch()
    const violation = await this.#checkPolicy(patch)
    if (violation || !verify) return violation

    const verification = await runVerify(this.#agent, verify, this.#signal)
    const verifyChangedFiles = await this.#recorder.snapshot('others')
    this.verified = verification.exitCode === 0
    if (this.verified) return verifyChangedFiles ? this.#checkPolicy(await this.#recorder.patch()) : undefined

    const { exitCode, offline } = verification
    return {
      summary: `\`verify\` exited with ${exitCode}`,
      feedback: verifyFailedPrompt(verify, verification),
      failure: new Failure(
        'verify',
        `\`verify\` exited with ${exitCode}, and the log has its output.${offline ? NO_NETWORK : ''} Give Codex more to go on, or raise \`max-attempts\`.`,
      ),
    }
  }

  async #checkPolicy(patch: Patch): Promise<FailedCheck | undefined> {
    const { git, head } = this.#recorder
    const violations = await checkPolicy(
      git,
      { from: head, to: patch.tree, changes: patch.changes },
      this.#options.protectedPaths,
    )
    if (patch.unrecorded.length > 0)
      violations.push(`Git can't record part of it: ${patch.unrecorded.slice(0, 5).join('; ')}.`)
    if (violations.length === 0) return undefined
    this.verified = false
    log.info(`The change was refused:\n${violations.join('\n')}`)
    return {
      summary: 'Refused by policy',
      feedback: violationPrompt(violations),
      failure: new Failure(
        'policy',
        `The change was refused by the policy of \`generate-fix\`. ${violations.join(' ')} To allow a protected path, add \`!path\` to \`protected-paths\` in both jobs.`,
      ),
    }
  }
}
