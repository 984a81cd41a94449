import { createParser } from 'eventsource-parser'
import * as v from 'valibot'
import type { Usage } from '../codex/usage.ts'
import { parseJsonAs } from '../text/json.ts'

/** Far more than a model writes, and Codex takes many seconds to read a larger event. */
const EVENT_BYTES = 16 * 2 ** 20

const tokens = v.fallback(v.number(), 0)
const Finished = v.object({
  type: v.picklist(['response.completed', 'response.incomplete', 'response.failed']),
  response: v.object({
    usage: v.object({
      input_tokens: tokens,
      input_tokens_details: v.nullish(v.object({ cached_tokens: tokens })),
      output_tokens: tokens,
      output_tokens_details: v.nullish(v.object({ reasoning_tokens: tokens })),
    }),
  }),
})

/** Reads the usage out of a response's events as they pass by. */
export function createMeter(onUsage: (usage: Usage) => void, onOversized: () => void): (chunk: Buffer) => void {
  const decoder = new TextDecoder()
  let isOversized = false
  const parser = createParser({
    maxBufferSize: EVENT_BYTES,
    onError: ({ type }) => {
      isOversized = type === 'max-buffer-size-exceeded'
      if (isOversized) onOversized()
    },
    onEvent: ({ data }) => {
      const usage = data.includes('"usage"') && parseJsonAs(Finished, data)?.response.usage
      if (!usage) return
      onUsage({
        input: usage.input_tokens,
        cachedInput: usage.input_tokens_details?.cached_tokens ?? 0,
        output: usage.output_tokens,
        reasoningOutput: usage.output_tokens_details?.reasoning_tokens ?? 0,
      })
    },
  })
  return (chunk) => {
    if (!isOversized) parser.feed(decoder.decode(chunk, { stream: true }))
  }
}
