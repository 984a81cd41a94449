/** Up to this many, it is quicker to search for each string in turn. */
const MAX_UNINDEXED = 200
const PREFIX_LENGTH = 6

/** A hash of the last six characters: each shifts the earlier ones along, until they drop out. */
const roll = (hash: number, code: number) => ((hash << 5) ^ code) & (2 ** 30 - 1)

/** Finds which of its strings a text holds, in a time that does not grow with their number. */
export class StringSet {
  readonly #strings: Set<string>
  readonly #unindexed: string[] = []
  /** The lengths of the other strings, by the hash of their start. */
  readonly #lengths = new Map<number, number[]>()

  constructor(strings: Iterable<string>) {
    this.#strings = new Set(strings)
    for (const string of this.#strings) {
      if (this.#strings.size <= MAX_UNINDEXED || string.length < PREFIX_LENGTH) this.#unindexed.push(string)
      else this.#index(string)
    }
  }

  #index(string: string): void {
    let hash = 0
    for (let index = 0; index < PREFIX_LENGTH; index++) hash = roll(hash, string.charCodeAt(index))
    const lengths = this.#lengths.get(hash) ?? []
    if (!lengths.includes(string.length)) this.#lengths.set(hash, [...lengths, string.length])
  }

  /** Longest first, so that a secret inside another leaves none of the larger one behind. */
  foundIn(text: string): string[] {
    const found = new Set(this.#unindexed.filter((string) => text.includes(string)))
    for (let index = 0, hash = 0; this.#lengths.size > 0 && index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index))
      const lengths = this.#lengths.get(hash)
      const start = index + 1 - PREFIX_LENGTH
      if (!lengths || start < 0) continue
      for (const length of lengths) {
        const candidate = text.slice(start, start + length)
        if (this.#strings.has(candidate)) found.add(candidate)
      }
    }
    return [...found].sort((a, b) => b.length - a.length)
  }
}
