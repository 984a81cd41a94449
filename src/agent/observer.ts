import * as log from '../actions/log.ts'
import { type Answer, afterItem, isModelMessage, isToolCall, type ResponseItem, textOf } from '../codex/answer.ts'
import type { ModelChoice } from '../codex/model.ts'
import { readRecordedTurn } from '../codex/recorded-turn.ts'
import type { Transcript } from '../codex/transcript.ts'
import type { Turn } from '../codex/turn.ts'
import { messageOf } from '../failure.ts'
import type { Call, CallObserver } from '../gateway/call.ts'
import { secrets } from '../secrets/redactor.ts'

/** Learns what Codex's events leave out: the model, which message is the answer, and what sub-agents do. */
export class Observer implements CallObserver {
  choice: ModelChoice
  readonly #transcript: Transcript
  /** By thread. */
  readonly #answers = new Map<string, Answer>()
  /** The tool calls of sub-agents whose output is yet to come. */
  readonly #running = new Set<string | undefined>()

  constructor(transcript: Transcript, { model, effort }: ModelChoice) {
    this.#transcript = transcript
    this.choice = { model, effort }
  }

  onCall(call: Call): void {
    if (call.subAgent) {
      for (const { output } of call.toolOutputs.filter(({ call_id }) => this.#running.delete(call_id)))
        this.#transcript.group(`Sub-agent ${call.subAgent} got a result`, secrets.redact(textOf(output)))
    } else if (isOwnTurn(call)) {
      if (call.model) this.choice = { model: call.model, effort: call.effort }
      // Older releases don't mark a compaction, whose summary must not outlast the next call.
      const earlier = call.kind ? this.#answers.get(call.thread) : undefined
      this.#answers.set(call.thread, call.toolOutputs.reduce(afterItem, earlier ?? {}))
    }
  }

  onItem(call: Call, item: ResponseItem): void {
    if (call.subAgent) this.#logWork(call.subAgent, item)
    else if (isOwnTurn(call)) this.#answers.set(call.thread, afterItem(this.#answers.get(call.thread) ?? {}, item))
  }

  onBrokenReply(call: Call): void {
    if (!call.subAgent && isOwnTurn(call)) this.#answers.set(call.thread, {})
  }

  /** The answer of the turn that has just ended. With no gateway, give `codexHome` for its session file. */
  async answerOf({ threadId = '', answer }: Turn, codexHome: string | undefined): Promise<Answer | undefined> {
    const observed = codexHome ? await this.#readAnswer(codexHome, threadId) : this.#answers.get(threadId)
    this.#answers.delete(threadId)
    return observed ?? answer
  }

  async #readAnswer(codexHome: string, threadId: string): Promise<Answer | undefined> {
    try {
      const { answer, choice } = await readRecordedTurn(codexHome, threadId)
      if (choice?.model) this.choice = choice
      return answer
    } catch (error) {
      log.debug(() => `The session file could not be read: ${messageOf(error)}`)
      return undefined
    }
  }

  #logWork(agent: string, item: ResponseItem): void {
    if (isModelMessage(item)) this.#transcript.note(`Sub-agent ${agent}: ${secrets.redact(textOf(item.content))}`)
    if (!isToolCall(item)) return
    this.#running.add(item.call_id)
    const input = secrets.redact(item.input ?? item.arguments ?? '')
    this.#transcript.group(`Sub-agent ${agent} calls ${item.name ?? item.type}`, input)
  }
}

function isOwnTurn({ kind, isWarmUp }: Call): boolean {
  return !isWarmUp && (kind ?? 'turn') === 'turn'
}
