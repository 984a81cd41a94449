import type { SourceNode } from './parse.ts'
import type { Span } from './tags.ts'

/** An `@` in such a link is no mention, and an edit would break the link. */
const PLAIN_URL = /^https?:\/\/[\w.-]+(:\d+)?[/?#][\w@/.#?=%&+~,:;-]*$/
const UNUSUAL_IN_URL = /[^\w/.#?=%&+~,:;-]/gu

const DESTINATION = String.raw`(<(?:\\.|[^>\\\n])*>|\S+?)(?=\s|$)`
const AFTER_LINK_TEXT = new RegExp(String.raw`^\s*\]\(\s*${DESTINATION}`, 'd')
const IN_DEFINITION = new RegExp(String.raw`^\[(?:\\.|[^\]\\])*\]:\s*${DESTINATION}`, 'ds')

export function isPlainUrl(url: string): boolean {
  return PLAIN_URL.test(url)
}

/** Where a link or a definition has its destination, and a spelling of that which is safe even if it is taken for text. */
export function destinationOf(text: string, { node, start, end }: SourceNode): (Span & { safe: string }) | undefined {
  if (node.type !== 'link' && node.type !== 'definition') return undefined
  const isLink = node.type === 'link'
  const from = isLink ? (node.children.at(-1)?.position?.end.offset ?? start + 1) : start
  const match = isLink ? AFTER_LINK_TEXT.exec(text.slice(from, end - 1)) : IN_DEFINITION.exec(text.slice(from, end))
  const place = match?.indices?.[1]
  if (!place) return undefined
  const url = node.url.toWellFormed()
  return {
    start: from + place[0],
    end: from + place[1],
    safe: isPlainUrl(url) ? url : url.replace(UNUSUAL_IN_URL, encode),
  }
}

/** `encodeURIComponent` leaves brackets and a few other marks as they are. */
function encode(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&')
}
