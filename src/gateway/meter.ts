import { addUsage, NO_USAGE, type Usage } from '../codex/usage.ts'
import { Failure } from '../failure.ts'
import { formatNumber } from '../text/format.ts'

/** Adds up the usage of every route, and holds it to `max-tokens`. */
export class Meter {
  usage = NO_USAGE
  readonly #maxTokens: number | undefined
  #hasGaps = false

  constructor(maxTokens: number | undefined) {
    this.#maxTokens = maxTokens
  }

  /** For a reply that was paid for. With no `usage`, the API did not say how much. */
  count(usage: Usage | undefined): void {
    if (usage) this.usage = addUsage(this.usage, usage)
    else this.#hasGaps = true
  }

  /** Throws if no further request may start. */
  requireBudget(): void {
    if (this.#maxTokens === undefined) return
    const spent = this.usage.input + this.usage.output
    if (spent >= this.#maxTokens) {
      throw new Failure(
        'budget',
        `Codex has used ${formatNumber(spent)} tokens, and \`max-tokens\` is ${formatNumber(this.#maxTokens)}. Raise it, or ask for less.`,
      )
    }
    if (this.#hasGaps) {
      throw new Failure(
        'budget',
        'The endpoint replied without its usage, so `max-tokens` can’t be kept. Remove that input, or use an endpoint that reports usage.',
      )
    }
  }
}
