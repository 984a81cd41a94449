import { secrets } from '../../safety/secrets.ts'
import { clip, count } from '../../text/wording.ts'

const INVISIBLE = /[^\P{Cc}\n\t]|\p{Default_Ignorable_Code_Point}/gu
// Code comes first, because a comment in it is there for all to see.
const CODE_OR_HIDDEN =
  /(^ {0,3}(`{3,}(?=[^`\n]*$)|~{3,})[^\n]*\n[\s\S]*?^ {0,3}\2|(?<![\\`])`[^`\n]+`)|<!--[\s\S]*?(?:-->|(?![\s\S]))|^\[[^\]\n]*\]: *(?:#|<>) .*$/gm

/** What a person sees of a description or a comment. What only the model would read is how instructions are smuggled. */
export function visibleProse(markdown: string | null | undefined): string {
  const visible = (markdown ?? '').replace(INVISIBLE, '').replace(CODE_OR_HIDDEN, (_, code) => code ?? '')
  return secrets.redact(visible).trim()
}

/** Hands out a number of characters, and notes what did not fit. */
export class Allowance {
  readonly cuts: string[] = []
  #left: number

  constructor(room: number) {
    this.#left = room
  }

  get left(): number {
    return this.#left
  }

  /** Takes `text` whole, or not at all. */
  take(text: string): boolean {
    const fits = text.length + 2 <= this.#left
    if (fits) this.#left -= text.length + 2
    return fits
  }

  /** Takes as much of the start of `text` as `share` of what is left allows. */
  takeStart(text: string, what: string, share = 1): string {
    const start = clip(text, Math.max(Math.floor(this.#left * share) - 2, 1))
    if (start !== text) this.cuts.push(`the end of ${what}, for its size`)
    this.take(start)
    return start
  }

  /** Takes the last items that fit in `share` of what is left. */
  takeLatest(items: string[], noun: string, share = 1): string[] {
    const reserve = this.#left * (1 - share)
    const first = items.findLastIndex((item) => this.#left - item.length < reserve || !this.take(item)) + 1
    if (first > 0) this.cuts.push(`the ${count(first, `earliest ${noun}`)}, for their size`)
    return items.slice(first)
  }
}
