import * as v from 'valibot'
import * as log from '../actions/log.ts'
import { blocks } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { keepAllowed, type Label, listNames } from './labels.ts'

const REPLY_LENGTH = 20_000

export const Verdict = v.object({
  labels: v.array(v.string()),
  duplicate_of: v.nullable(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  reply: v.string(),
})

export type Verdict = v.InferOutput<typeof Verdict>

// The labels are no `enum`: the API limits the size and the characters of one, and a miss would fail the whole reply.
export const VERDICT_SCHEMA = {
  type: 'object',
  properties: {
    labels: { type: 'array', items: { type: 'string' }, description: 'Names of allowed labels, the best fit first.' },
    duplicate_of: { type: ['integer', 'null'], description: 'The number of the listed issue that this one repeats.' },
    reply: { type: 'string', description: 'Markdown for the author. Empty if there is nothing useful to say.' },
  },
  required: ['labels', 'duplicate_of', 'reply'],
  additionalProperties: false,
}

/** `answer` matches the schema. This takes out the labels that are not allowed, and an issue that was not shown. */
export function readVerdict(answer: string, allowed: Label[], shown: number[]): Verdict {
  const { labels: chosen, duplicate_of, reply } = JSON.parse(answer) as Verdict
  const labels = keepAllowed(chosen, allowed)
  if (duplicate_of === null || shown.includes(duplicate_of)) return { labels, duplicate_of, reply }

  log.warning(`Codex named #${duplicate_of} as the original, which is not among the issues that it was shown.`)
  const repeatsIt = new RegExp(`(#|/issues/)${duplicate_of}\\b`).test(reply)
  return { labels, duplicate_of: null, reply: repeatsIt ? '' : reply }
}

/** Empty if there is nothing to say. It avoids "Duplicate of", with which GitHub would mark the issue as one. */
export function renderReply({ duplicate_of, reply }: Verdict): string {
  return blocks(
    duplicate_of !== null && `**Possible duplicate:** #${duplicate_of}`,
    sanitise(reply, REPLY_LENGTH).replace(/\b(duplicate) of\b/gi, '$1\u200B of'),
  )
}

/** For the summary, which has the reply whether it is posted or not. */
export function renderVerdict(verdict: Verdict): string {
  const { labels } = verdict
  return blocks(`**Codex chose:** ${labels.length > 0 ? listNames(labels) : 'no label'}`, renderReply(verdict))
}
