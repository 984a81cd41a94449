import { parseMarkdown, type SourceNode } from './parse.ts'

const MAX_ROUNDS = 6
/** Ordinary text of the largest size that GitHub takes needs about a tenth of this. */
const PARSE_TIMEOUT_MS = 5_000
/** An `@` in such a link's path is no mention, and an edit would break the link. */
const PLAIN_URL = /^https?:\/\/[\w.-]+\/[\w@/.#?=%-]*$/

const MAY_NEED_EDIT = /[<@]|!\[|&(#|commat)|```|~~~|\]:/

const AT_SIGN = '(?:@|&#0*64;|&#x0*40;|&commat;)'
/** Not within a word, unless that is an email address, whose link would end right here. */
const AT_WORD_START = '(?=[@&])(?:(?<![a-z0-9])|(?<=@[\\w.-]+))'
const ZERO_WIDTH_SPACE = '\u200B'
// Escaping with a backslash would not do: after a bare URL, the backslash counts as part of the URL.
const LIVE = new RegExp(`\\\\\\\\|\\\\?<|!(?=\\[)|${AT_WORD_START}${AT_SIGN}(?=[a-z0-9&\\\\])`, 'gi')

/**
 * Disables mentions, images and raw HTML by small edits, so that formatting and code stay as they are.
 * Returns nothing for text that can't be made safe that way.
 */
export function neutralise(markdown: string): string | undefined {
  // Text that needs no edit is not parsed, so it keeps its formatting however slow it is to parse.
  if (!MAY_NEED_EDIT.test(markdown)) return markdown
  // An edit can move where code starts, so go on until a round changes nothing.
  let text = markdown
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const edited = neutraliseOnce(text)
    if (edited === text || edited === undefined) return edited
    text = edited
  }
  return undefined
}

function neutraliseOnce(text: string): string | undefined {
  // Raw HTML is switched off, because none will be left for GitHub to find.
  const nodes = parseMarkdown(text, { html: false, timeoutMs: PARSE_TIMEOUT_MS })
  if (!nodes || nodes.some(definesLabelWithBacktick)) return undefined

  let result = ''
  let position = 0
  for (const [start, end] of harmlessRanges(text, nodes)) {
    if (start < position) continue
    result += neutraliseProse(text.slice(position, start)) + text.slice(start, end)
    position = end
  }
  return result + neutraliseProse(text.slice(position)) + missingFence(text, nodes)
}

/** A definition holds for the whole post, and such a label could swallow a backtick of another text's code. */
function definesLabelWithBacktick({ node }: SourceNode): boolean {
  return (node.type === 'definition' || node.type === 'footnoteDefinition') && node.identifier.includes('`')
}

/** The parts of `text` that must not be edited, in order. */
function harmlessRanges(text: string, nodes: SourceNode[]): [start: number, end: number][] {
  const ranges = nodes.flatMap(({ node, start, end }): [number, number][] => {
    const source = text.slice(start, end)
    if (node.type === 'code') return [[start, end]]
    // A tag at the start of a line opens raw HTML even in the middle of a code span.
    if (node.type === 'inlineCode') return /\n[ \t>]*</.test(source) ? [] : [[start, end]]
    // Only its `!` is edited in this round. In the next it is a link, whose label has child nodes.
    if (node.type === 'image' || node.type === 'imageReference') return [[start + 2, end]]
    if (node.type !== 'link') return []
    // `<?a@b.c>` is an autolink too, but at the start of a line it opens raw HTML.
    if (/^<\w/.test(source) || PLAIN_URL.test(source)) return [[start, end]]
    const destination = source.lastIndexOf(`](${node.url}`)
    if (destination === -1 || !PLAIN_URL.test(node.url)) return []
    return [[start + destination, start + destination + 2 + node.url.length]]
  })
  return ranges.sort(([a], [b]) => a - b)
}

/** A fence that is left open would swallow what follows the text. Within a quote or a list, it ends with that. */
function missingFence(text: string, nodes: SourceNode[]): string {
  const last = nodes.findLast(({ isTopLevel }) => isTopLevel)
  if (last?.node.type !== 'code') return ''
  const [first = '', ...rest] = text.slice(last.start, last.end).split('\n')
  const fence = /^(`{3,}|~{3,})/.exec(first)?.[0]
  const closing = /^ {0,3}(`+|~+)[ \t]*$/.exec(rest.at(-1) ?? '')?.[1]
  return fence && !closing?.startsWith(fence) ? `\n${fence}` : ''
}

function neutraliseProse(prose: string): string {
  return prose.replace(LIVE, (match) => {
    if (match === '\\\\') return match
    if (match.endsWith('<')) return '&lt;'
    // An image becomes a link to it.
    return match + ZERO_WIDTH_SPACE
  })
}
