import { secrets } from '../secrets/redactor.ts'
import { pluralise, truncate } from '../text/format.ts'
import { stripTerminalCodes } from '../text/invisible.ts'
import { LineSplitter } from '../text/lines.ts'

const LINE_LENGTH = 1_000
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/
const STEP_START = /^(##\[group\]Run |Post job cleanup\.|Cleaning up orphan processes)/
const FAILURE_LINE =
  /\berror(:|\[| [A-Z]+\d)|(Error|Exception):|\bFAIL|\bERROR\b|\bfatal:|\bpanic(:|ked)|Traceback|\bnot ok\b|[✕✖✗●]/
const LINES_BEFORE = 3
const LINES_AFTER = 25

interface Numbered {
  index: number
  text: string
}

/** What is kept of one step's log: its start, which shows the command, its first errors and its end. */
class StepExcerpt {
  failed = false
  readonly #maxLength: number
  readonly #kept: Numbered[] = []
  #keptLength = 0
  #tail: Numbered[] = []
  #tailLength = 0
  #lines = 0
  #keepUntil = 20

  constructor(maxLength: number) {
    this.#maxLength = maxLength
  }

  add(text: string): void {
    const line = { index: this.#lines++, text }
    this.failed ||= text.startsWith('##[error]')
    this.#tail.push(line)
    this.#tailLength += text.length + 1
    if (this.#tailLength > 2 * this.#maxLength) this.#trimTail(this.#maxLength)

    if (this.#keptLength > this.#maxLength / 2) return
    if (FAILURE_LINE.test(text)) this.#keepUntil = line.index + LINES_AFTER
    if (line.index > this.#keepUntil) return
    for (const recent of this.#tail.slice(-LINES_BEFORE - 1)) {
      if (recent.index <= (this.#kept.at(-1)?.index ?? -1)) continue
      this.#kept.push(recent)
      this.#keptLength += recent.text.length + 1
    }
  }

  render(maxLength: number): { text: string; omitted: number } {
    let length = 0
    const start: Numbered[] = []
    for (const line of this.#kept) {
      if (length + line.text.length > maxLength / 2) break
      length += line.text.length + 1
      start.push(line)
    }
    this.#trimTail(maxLength - length)
    const tailStart = this.#tail[0]?.index ?? this.#lines
    const lines = [...start.filter(({ index }) => index < tailStart), ...this.#tail]
    const texts = lines.map(({ index, text }, position) => {
      const gap = index - (lines[position - 1]?.index ?? -1) - 1
      return gap > 0 ? `[… ${pluralise(gap, 'line')} left out …]\n${text}` : text
    })
    return { text: texts.join('\n'), omitted: this.#lines - lines.length }
  }

  #trimTail(maxLength: number): void {
    let dropped = 0
    while (this.#tailLength > maxLength) this.#tailLength -= (this.#tail[dropped++]?.text.length ?? 0) + 1
    this.#tail = this.#tail.slice(dropped)
  }
}

/** The part of a job's log that explains its failure, in about `maxLength` characters, from a log of any size. */
export async function excerptLog(
  log: AsyncIterable<Uint8Array>,
  maxLength: number,
): Promise<{ text: string; omitted: number }> {
  const failed: StepExcerpt[] = []
  let step = new StepExcerpt(maxLength)
  let lastRun = step

  const lines = new LineSplitter(64 * 2 ** 10, (line) => {
    if (line.continued) return
    let text = stripTerminalCodes(line.text.replace(TIMESTAMP, '').trimEnd())
    // A progress bar redraws its line.
    text = text.slice(text.lastIndexOf('\r') + 1)
    if (STEP_START.test(text)) {
      // With `continue-on-error` several steps can fail. Keep the first and the latest, since the last one ended the job.
      if (step.failed && failed.push(step) > 4) failed.splice(1, 1)
      step = new StepExcerpt(maxLength)
      if (text.startsWith('##')) lastRun = step
    }
    if (text !== '##[endgroup]')
      step.add(
        text.length > LINE_LENGTH ? truncate(secrets.redact(text), LINE_LENGTH) : text.replace(/^##\[group\]/, ''),
      )
  })
  for await (const chunk of log) lines.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length))
  lines.end()
  if (step.failed) failed.push(step)

  const steps = failed.length > 0 ? failed : [lastRun]
  const excerpts = steps.map((excerpt) => excerpt.render(maxLength / steps.length))
  return {
    text: excerpts.map(({ text }) => text).join('\n\n'),
    omitted: excerpts.reduce((sum, { omitted }) => sum + omitted, 0),
  }
}
