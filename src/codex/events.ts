import * as v from 'valibot'
import { parseJsonAs } from '../text/json.ts'

// The events of `codex exec --json` that the action acts on. Codex adds kinds over time: those are passed over.

const text = v.fallback(v.string(), '')
const tokens = v.fallback(v.number(), 0)

const Item = v.variant('type', [
  v.object({ type: v.literal('agent_message'), text: v.string(), phase: text }),
  v.object({ type: v.literal('reasoning'), text }),
  v.object({
    type: v.literal('command_execution'),
    command: text,
    aggregated_output: text,
    exit_code: v.nullish(v.number()),
    status: text,
  }),
  v.object({ type: v.literal('file_change'), changes: v.array(v.object({ path: text, kind: text })), status: text }),
  v.object({
    type: v.literal('mcp_tool_call'),
    server: text,
    tool: text,
    status: text,
    result: v.optional(v.unknown()),
    error: v.nullish(v.object({ message: text })),
  }),
  v.object({
    type: v.literal('collab_tool_call'),
    tool: text,
    status: text,
    prompt: text,
    agents_states: v.fallback(v.record(v.string(), v.object({ status: text, message: text })), {}),
  }),
  v.object({ type: v.literal('web_search'), query: text }),
  v.object({ type: v.literal('todo_list'), items: v.array(v.object({ text, completed: v.boolean() })) }),
  v.object({ type: v.literal('error'), message: text }),
])

/** Token counts as Codex spells them, in its events and its session files. */
export const CodexUsage = v.pipe(
  v.object({
    input_tokens: tokens,
    cached_input_tokens: tokens,
    output_tokens: tokens,
    reasoning_output_tokens: tokens,
  }),
  v.transform((usage) => ({
    input: usage.input_tokens,
    cachedInput: usage.cached_input_tokens,
    output: usage.output_tokens,
    reasoningOutput: usage.reasoning_output_tokens,
  })),
)

const CodexEvent = v.variant('type', [
  v.object({ type: v.literal('thread.started'), thread_id: v.pipe(v.string(), v.regex(/^\w[\w-]*$/)) }),
  v.object({ type: v.literal('item.started'), item: Item }),
  v.object({ type: v.literal('item.completed'), item: Item }),
  v.object({ type: v.literal('turn.completed'), usage: v.optional(CodexUsage) }),
  v.object({ type: v.literal('turn.failed'), error: v.object({ message: text }) }),
  v.object({ type: v.literal('error'), message: text }),
])

export type Item = v.InferOutput<typeof Item>
export type CodexEvent = v.InferOutput<typeof CodexEvent>

export function parseEvent(line: string): CodexEvent | undefined {
  return parseJsonAs(CodexEvent, line)
}

const TOOL_CALLS = ['command_execution', 'mcp_tool_call', 'collab_tool_call', 'web_search', 'todo_list']

/** A command that was left running can complete at any time, so its start is what counts. An edit may have no start. */
export function startsToolCall(event: CodexEvent): boolean {
  if (event.type === 'item.completed') return event.item.type === 'file_change'
  return event.type === 'item.started' && TOOL_CALLS.includes(event.item.type)
}
