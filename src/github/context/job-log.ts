import { secrets } from '../../safety/secrets.ts'
import { LineSplitter } from '../../text/lines.ts'
import { withoutTerminalCodes } from '../../text/unseen.ts'
import { clip, count } from '../../text/wording.ts'

const LINE_LENGTH = 1_000
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/
const STEP_START = /^(##\[group\]Run |Post job cleanup\.|Cleaning up orphan processes)/
const SIGN_OF_FAILURE =
  /\berror(:|\[| [A-Z]+\d)|(Error|Exception):|\bFAIL|\bERROR\b|\bfatal:|\bpanic(:|ked)|Traceback|\bnot ok\b|[✕✖✗●]/
const LINES_BEFORE = 3
const LINES_AFTER = 25

interface Numbered {
  index: number
  text: string
}

/** Of one step: its start, which shows the command; the first signs of failure; and its end. */
class StepExcerpt {
  failed = false
  readonly #room: number
  readonly #kept: Numbered[] = []
  #keptLength = 0
  #tail: Numbered[] = []
  #tailLength = 0
  #lines = 0
  #keepUntil = 20

  constructor(room: number) {
    this.#room = room
  }

  add(text: string): void {
    const line = { index: this.#lines++, text }
    this.failed ||= text.startsWith('##[error]')
    this.#tail.push(line)
    this.#tailLength += text.length + 1
    if (this.#tailLength > 2 * this.#room) this.#trimTail(this.#room)

    if (this.#keptLength > this.#room / 2) return
    if (SIGN_OF_FAILURE.test(text)) this.#keepUntil = line.index + LINES_AFTER
    if (line.index > this.#keepUntil) return
    for (const recent of this.#tail.slice(-LINES_BEFORE - 1)) {
      if (recent.index <= (this.#kept.at(-1)?.index ?? -1)) continue
      this.#kept.push(recent)
      this.#keptLength += recent.text.length + 1
    }
  }

  render(room: number): { text: string; omitted: number } {
    let length = 0
    const start: Numbered[] = []
    for (const line of this.#kept) {
      if (length + line.text.length > room / 2) break
      length += line.text.length + 1
      start.push(line)
    }
    this.#trimTail(room - length)
    const tailStart = this.#tail[0]?.index ?? this.#lines
    const lines = [...start.filter(({ index }) => index < tailStart), ...this.#tail]
    const texts = lines.map(({ index, text }, position) => {
      const gap = index - (lines[position - 1]?.index ?? -1) - 1
      return gap > 0 ? `[… ${count(gap, 'line')} left out …]\n${text}` : text
    })
    return { text: texts.join('\n'), omitted: this.#lines - lines.length }
  }

  #trimTail(room: number): void {
    let dropped = 0
    while (this.#tailLength > room) this.#tailLength -= (this.#tail[dropped++]?.text.length ?? 0) + 1
    this.#tail = this.#tail.slice(dropped)
  }
}

/** The part of a job's log that explains its failure, in about `room` characters, from a log of any size. */
export async function excerptLog(
  log: AsyncIterable<Uint8Array>,
  room: number,
): Promise<{ text: string; omitted: number }> {
  const failed: StepExcerpt[] = []
  let step = new StepExcerpt(room)
  let lastRun = step

  const lines = new LineSplitter(64 * 2 ** 10, (line) => {
    if (line.continued) return
    let text = withoutTerminalCodes(line.text.replace(TIMESTAMP, '').trimEnd())
    // A progress bar redraws its line.
    text = text.slice(text.lastIndexOf('\r') + 1)
    if (STEP_START.test(text)) {
      // Steps that may fail are followed by the one that ended the job, so keep the latest.
      if (step.failed && failed.push(step) > 4) failed.splice(1, 1)
      step = new StepExcerpt(room)
      if (text.startsWith('##')) lastRun = step
    }
    if (text !== '##[endgroup]')
      step.add(text.length > LINE_LENGTH ? clip(secrets.redact(text), LINE_LENGTH) : text.replace(/^##\[group\]/, ''))
  })
  for await (const chunk of log) lines.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length))
  lines.end()
  if (step.failed) failed.push(step)

  const steps = failed.length > 0 ? failed : [lastRun]
  const excerpts = steps.map((excerpt) => excerpt.render(room / steps.length))
  return {
    text: excerpts.map(({ text }) => text).join('\n\n'),
    omitted: excerpts.reduce((sum, { omitted }) => sum + omitted, 0),
  }
}
