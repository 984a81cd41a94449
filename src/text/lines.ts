export interface Line {
  text: string
  /** False for each piece of a line that is longer than the limit. */
  whole: boolean
  /** True for every piece of such a line but the first. */
  continued: boolean
  /** False for every piece of such a line but the last. */
  ended: boolean
}

const NEWLINE = 0x0a

/** Splits bytes into lines in bounded memory: a line past `limit` bytes comes in pieces. */
export class LineSplitter {
  readonly #limit: number
  readonly #onLine: (line: Line) => void
  readonly #encoding: BufferEncoding
  #pending: Buffer[] = []
  #size = 0
  #continued = false

  constructor(limit: number, onLine: (line: Line) => void, encoding: BufferEncoding = 'utf8') {
    this.#limit = limit
    this.#onLine = onLine
    this.#encoding = encoding
  }

  push(chunk: Buffer): void {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start)
      const end = newline === -1 ? chunk.length : newline
      const taken = Math.min(end - start, this.#limit - this.#size)
      this.#pending.push(chunk.subarray(start, start + taken))
      this.#size += taken
      start += taken
      if (start < end) this.#flush(false)
      else if (newline !== -1) {
        this.#flush(true)
        start++
      }
    }
  }

  end(): void {
    if (this.#size > 0) this.#flush(true)
  }

  #flush(ended: boolean): void {
    const [only] = this.#pending
    const text = (only && this.#pending.length === 1 ? only : Buffer.concat(this.#pending)).toString(this.#encoding)
    const continued = this.#continued
    this.#pending = []
    this.#size = 0
    this.#continued = !ended
    this.#onLine({ text, whole: ended && !continued, continued, ended })
  }
}
