import { type Token, tokensOf } from '../../report/tokens.ts'
import { secrets } from '../../safety/secrets.ts'
import { withoutInvisibles } from '../../text/unseen.ts'
import { clip, count } from '../../text/wording.ts'

const MAY_HIDE = /<[!?]|\]:/
/** Comments, and the other things that a browser takes for one. */
const COMMENT = /<!--(?:-?>|[\s\S]*?(?:-->|$))|<(?:\?|![a-z[])[^>]*>?/gi
const DEFINITION = /^[ >]*\[[^\]\n]*\]:.*$/gm

/** What a person sees of a description or a comment. What only the model would read is how instructions are smuggled. */
export function visibleProse(markdown: string | null | undefined): string {
  // Taking invisible characters out first could turn what hides a comment into a fence around it.
  const text = (markdown ?? '').replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n')
  return secrets.redact(withoutInvisibles(MAY_HIDE.test(text) ? dropHidden(text) : text)).trim()
}

function dropHidden(text: string): string {
  const tokens = tokensOf(text, { html: true, patienceMs: 1_000 })
  // With no telling what is code, none is spared.
  if (!tokens) return text.replace(COMMENT, '').replace(DEFINITION, '')

  const label = ({ start, end }: Token) => text.slice(start, end).toLowerCase()
  const ofType = (...types: string[]) => tokens.filter(({ type }) => types.includes(type))
  const used = new Set(ofType('labelText', 'referenceString').map(label))
  let result = ''
  let position = 0
  for (const { type, start, end } of ofType('htmlFlow', 'htmlText', 'definition')) {
    const source = text.slice(start, end)
    // A link's definition shows only where a link uses it.
    const isUsed = used.has(source.slice(1, source.indexOf(']:')).toLowerCase())
    result += text.slice(position, start) + (type !== 'definition' ? source.replace(COMMENT, '') : isUsed ? source : '')
    position = end
  }
  return result + text.slice(position)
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
    if (start !== text) this.cuts.push(`the end of ${what}, for lack of room`)
    this.take(start)
    return start
  }

  /** Takes the last items that fit in `share` of what is left. */
  takeLatest(items: string[], noun: string, share = 1): string[] {
    const reserve = this.#left * (1 - share)
    const first = items.findLastIndex((item) => this.#left - item.length < reserve || !this.take(item)) + 1
    if (first > 0) this.cuts.push(`the ${count(first, `earliest ${noun}`)}, for lack of room`)
    return items.slice(first)
  }
}
