import type { Agent } from '../agent/agent.ts'
import { Failure } from '../failure.ts'
import type { GenerateFixInputs } from '../inputs/inputs.ts'
import { checkPolicy } from '../patch/policy.ts'
import type { Patch, Recorder } from '../patch/recorder.ts'
import * as log from '../report/log.ts'
import { count } from '../text/wording.ts'
import { breachPrompt, verifyFailedPrompt } from './prompts.ts'
import { runVerify } from './verify.ts'

const NO_NETWORK =
  ' It ran with no network, so `services:` and registries were out of its reach: if it needs them, set `network: true`, with no `permission-profile`.'

interface Setback {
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
  readonly #inputs: GenerateFixInputs
  readonly #signal: AbortSignal

  constructor(agent: Agent, recorder: Recorder, inputs: GenerateFixInputs, signal: AbortSignal) {
    this.#agent = agent
    this.#recorder = recorder
    this.#inputs = inputs
    this.#signal = signal
  }

  /** Throws if no attempt passes. The recorder then still has the last one. */
  async run(prompt: string): Promise<void> {
    const { maxAttempts, verify } = this.#inputs
    await this.#recorder.snapshot('others')
    let setback: Setback | undefined

    for (let index = 0; index < maxAttempts; index++) {
      log.info(`Attempt ${index + 1} of ${maxAttempts}`)
      this.outcomes[index] = '❌ Cut short'
      const changed = await this.#turn(setback?.feedback ?? prompt)
      if (setback && !changed) {
        this.outcomes[index] = '❌ Changed nothing more'
        break
      }
      setback = await this.#check()
      this.outcomes[index] = setback ? `❌ ${setback.summary}` : `✅ ${verify ? '`verify` passed' : 'Done'}`
      if (!setback) return
      if (!changed) break
    }
    if (setback)
      throw new Failure(
        setback.failure.conclusion,
        `No fix passed in ${count(this.outcomes.length, 'attempt')}. ${setback.failure.message}`,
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

  async #check(): Promise<Setback | undefined> {
    const { verify } = this.#inputs
    const patch = await this.#recorder.patch()
    const breach = await this.#checkPolicy(patch)
    if (breach || !verify) return breach

    const verification = await runVerify(this.#agent, this.#inputs, verify, this.#signal)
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

  async #checkPolicy(patch: Patch): Promise<Setback | undefined> {
    const { git, head } = this.#recorder
    const breaches = await checkPolicy(
      git,
      { from: head, to: patch.tree, changes: patch.changes },
      this.#inputs.protectedPaths,
    )
    if (patch.unrecorded.length > 0)
      breaches.push(`Git can't record part of it: ${patch.unrecorded.slice(0, 5).join('; ')}.`)
    if (breaches.length === 0) return undefined
    this.verified = false
    log.info(`The change was refused:\n${breaches.join('\n')}`)
    return {
      summary: 'Refused by policy',
      feedback: breachPrompt(breaches),
      failure: new Failure(
        'policy',
        `The change was refused by the policy of \`generate-fix\`. ${breaches.join(' ')} To allow a protected path, add \`!path\` to \`protected-paths\` in both jobs.`,
      ),
    }
  }
}
