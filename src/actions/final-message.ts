import { Failure } from '../failure.ts'
import { codeBlock } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { formatNumber, truncate } from '../text/format.ts'
import * as log from './log.ts'
import { writeOutputFile } from './output-file.ts'
import type { Report } from './report.ts'

/** All of a job's outputs together may be this large. */
export const OUTPUT_BYTES = 1_000_000
/** GitHub takes 65,536 characters in a body, and our own lines need some. */
const BODY_LENGTH = 62_000

/** A final message as Markdown that is safe to post. */
export function renderFinalMessage(message: string, { isJson = false } = {}): string {
  return sanitise(
    isJson ? codeBlock(truncate(JSON.stringify(JSON.parse(message), null, 2), 2 * BODY_LENGTH), 'json') : message,
    BODY_LENGTH,
  )
}

/** Sets the output, and writes `output-file`. */
export function setFinalMessage(report: Report, message: string, outputFile: string | undefined): void {
  if (outputFile) writeOutputFile(outputFile, message)
  const size = Buffer.byteLength(message)
  if (size <= OUTPUT_BYTES) {
    report.set({ 'final-message': message })
    return
  }

  const problem = `The final message has ${formatNumber(size)} bytes, and GitHub allows ${formatNumber(OUTPUT_BYTES)} for a job's outputs.`
  if (!outputFile)
    throw new Failure('too-large', `${problem} Set \`output-file\` to get it as a file. It is also in the events file.`)
  log.warning(`${problem} It is in \`output-file\` only.`)
}
