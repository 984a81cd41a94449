import { pluralise, truncate } from '../text/format.ts'

/** A limit on the length of the context. It records what did not fit. */
export class CharacterBudget {
  readonly omissions: string[] = []
  #left: number

  constructor(maxLength: number) {
    this.#left = maxLength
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
    const start = truncate(text, Math.max(Math.floor(this.#left * share) - 2, 1))
    if (start !== text) this.omissions.push(`the end of ${what}, for lack of room`)
    this.take(start)
    return start
  }

  /** Takes the last items that fit in `share` of what is left. */
  takeLatest(items: string[], noun: string, share = 1): string[] {
    const reserve = this.#left * (1 - share)
    const first = items.findLastIndex((item) => this.#left - item.length < reserve || !this.take(item)) + 1
    if (first > 0) this.omissions.push(`the ${pluralise(first, `earliest ${noun}`)}, for lack of room`)
    return items.slice(first)
  }
}
