import { secrets } from '../safety/secrets.ts'
import { withoutInvisibles } from '../text/unseen.ts'
import { clip, oneLine } from '../text/wording.ts'
import { codeBlock } from './markdown.ts'

const CUT_NOTICE = '\n\n*The rest was cut to fit GitHub’s size limit.*'
const MAY_BE_LIVE = /[<@]|!\[|&(#|commat)|```|~~~|\]:/

/** Outside Markdown made safe to post: no secret, live mention, image or raw HTML, and at most `length` characters. */
export async function sanitise(markdown: string, length: number): Promise<string> {
  // A byte order mark is skipped at the start of a text, but not once our own lines come before it.
  const text = secrets
    .redact(markdown)
    .replace(/\r\n?/g, '\n')
    .replace(/^[\n\uFEFF]+/, '')
    .trimEnd()
  // Most replies have nothing to defuse, and the parser takes longer to load than they take to publish.
  const defuse = MAY_BE_LIVE.test(text) ? (await import('./defuse.ts')).defuse : (plain: string) => plain

  let isTangled = false
  for (let room = length; room > CUT_NOTICE.length || room >= text.length; room = Math.floor(room * 0.8)) {
    const fits = text.length <= room
    const kept = fits ? text : cutCleanly(text, room - CUT_NOTICE.length - 20)
    const defused: string | undefined = isTangled ? undefined : defuse(kept)
    isTangled = defused === undefined
    const safe = (defused ?? codeBlock(kept)) + (fits ? '' : CUT_NOTICE)
    if (safe.length <= length) return safe
  }
  return '…'
}

/** Cuts at the last paragraph, line or word that ends near the limit. */
function cutCleanly(text: string, length: number): string {
  const head = clip(text, Math.max(length, 1))
  const end = ['\n\n', '\n', ' '].map((gap) => head.lastIndexOf(gap)).find((index) => index > head.length * 0.8)
  return head.slice(0, end)
}

/** For a title or a commit's subject, where Markdown is not rendered but a mention still notifies. */
export function sanitiseTitle(text: string): string {
  const visible = withoutInvisibles(text)
  return clip(oneLine(secrets.redact(visible)).replace(/(?<![a-z0-9])@(?=[a-z0-9])/gi, '@\u200B'), 250)
}
