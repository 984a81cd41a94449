import { holdReply, showQuote } from '../actions/terminal.ts'
import type { CodexEvent } from './events.ts'
import { excerpt, Transcript } from './transcript.ts'

/** The log of the command-line tool, which prints the answer itself. A message waits until it proves to be only a note. */
export class TerminalTranscript extends Transcript {
  #message: string | undefined

  override event(event: CodexEvent): void {
    const item = event.type === 'item.started' || event.type === 'item.completed' ? event.item : undefined
    // The plan is closed after the answer.
    if (item && item.type !== 'todo_list' && item.type !== 'reasoning') this.#release(this.#showNote)
    if (event.type === 'turn.completed') this.#release(holdReply)
    if (item?.type === 'agent_message') this.#message = item.text
    else super.event(event)
  }

  override note(text: string): void {
    showQuote(excerpt(text, 200, 100))
  }

  /** A schema binds the notes too, and makes them unreadable. */
  readonly #showNote = (text: string) => text.startsWith('{"') || this.note(text)

  #release(show: (text: string) => unknown): void {
    if (this.#message) show(this.#message)
    this.#message = undefined
  }
}
