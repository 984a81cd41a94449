import { appendFileSync } from 'node:fs'
import type { Transcript } from '../report/transcript.ts'
import { type Command, run } from '../runner/process.ts'
import { type Line, LineSplitter } from '../text/lines.ts'
import { clip } from '../text/wording.ts'
import { parseEvent } from './events.ts'
import type { Usage } from './usage.ts'

/** Codex caps a command's output at 1 MiB, and no model writes as much. */
const EVENT_BYTES = 8 * 2 ** 20
const DIAGNOSTIC_BYTES = 64 * 2 ** 10
const DIAGNOSTICS_KEPT = 12
// The backtrace of a stripped binary says nothing.
const NOISE = /^(Stack backtrace:|\s+\d+: <unknown>|\s*)$/

/** What one `codex exec` did. It fills up as the events come, so a turn that is cut short still has its thread. */
export interface Turn {
  threadId?: string
  /** The last agent message. */
  message?: string
  /** That message was past the limit, and was not read. */
  oversized?: boolean
  completed?: boolean
  /** The thread's total, earlier turns included. */
  threadUsage?: Usage
  failure?: string
  /** The end of standard error. */
  diagnostics: string[]
  exitCode?: number
}

interface Options {
  prompt: string
  eventsFile: string
  transcript: Transcript
  redact: (text: string) => string
  signal: AbortSignal
}

export async function runTurn(
  command: Command,
  turn: Turn,
  { prompt, eventsFile, transcript, redact, signal }: Options,
): Promise<void> {
  let unsaved = ''

  function onEvent({ text, whole, continued }: Line): void {
    if (continued) return
    if (!whole) {
      if (/"type":"agent_message"/.test(text.slice(0, 200))) turn.oversized = true
      unsaved += `${JSON.stringify({ type: 'omitted', reason: `longer than ${EVENT_BYTES} bytes` })}\n`
      transcript.note('! An event of more than 8 MiB was left out.')
      return
    }
    const line = redact(text)
    if (!line.startsWith('{')) {
      if (line.trim()) transcript.note(line)
      return
    }
    unsaved += `${line}\n`
    const event = parseEvent(line)
    if (!event) return
    transcript.event(event)
    if (event.type === 'thread.started') turn.threadId = event.thread_id
    if (event.type === 'turn.failed') turn.failure = event.error.message
    if (event.type === 'turn.completed') Object.assign(turn, { completed: true, threadUsage: event.usage })
    if (event.type === 'item.completed' && event.item.type === 'agent_message')
      Object.assign(turn, { message: event.item.text, oversized: false })
  }

  function onDiagnostic({ text, continued }: Line): void {
    if (continued || NOISE.test(text)) return
    const line = clip(redact(text), 1_000)
    transcript.note(line)
    turn.diagnostics = [...turn.diagnostics, line].slice(-DIAGNOSTICS_KEPT)
  }

  function save(): void {
    if (unsaved) appendFileSync(eventsFile, unsaved)
    unsaved = ''
  }

  const events = new LineSplitter(EVENT_BYTES, onEvent)
  const diagnostics = new LineSplitter(DIAGNOSTIC_BYTES, onDiagnostic)
  try {
    turn.exitCode = await run(command, {
      signal,
      input: redact(prompt),
      onStdout: (chunk) => {
        events.push(chunk)
        save()
      },
      onStderr: (chunk) => diagnostics.push(chunk),
    })
  } finally {
    // What a killed Codex left unfinished could end in half a secret.
    if (turn.exitCode !== undefined) {
      events.end()
      diagnostics.end()
      save()
    }
  }
}
