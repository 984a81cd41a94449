// What a step tells the command-line tool beside its log. The runner would not know these commands.
import { secrets } from '../secrets/redactor.ts'

function send(command: 'quote' | 'reply' | 'result', text: string): void {
  process.stdout.write(`::${command}::${secrets.redact(text).replace(/[%\r\n]/g, encodeURIComponent)}\n`)
}

/** Text that is not the action's own, and so is never reworded. */
export function showQuote(text: string): void {
  send('quote', text)
}

/** The last message of a turn. It is shown only if the step ends with no final message. */
export function holdReply(text: string): void {
  send('reply', text)
}

/** What a person is shown in place of a final message that is JSON. */
export function showResult(text: string): void {
  send('result', text)
}
