import { Failure } from '../failure.ts'
import * as log from '../report/log.ts'
import { codeBlock } from '../report/markdown.ts'
import { writeOutputFile } from '../report/output-file.ts'
import type { Report } from '../report/report.ts'
import { sanitise } from '../report/sanitise.ts'
import { clip, number } from '../text/wording.ts'

/** All of a job's outputs together may be this large. */
export const OUTPUT_BYTES = 1_000_000
/** GitHub takes 65,536 characters in a body, and our own lines need some. */
const BODY_LENGTH = 62_000

/** A final message as Markdown that is safe to post. */
export function renderMessage(message: string, { isJson = false } = {}): Promise<string> {
  return sanitise(
    isJson ? codeBlock(clip(JSON.stringify(JSON.parse(message), null, 2), 2 * BODY_LENGTH), 'json') : message,
    BODY_LENGTH,
  )
}

export function deliverMessage(report: Report, message: string, outputFile: string | undefined): void {
  if (outputFile) writeOutputFile(outputFile, message)
  const size = Buffer.byteLength(message)
  if (size <= OUTPUT_BYTES) {
    report.set({ 'final-message': message })
    return
  }

  const problem = `The final message has ${number(size)} bytes, and GitHub allows ${number(OUTPUT_BYTES)} for a job's outputs.`
  if (!outputFile)
    throw new Failure('too-large', `${problem} Set \`output-file\` to get it as a file. It is also in the events file.`)
  log.warning(`${problem} It is in \`output-file\` only.`)
}
