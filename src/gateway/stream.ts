import { createParser } from 'eventsource-parser'
import * as v from 'valibot'
import { ResponseItem } from '../codex/answer.ts'
import type { Usage } from '../codex/usage.ts'
import { Failure } from '../failure.ts'
import { parseJsonAs } from '../text/json.ts'

/** Far more than a model writes, and Codex takes many seconds to read a larger event. */
export const EVENT_BYTES = 16 * 2 ** 20

const lenient = <S extends v.GenericSchema>(schema: S) => v.fallback(v.optional(schema), undefined)
const tokens = v.fallback(v.number(), 0)

export const ApiUsage = v.pipe(
  v.object({
    input_tokens: tokens,
    input_tokens_details: v.nullish(v.object({ cached_tokens: tokens })),
    output_tokens: tokens,
    output_tokens_details: v.nullish(v.object({ reasoning_tokens: tokens })),
  }),
  v.transform(
    (usage): Usage => ({
      input: usage.input_tokens,
      cachedInput: usage.input_tokens_details?.cached_tokens ?? 0,
      output: usage.output_tokens,
      reasoningOutput: usage.output_tokens_details?.reasoning_tokens ?? 0,
    }),
  ),
)

const StreamEvent = v.object({
  type: v.string(),
  item: lenient(ResponseItem),
  response: lenient(
    v.object({ usage: lenient(ApiUsage), incomplete_details: lenient(v.object({ reason: v.string() })) }),
  ),
})

/** What Codex needs in `response.completed`. With less, it asks again. */
const Completed = v.object({
  response: v.object({
    id: v.string(),
    usage: v.nullish(
      v.object({
        input_tokens: v.number(),
        input_tokens_details: v.nullish(v.object({ cached_tokens: v.number() })),
        output_tokens: v.number(),
        output_tokens_details: v.nullish(v.object({ reasoning_tokens: v.number() })),
        total_tokens: v.number(),
      }),
    ),
  }),
})

export function parseStreamEvent(data: string): v.InferOutput<typeof StreamEvent> {
  return parseJsonAs(StreamEvent, data) ?? { type: '' }
}

export function isWellCompleted(data: string): boolean {
  return parseJsonAs(Completed, data) !== undefined
}

export function eventTooLarge(): Failure {
  return new Failure(
    'too-large',
    'The model sent more than 16 MiB in one piece. Ask Codex to write long results to a file.',
  )
}

/** The data of each server-sent event. */
export async function* readEvents(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  const events: string[] = []
  const parser = createParser({
    maxBufferSize: EVENT_BYTES,
    onEvent: ({ data }) => events.push(data),
    onError: ({ type }) => {
      if (type === 'max-buffer-size-exceeded') throw eventTooLarge()
    },
  })
  for await (const chunk of chunks) {
    parser.feed(decoder.decode(chunk, { stream: true }))
    yield* events.splice(0)
  }
}

/** In pieces, since joining them would copy a large event once more. */
export function formatEvent(type: string, data: string): string[] {
  const name = /^[\w.]+$/.test(type) ? `event: ${type}\n` : ''
  return [`${name}data: `, data.replaceAll('\n', '\ndata: '), '\n\n']
}
