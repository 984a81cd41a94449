import * as v from 'valibot'

const text = v.fallback(v.optional(v.string()), undefined)
const parts = v.array(v.object({ text, refusal: text }))

/** An item of the Responses API, as its stream and Codex's session files have it. */
export const ResponseItem = v.object({
  type: v.fallback(v.string(), 'message'),
  role: text,
  phase: text,
  content: v.fallback(parts, []),
  name: text,
  call_id: text,
  input: text,
  arguments: text,
  output: v.fallback(v.optional(v.union([v.string(), parts])), undefined),
})

export type ResponseItem = v.InferOutput<typeof ResponseItem>

export const isToolCall = ({ type }: ResponseItem) => type.endsWith('_call')
export const isToolOutput = ({ type }: ResponseItem) => type.endsWith('_output')
export const isModelMessage = ({ type, role }: ResponseItem) => type === 'message' && role === 'assistant'

export function textOf(content: ResponseItem['output']): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')
}

/** The model's last word in a turn. With neither field, it has none. */
export interface Answer {
  text?: string
  refusal?: string
}

/** A progress note is no answer, and leaves the one before it standing. No message takes back a refusal. */
export function afterMessage(answer: Answer, text: string, phase: string | undefined): Answer {
  return phase === 'commentary' || answer.refusal ? answer : { text }
}

/** What was said before a tool ran is no answer either. */
export function afterItem(answer: Answer, item: ResponseItem): Answer {
  if (isToolCall(item) || isToolOutput(item)) return {}
  if (!isModelMessage(item)) return answer
  const refusal = item.content.find((part) => part.refusal)?.refusal
  return refusal === undefined ? afterMessage(answer, textOf(item.content), item.phase) : { refusal }
}
