// The HTML that is let through: tags that GitHub renders, that only format text, and that have no attributes.
// `<details open>` is common, so it is kept without its `open`.

const PAIRED = 'details|summary|kbd|sub|sup|b|strong|i|em|s|del|ins|code'
/** An escape is matched too, so that the tag after it is passed over. */
const TAG = new RegExp(`\\\\[\\\\<]|<(/?)(${PAIRED})(?:(?<=<details) open)?>|<br ?/?>`, 'gi')
const MAX_DEPTH = 50

export interface Span {
  start: number
  end: number
}

/** A part of the text that is not prose. It stays as it is, or becomes `replacement`. */
export interface Exempt extends Span {
  replacement?: string
}

export function mayHaveTags(text: string): boolean {
  return text.search(TAG) !== -1
}

/** The harmless tags within `spans` that pair up. One that is left open, or closes ours, would change the rest of the post. */
export function pairedTags(text: string, spans: Span[]): Exempt[] {
  const paired: Exempt[] = []
  const open: (Span & { name: string })[] = []
  for (const span of spans) {
    for (const { 0: tag, 1: slash, 2: written, index } of text.slice(span.start, span.end).matchAll(TAG)) {
      if (tag.startsWith('\\')) continue
      const place = { start: span.start + index, end: span.start + index + tag.length }
      const name = written?.toLowerCase()
      if (!name) paired.push(place)
      else if (!slash) {
        if (open.push({ ...place, name }) > MAX_DEPTH) open.shift()
      } else {
        const depth = open.findLastIndex((opening) => opening.name === name)
        const [opening] = depth === -1 ? [] : open.splice(depth)
        if (opening) paired.push({ ...opening, replacement: `<${opening.name}>` }, place)
      }
    }
  }
  return paired
}
