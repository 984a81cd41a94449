// Which of a pull request's words are the action's own, and so may be replaced.
import { shortHash } from '../text/hash.ts'

// Stored on users' pull requests: every later release must go on reading `v1`.
const MARKER = /\n\n<!-- codex-exec-action:description v1 title=(\w+) text=(\w+) length=(\d+) -->/
/** How a description from before the marker ends. */
const FOOTER = /\n<sub>Written by Codex .*<\/sub>$/

export interface Words {
  title: string
  body: string
}

const hashOf = (text: string) => shortHash(8, text)
/** GitHub's editor saves a text with CRLF. */
const withLf = (text: string) => text.replaceAll('\r\n', '\n')

/** The text, and a hidden line by which a later run can tell that nobody has edited it or the title. */
export function signedBody({ title, body }: Words): string {
  const text = withLf(body).trim()
  return `${text}\n\n<!-- codex-exec-action:description v1 title=${hashOf(title)} text=${hashOf(text)} length=${text.length} -->`
}

/** What of `next` can take the place of `current` with nothing of a person's lost. Their text around ours stays. */
export function revise(current: Words, next: Words): Partial<Words> | undefined {
  const body = withLf(current.body)
  const marker = MARKER.exec(body)
  if (!marker) return undefined
  const [line, titleHash, textHash, length] = marker
  const start = marker.index - Number(length)
  const isOwnText = start >= 0 && hashOf(body.slice(start, marker.index)) === textHash
  const isOwnTitle = hashOf(current.title) === titleHash
  // With the text left alone, the marker goes on naming the old title, which therefore has to stay.
  if (!isOwnText) return {}
  return {
    ...(isOwnTitle && { title: next.title }),
    body: body.slice(0, start) + signedBody(next) + body.slice(marker.index + line.length),
  }
}

export function endsWithOwnFooter(body: string): boolean {
  return FOOTER.test(body)
}
