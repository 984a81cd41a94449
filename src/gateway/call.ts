import type { IncomingHttpHeaders } from 'node:http'
import * as v from 'valibot'
import { isModelMessage, isToolCall, isToolOutput, ResponseItem } from '../codex/answer.ts'
import { Failure } from '../failure.ts'
import { parseJsonAs } from '../text/json.ts'

export const REQUEST_BYTES = 64 * 2 ** 20
/** A larger request is mostly images, and parsing it would take several times its size. */
const PARSED_BYTES = 8 * 2 ** 20
const METADATA = 'x-codex-turn-metadata'

const text = v.fallback(v.optional(v.string()), undefined)
const Metadata = v.object({ request_kind: text, agent_name: text })
const Body = v.object({
  type: text,
  model: text,
  generate: v.optional(v.unknown()),
  reasoning: v.fallback(v.object({ effort: text }), {}),
  client_metadata: v.fallback(v.object({ [METADATA]: text }), {}),
  input: v.fallback(v.array(v.unknown()), []),
})

/** What the gateway knows of one request for a response. */
export interface Call {
  /** The type of a message on the WebSocket. */
  type: string | undefined
  thread: string
  /** Its name, if a sub-agent is calling. */
  subAgent: string | undefined
  /** `turn`, `compaction` and so on. Older releases of Codex don't say. */
  kind: string | undefined
  /** It only prepares the connection. */
  isWarmUp: boolean
  model: string | undefined
  effort: string | undefined
  /** The results that it brings of the last reply's tool calls. */
  toolOutputs: ResponseItem[]
}

export interface CallObserver {
  onCall(call: Call): void
  /** For each finished item that Codex is given. */
  onItem(call: Call, item: ResponseItem): void
  /** The reply did not reach its end, so nothing in it is an answer. */
  onBrokenReply(call: Call): void
}

export function describeCall(headers: IncomingHttpHeaders, bytes: Buffer): Call {
  const isParsed = bytes.length <= PARSED_BYTES
  const body = isParsed ? parseJsonAs(Body, bytes.toString()) : undefined
  // A socket's headers describe only its first call.
  const described = body?.client_metadata[METADATA] ?? (headers.upgrade ? undefined : headers[METADATA])
  const metadata = parseJsonAs(Metadata, String(described))
  const thread = threadOf(headers)
  return {
    type: isParsed ? body?.type : /^\{"type":"([\w.]+)"/.exec(bytes.toString('utf8', 0, 100))?.[1],
    thread,
    subAgent: isSubAgent(headers) ? (metadata?.agent_name ?? thread.slice(-8)) : undefined,
    kind: body && metadata?.request_kind,
    isWarmUp: body?.generate === false,
    model: body?.model,
    effort: body?.reasoning.effort,
    toolOutputs: newToolOutputs(body?.input ?? []),
  }
}

/** A message by which Codex cuts a reply short, as when new input has come. */
export function isInterrupt(bytes: Buffer): boolean {
  return bytes.length < 1_000 && parseJsonAs(Body, bytes.toString())?.type === 'response.interrupt'
}

export function isSubAgent(headers: IncomingHttpHeaders): boolean {
  return Boolean(headers['x-openai-subagent'])
}

export function threadOf(headers: IncomingHttpHeaders): string {
  return String(headers['thread-id'] ?? '')
}

export function requestTooLarge(): Failure {
  return new Failure('too-large', 'Codex made a request of more than 64 MiB. Attach fewer or smaller images.')
}

/** Those after the last thing that the model wrote. */
function newToolOutputs(input: unknown[]): ResponseItem[] {
  const outputs: ResponseItem[] = []
  for (const value of input.toReversed()) {
    const { success, output: item } = v.safeParse(ResponseItem, value)
    if (!success || isModelMessage(item) || isToolCall(item)) break
    if (isToolOutput(item)) outputs.unshift(item)
  }
  return outputs
}
