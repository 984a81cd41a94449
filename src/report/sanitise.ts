import { secrets } from '../safety/secrets.ts'
import { clip, oneLine } from '../text/wording.ts'

const CUT_NOTICE = '\n\n*The rest was cut to fit GitHub’s size limit.*'
const MAY_BE_LIVE = /[<@]|!\[|&(#|commat)|```|~~~/

/** Outside Markdown made safe to post: no secret, live mention, image or raw HTML, and at most `length` characters. */
export async function sanitise(markdown: string, length: number): Promise<string> {
  const text = secrets.redact(markdown).replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd()
  // Most replies have nothing to defuse, and the parser takes longer to load than they take to publish.
  const defuse = MAY_BE_LIVE.test(text) ? (await import('./defuse.ts')).defuse : (plain: string) => plain

  for (let room = length; ; room = Math.floor(room * 0.8)) {
    const safe =
      text.length <= room ? defuse(text) : defuse(cutCleanly(text, room - CUT_NOTICE.length - 20)) + CUT_NOTICE
    if (safe.length <= length || room <= CUT_NOTICE.length) return safe
  }
}

export async function sanitiseLine(text: string, length: number): Promise<string> {
  // As one line of a paragraph it must not open a block of its own.
  const line = clip(oneLine(secrets.redact(text)), length).replace(/^(`{3,}|~{3,})/, '')
  return sanitise(line, length * 5)
}

/** Cuts at the last paragraph, line or word that ends near the limit. */
function cutCleanly(text: string, length: number): string {
  const head = clip(text, Math.max(length, 1))
  const end = ['\n\n', '\n', ' '].map((gap) => head.lastIndexOf(gap)).find((index) => index > head.length * 0.8)
  return head.slice(0, end)
}

/** For a title or a commit's subject, where Markdown is not rendered but a mention still notifies. */
export function sanitiseTitle(text: string): string {
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  return clip(oneLine(secrets.redact(visible)).replace(/(?<![a-z0-9])@(?=[a-z0-9])/gi, '@\u200B'), 250)
}
