import { parse, postprocess, preprocess } from 'micromark'
import { gfm } from 'micromark-extension-gfm'

// Raw HTML is switched off, because none will be left for GitHub to find.
const SYNTAX = { extensions: [gfm(), { disable: { null: ['htmlFlow', 'htmlText'] } }] }
const CODE = new Set(['codeFenced', 'codeIndented', 'codeText', 'autolink'])
const ADDRESSES = new Set(['literalAutolinkHttp', 'resourceDestinationRaw'])
/** An `@` in such a link's path is no mention, and an edit would break the link. */
const PLAIN_URL = /^https?:\/\/[\w.-]+\/[\w@/.#?=%-]*$/

const AT_SIGN = '(?:@|&#0*64;|&#x0*40;|&commat;)'
const ZERO_WIDTH_SPACE = '\u200B'
const LIVE = new RegExp(`\\\\[\\\\<!]|<|!(?=\\[)|(?<![a-z0-9])${AT_SIGN}(?=[a-z0-9&\\\\])`, 'gi')

/** Edits the source in place, so the author's formatting and all code stay as they are. */
export function defuse(markdown: string): string {
  // An edit can move where code starts, so go on until a reading finds nothing.
  let text = markdown
  for (let round = 0; round < 5; round++) {
    const edited = defuseOnce(text)
    if (edited === text) return text
    text = edited
  }
  return defuseProse(text).replace(/[`~]/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

function defuseOnce(text: string): string {
  const events = postprocess(
    parse(SYNTAX)
      .document()
      .write(preprocess()(text, undefined, true)),
  )
  let result = ''
  let position = 0
  let depth = 0
  let openFence: string | undefined

  for (const [kind, { type, start, end }] of events) {
    if (kind === 'exit') {
      depth--
      continue
    }
    // A fence that is left open would swallow what follows the text. Within a quote or list, it ends with that.
    if (type === 'codeFencedFenceSequence' && depth === 2)
      openFence = openFence ? undefined : text.slice(start.offset, end.offset)
    depth++
    const source = text.slice(start.offset, end.offset)
    const isAddress = ADDRESSES.has(type) && PLAIN_URL.test(source)
    if (start.offset < position || !(CODE.has(type) || isAddress)) continue
    result += defuseProse(text.slice(position, start.offset)) + source
    position = end.offset
  }
  return result + defuseProse(text.slice(position)) + (openFence ? `\n${openFence}` : '')
}

function defuseProse(prose: string): string {
  return prose.replace(LIVE, (match) => {
    if (match.startsWith('\\')) return match
    if (match === '<') return '&lt;'
    // An image becomes a link to it.
    return match + ZERO_WIDTH_SPACE
  })
}
