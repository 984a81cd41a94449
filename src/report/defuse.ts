import { type Token, tokensOf } from './tokens.ts'

const MOST_ROUNDS = 5
/** Ordinary text of the largest size that GitHub takes needs about a tenth of this. */
const PATIENCE_MS = 5_000
const CODE_BLOCKS = new Set(['codeFenced', 'codeIndented'])
const ADDRESSES = new Set(['literalAutolinkHttp', 'resourceDestinationRaw'])
/** An `@` in such a link's path is no mention, and an edit would break the link. */
const PLAIN_URL = /^https?:\/\/[\w.-]+\/[\w@/.#?=%-]*$/

const AT_SIGN = '(?:@|&#0*64;|&#x0*40;|&commat;)'
/** Not within a word, unless that is an email address, whose link would end right here. */
const AT_WORD_START = '(?=[@&])(?:(?<![a-z0-9])|(?<=@[\\w.-]+))'
const ZERO_WIDTH_SPACE = '\u200B'
// A backslash is no protection, since a bare URL before it takes it for its own.
const LIVE = new RegExp(`\\\\\\\\|\\\\?<|!(?=\\[)|${AT_WORD_START}${AT_SIGN}(?=[a-z0-9&\\\\])`, 'gi')

/** Edits the source in place, so the author's formatting and all code stay as they are. Gives up on tangled text. */
export function defuse(markdown: string): string | undefined {
  // An edit can move where code starts, so go on until a reading finds nothing.
  let text = markdown
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const edited = defuseOnce(text)
    if (edited === text || edited === undefined) return edited
    text = edited
  }
  return undefined
}

function defuseOnce(text: string): string | undefined {
  // Raw HTML is switched off, because none will be left for GitHub to find.
  const tokens = tokensOf(text, { html: false, patienceMs: PATIENCE_MS })
  if (!tokens) return undefined
  const source = ({ start, end }: Token) => text.slice(start, end)
  // A definition holds for the whole post, and this one could take a backtick from another text's code.
  if (tokens.some((token) => /definitionLabel$/i.test(token.type) && source(token).includes('`'))) return undefined
  const isHarmless = (token: Token) =>
    CODE_BLOCKS.has(token.type) ||
    // A tag at the start of a line opens raw HTML even in the middle of a span.
    (token.type === 'codeText' && !/\n[ \t>]*</.test(source(token))) ||
    // `<?a@b.c>` is an address too, but at the start of a line it opens raw HTML.
    (token.type === 'autolink' && /^<\w/.test(source(token))) ||
    (ADDRESSES.has(token.type) && PLAIN_URL.test(source(token)))

  let result = ''
  let position = 0
  for (const token of tokens) {
    if (token.start < position || !isHarmless(token)) continue
    result += defuseProse(text.slice(position, token.start)) + source(token)
    position = token.end
  }

  // A fence that is left open would swallow what follows the text. Within a quote or list, it ends with that.
  const fences = tokens.filter(({ type, depth }) => type === 'codeFencedFenceSequence' && depth === 2)
  const open = fences.length % 2 === 1 && fences.at(-1)
  return result + defuseProse(text.slice(position)) + (open ? `\n${source(open)}` : '')
}

function defuseProse(prose: string): string {
  return prose.replace(LIVE, (match) => {
    if (match === '\\\\') return match
    if (match.endsWith('<')) return '&lt;'
    // An image becomes a link to it.
    return match + ZERO_WIDTH_SPACE
  })
}
