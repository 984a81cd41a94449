import { createReadStream } from 'node:fs'
import * as v from 'valibot'
import { parseJsonAs } from '../text/json.ts'
import { LineSplitter } from '../text/lines.ts'
import { type Answer, afterItem, ResponseItem } from './answer.ts'
import type { ModelChoice } from './model.ts'
import { listSessionFiles } from './sessions.ts'

/** Room for the largest final message. */
const RECORD_BYTES = 9 * 2 ** 20

const name = v.fallback(v.optional(v.string()), undefined)
const Context = v.object({ payload: v.object({ model: name, effort: name }) })
const Item = v.object({ payload: ResponseItem })

export interface RecordedTurn {
  answer?: Answer
  choice?: ModelChoice
}

/** A thread's last turn, from its session file. That shows notes and tool calls which Codex's events do not. */
export async function readRecordedTurn(home: string, threadId: string): Promise<RecordedTurn> {
  const file = listSessionFiles(home).find(({ id }) => id === threadId)
  if (!file) return {}
  const turn: RecordedTurn = {}
  const lines = new LineSplitter(RECORD_BYTES, ({ text, continued }) => {
    if (continued) return
    const start = text.slice(0, 200)
    // The summary that a compaction writes is a message too.
    if (/"type":"(task_started|compacted)"/.test(start)) turn.answer = undefined
    if (start.includes('"type":"turn_context"')) turn.choice = parseJsonAs(Context, text)?.payload
    if (!start.includes('"type":"response_item"')) return
    const item = parseJsonAs(Item, text)?.payload
    turn.answer = item ? afterItem(turn.answer ?? {}, item) : {}
  })
  for await (const chunk of createReadStream(file.path)) lines.push(chunk)
  lines.end()
  return turn
}
