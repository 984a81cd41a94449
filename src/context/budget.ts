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

  /** Takes the last items that fit in `share` of what is left. No earlier item is rendered. */
  takeLatest<T>(items: T[], noun: string, share = 1, render: (item: T) => string = String): string[] {
    const reserve = this.#left * (1 - share)
    const taken: string[] = []
    for (const item of items.toReversed()) {
      const text = render(item)
      if (this.#left - text.length < reserve || !this.take(text)) break
      taken.push(text)
    }
    const omitted = items.length - taken.length
    if (omitted > 0) this.omissions.push(`the ${pluralise(omitted, `earliest ${noun}`)}, for lack of room`)
    return taken.reverse()
  }
}
