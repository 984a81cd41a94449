import { secrets } from '../secrets/redactor.ts'
import { oneLine, truncate } from '../text/format.ts'
import { stripInvisible } from '../text/invisible.ts'
import { codeBlock } from './build.ts'
import { neutralise, TOO_LONG } from './neutralise.ts'

const CUT_NOTICE = '\n\n*The rest was cut to fit GitHub’s size limit.*'

/** Outside Markdown made safe to post: no secret, live mention, image or HTML beyond formatting, and at most `length` characters. */
export function sanitise(markdown: string, length: number): string {
  // A byte order mark is skipped at the start of a text, but would show once our own lines come before it.
  const text = secrets
    .redact(markdown)
    .replace(/\r\n?/g, '\n')
    .replace(/^[\n\uFEFF]+/, '')
    .trimEnd()

  let isUnparsable = false
  for (
    let maxLength = length;
    maxLength > CUT_NOTICE.length || maxLength >= text.length;
    maxLength = Math.floor(maxLength * 0.8)
  ) {
    const fits = text.length <= maxLength
    const kept = fits ? text : cutCleanly(text, maxLength - CUT_NOTICE.length - 20)
    const neutralised: ReturnType<typeof neutralise> = isUnparsable ? undefined : neutralise(kept, length)
    if (neutralised === TOO_LONG) continue
    isUnparsable = neutralised === undefined
    const safe = (neutralised ?? codeBlock(kept)) + (fits ? '' : CUT_NOTICE)
    if (safe.length <= length) return safe
  }
  return '…'
}

/** Cuts at the last paragraph, line or word that ends near the limit. */
function cutCleanly(text: string, length: number): string {
  const head = truncate(text, Math.max(length, 1))
  const end = ['\n\n', '\n', ' '].map((gap) => head.lastIndexOf(gap)).find((index) => index > head.length * 0.8)
  return head.slice(0, end)
}

/** For a title or a commit's subject, where Markdown is not rendered but a mention still notifies. */
export function sanitiseTitle(text: string): string {
  const visible = stripInvisible(text)
  return truncate(oneLine(secrets.redact(visible)).replace(/(?<![a-z0-9])@(?=[a-z0-9])/gi, '@\u200B'), 250)
}
