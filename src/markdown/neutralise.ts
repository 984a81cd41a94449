import { destinationOf, isPlainUrl } from './links.ts'
import { parseMarkdown, type SourceNode } from './parse.ts'
import { type Exempt, mayHaveTags, pairedTags, type Span } from './tags.ts'

const MAX_ROUNDS = 6

const MAY_NEED_EDIT = /[<@]|!\[|&(#|commat)|```|~~~|\]:/

/** Within HTML, a number needs no semicolon after it. */
const AT_SIGN = '(?:@|&#0*64(?:;|(?!\\d))|&#x0*40(?:;|(?![\\da-f]))|&commat;)'
/** Not within a word, unless that is an email address, whose link would end right here. */
const AT_WORD_START = '(?=[@&])(?:(?<![a-z0-9])|(?<=@[\\w.-]+))'
const ZERO_WIDTH_SPACE = '\u200B'
// Escaping with a backslash would not do: after a bare URL, the backslash counts as part of the URL.
const LIVE = new RegExp(`\\\\\\\\|\\\\?<|!(?=\\[)|${AT_WORD_START}${AT_SIGN}(?=[a-z0-9&\\\\])`, 'gi')

/** Which tags stay: none, those that pair up, or those that also do so in the blocks that GitHub will make of them. */
type Tags = 'none' | 'paired' | 'rendered'

export const TOO_LONG = Symbol('too long')
type Result = string | typeof TOO_LONG | undefined

/** A text is often rendered more than once: for the summary, for a post, and to see what fits. */
const finished = new Map<string, string>()

/**
 * Disables mentions, images and all but harmless HTML by small edits, so that formatting and code stay as they are.
 * Returns nothing for text that can't be made safe that way, and stops early once the edits take it past `maxLength`.
 */
export function neutralise(markdown: string, maxLength: number): Result {
  // Text that needs no edit is not parsed, so it keeps its formatting however slow it is to parse.
  if (!MAY_NEED_EDIT.test(markdown)) return markdown
  const result = finished.get(markdown) ?? edit(markdown, maxLength)
  if (typeof result === 'string') finished.set(markdown, result)
  return result
}

function edit(markdown: string, maxLength: number): Result {
  if (mayHaveTags(markdown)) {
    // A tag can open a block of HTML, in which code is no longer code. If that exposes anything, no tag stays.
    const withTags = settle(markdown, 'paired', maxLength)
    if (typeof withTags !== 'string' || neutraliseOnce(withTags, 'rendered') === withTags) return withTags
  }
  return settle(markdown, 'none', maxLength)
}

/** An edit can move where code starts, so go on until a round changes nothing. */
function settle(markdown: string, tags: Tags, maxLength: number): Result {
  let text = markdown
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const edited = neutraliseOnce(text, tags)
    if (edited === text || edited === undefined) return edited
    if (edited.length > maxLength) return TOO_LONG
    text = edited
  }
  return undefined
}

function neutraliseOnce(text: string, tags: Tags): string | undefined {
  // While it edits, HTML is switched off: most of it is about to become text, and must not hide the code within it.
  const nodes = parseMarkdown(text, { html: tags === 'rendered' })
  if (!nodes || nodes.some(definesLabelWithBacktick)) return undefined

  const syntax = inOrder(nodes.flatMap((node) => exemptParts(text, node)))
  const scopes = {
    none: () => [],
    paired: () => [gapsBetween(syntax, text.length)],
    rendered: () => htmlByParent(nodes),
  }
  const kept = scopes[tags]().flatMap((spans) => pairedTags(text, spans))

  let result = ''
  let position = 0
  for (const { start, end, replacement } of inOrder([...syntax, ...kept])) {
    result += neutraliseProse(text.slice(position, start)) + (replacement ?? text.slice(start, end))
    position = end
  }
  return result + neutraliseProse(text.slice(position)) + missingFence(text, nodes)
}

/** A definition holds for the whole post, and such a label could swallow a backtick of another text's code. */
function definesLabelWithBacktick({ node }: SourceNode): boolean {
  return (node.type === 'definition' || node.type === 'footnoteDefinition') && node.identifier.includes('`')
}

function exemptParts(text: string, sourceNode: SourceNode): Exempt[] {
  const { node, start, end } = sourceNode
  if (node.type === 'code') return [{ start, end }]
  // A tag at the start of a line opens raw HTML even in the middle of a code span.
  if (node.type === 'inlineCode') return /\n[ \t>]*</.test(text.slice(start, end)) ? [] : [{ start, end }]
  // It loses only its `!` in this round. In the next it is a link, whose label has child nodes.
  if (node.type === 'image' || node.type === 'imageReference')
    return [{ start, end, replacement: ZERO_WIDTH_SPACE + text.slice(start + 1, end) }]
  if (node.type === 'link' && text[start] !== '[') {
    const source = text.slice(start, end)
    // `<?a@b.c>` is an autolink too, but at the start of a line it opens raw HTML.
    return /^<\w/.test(source) || isPlainUrl(source) ? [{ start, end }] : []
  }
  const destination = destinationOf(text, sourceNode)
  if (!destination) return []
  const written = text.slice(destination.start, destination.end)
  return neutraliseProse(written) === written ? [] : [{ ...destination, replacement: destination.safe }]
}

/** Sorted, and without those that lie within an earlier one. */
function inOrder(parts: Exempt[]): Exempt[] {
  const ordered: Exempt[] = []
  for (const part of parts.toSorted((a, b) => a.start - b.start))
    if (part.start >= (ordered.at(-1)?.end ?? 0)) ordered.push(part)
  return ordered
}

function gapsBetween(spans: Span[], length: number): Span[] {
  const starts = [0, ...spans.map(({ end }) => end)]
  return starts.map((start, index) => ({ start, end: spans[index]?.start ?? length }))
}

/** A tag that opens in a list item or a cell ends with that, so its closing tag has to be there too. */
function htmlByParent(nodes: SourceNode[]): Span[][] {
  const html = nodes.filter(({ node }) => node.type === 'html')
  return [...Map.groupBy(html, ({ parent }) => parent).values()]
}

/** A fence that is left open would swallow what follows the text. Within a quote or a list, it ends with that. */
function missingFence(text: string, nodes: SourceNode[]): string {
  const last = nodes.findLast(({ parent }) => parent.type === 'root')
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
    return match + ZERO_WIDTH_SPACE
  })
}
