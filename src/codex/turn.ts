import { appendFileSync } from 'node:fs'
import type { Streams } from '../process/command.ts'
import { secrets } from '../secrets/redactor.ts'
import { truncate } from '../text/format.ts'
import { type Line, LineSplitter } from '../text/lines.ts'
import { type Answer, afterMessage } from './answer.ts'
import { parseEvent, startsToolCall } from './events.ts'
import type { Login } from './login.ts'
import type { Transcript } from './transcript.ts'
import type { Usage } from './usage.ts'

/** Codex caps a command's output at 1 MiB, and no model writes as much. */
const EVENT_BYTES = 8 * 2 ** 20
const DIAGNOSTIC_BYTES = 64 * 2 ** 10
const DIAGNOSTICS_KEPT = 12
// The binary has no symbols, so its backtraces are dropped.
const NOISE = /^(Stack backtrace:|\s+\d+: <unknown>|\s*)$/

/** What one `codex exec` did. It fills up as the events come, so a turn that is cut short still has its thread. */
export interface Turn {
  threadId?: string
  /** As far as the events tell. They show no refusal, not every tool call, and in older releases no phase. */
  answer?: Answer
  /** The last message was past the limit, and was not read. */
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
  login: Login | undefined
  signal: AbortSignal
  onThreadStarted: () => void
}

export async function runTurn(
  runCodex: (streams: Streams) => Promise<number>,
  turn: Turn,
  { prompt, eventsFile, transcript, login, signal, onThreadStarted }: Options,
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
    const line = secrets.redact(text)
    if (!line.startsWith('{')) {
      if (line.trim()) transcript.note(line)
      return
    }
    unsaved += `${line}\n`
    const event = parseEvent(line)
    if (!event) return
    transcript.event(event)
    if (event.type === 'thread.started') {
      turn.threadId = event.thread_id
      onThreadStarted()
    }
    if (event.type === 'turn.failed') turn.failure = event.error.message
    if (event.type === 'turn.completed') Object.assign(turn, { completed: true, threadUsage: event.usage })
    if (startsToolCall(event)) turn.answer = {}
    if (event.type === 'item.completed' && event.item.type === 'agent_message')
      Object.assign(turn, {
        answer: afterMessage(turn.answer ?? {}, event.item.text, event.item.phase),
        oversized: false,
      })
  }

  function onDiagnostic({ text, continued }: Line): void {
    if (continued || NOISE.test(text)) return
    const line = truncate(secrets.redact(text), 1_000)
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
    turn.exitCode = await runCodex({
      signal,
      input: secrets.redact(prompt),
      onStdout: (chunk) => {
        // The output may quote a token that Codex has just refreshed.
        login?.sync()
        events.push(chunk)
        save()
      },
      onStderr: (chunk) => {
        login?.sync()
        diagnostics.push(chunk)
      },
    })
  } finally {
    // If Codex was killed, its unfinished last line is dropped: it could end in half a secret, which can't be redacted.
    if (turn.exitCode !== undefined) {
      events.end()
      diagnostics.end()
      save()
    }
  }
}
