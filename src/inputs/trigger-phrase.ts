import type { Request, Trigger } from '../actions/trigger.ts'
import { parseMarkdown } from '../markdown/parse.ts'
import type { InputReader } from './reader.ts'

/** What may come between the phrase and the request. Without one of these, `/codex` would match `/codex-review`. */
const AFTER_PHRASE = /^(?:[:,.!?]?(?:\s+|$))/

/** The request of this run. It is `absent` if the event has a text that could have held one. */
export function readRequest(reader: InputReader, { eventName, post, actor }: Trigger): Request | 'absent' | undefined {
  const phrase = reader.matching('trigger', /^[^\r\n]{1,100}$/, 'one short line, such as `/codex`')
  // These have a text too, but no place for a reply.
  if (phrase && /^(discussion|commit_comment)/.test(eventName)) return 'absent'
  if (!phrase || !post) return undefined
  // The actor check says nothing of a text that someone else wrote, as when a maintainer labels a stranger's issue.
  const isActors = post.isNew && !post.isOwn && post.author.toLowerCase() === actor.login.toLowerCase()
  const text = isActors ? textAfterPhrase(post.body, phrase) : undefined
  return text === undefined ? 'absent' : { post, text }
}

/** All that follows the first line which starts with `phrase`, outside quotes, code and HTML, less any quotes. */
export function textAfterPhrase(body: string, phrase: string): string | undefined {
  const markdown = body.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  const starts = [...markdown.matchAll(new RegExp(`(?<=^ {0,3})${RegExp.escape(phrase)}`, 'gim'))]
    .map(({ index }) => index)
    .filter((index) => AFTER_PHRASE.test(markdown.slice(index + phrase.length, index + phrase.length + 2)))
  if (starts.length === 0) return undefined

  const nodes = parseMarkdown(markdown, { html: true, timeoutMs: 1_000 })
  const covering = nodes?.filter(({ node }) => /^(blockquote|code|inlineCode|html)$/.test(node.type))
  // In a text that can't be parsed, only the very start is sure to be outside all of those.
  const start = starts.find((at) => (covering ? !covering.some(({ start, end }) => start <= at && at < end) : at === 0))
  if (start === undefined) return undefined

  // A quote is someone else's text, as below a reply by e-mail. It reaches the model with the conversation, as data.
  const quotes =
    nodes?.filter(({ node, parent, end }) => node.type === 'blockquote' && parent.type === 'root' && end > start) ?? []
  const ownParts = [...quotes, undefined].map((quote, index) =>
    markdown.slice(quotes[index - 1]?.end ?? start + phrase.length, quote?.start),
  )
  return ownParts.join('').replace(AFTER_PHRASE, '').trim()
}
