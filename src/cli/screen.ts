import { styleText } from 'node:util'
import { stripTerminalCodes } from '../text/invisible.ts'
import { parseLogLine } from './runner-protocol.ts'
import { forTerminal } from './wording.ts'

type Style = Parameters<typeof styleText>[0]

/** Text that can't move the cursor, or set the title or the clipboard. */
const printable = (text: string) => stripTerminalCodes(text).replace(/[^\P{Cc}\n\t]/gu, '')
const styled = (style: Style, text: string) => styleText(style, text, { stream: process.stderr })

export function showError(message: string): void {
  console.error(`${styled('red', 'Error:')} ${printable(message)}`)
}

export function showWarning(message: string): void {
  console.error(`${styled('yellow', 'Warning:')} ${printable(message)}`)
}

export function showNote(text: string): void {
  console.error(printable(text))
}

/** A file or a pipe gets the answer exactly as it is. */
export function showAnswer(text: string): void {
  if (process.stdout.isTTY && process.stderr.isTTY) console.error()
  console.log(process.stdout.isTTY ? printable(text) : text)
}

/** Shows the step's log on standard error as it comes, and holds back what belongs at the end. */
export class StepLog {
  readonly errors: string[] = []
  /** Codex's last message. */
  reply: string | undefined
  /** The final message, as a person should read it. */
  result: string | undefined
  #isInGroup = false

  add(line: string): void {
    const { command, text } = parseLogLine(line)
    switch (command) {
      case undefined:
        // A group holds what a command printed.
        if (!this.#isInGroup) showNote(forTerminal(text))
        else console.error(styled('dim', text && `  ${printable(text)}`))
        break
      case 'group':
        this.#isInGroup = true
        showNote(`▸ ${text}`)
        break
      case 'endgroup':
        this.#isInGroup = false
        break
      case 'quote':
        showNote(text)
        break
      case 'warning':
        showWarning(forTerminal(text))
        break
      case 'error':
        this.errors.push(forTerminal(text))
        break
      case 'reply':
      case 'result':
        this[command] = text
    }
  }
}
