import { shortHash } from '../text/hash.ts'

// Stored in users' releases: every later release of the action must go on reading `v1`.

/** The part of a release's text that the action wrote. All around it belongs to people. */
export interface Section {
  before: string
  after: string
  /** The commit that the notes go up to. */
  commit: string
  /** Someone has changed the text between the two markers, or removed the second. */
  isEdited: boolean
}

const opening = (name: string) => `<!-- codex-exec-action:notes v1 ${shortHash(16, name)} `
/** Notes can't hold their own hash, so they can't end their section early. */
const closing = (hash: string) => `<!-- codex-exec-action:end ${hash} -->`
/** GitHub's editor saves CRLF. */
const hashOf = (text: string) => shortHash(16, text.replaceAll('\r\n', '\n').trim())

export function renderSection(name: string, commit: string, markdown: string): string {
  const hash = hashOf(markdown)
  return `${opening(name)}${commit} ${hash} -->\n\n${markdown}\n\n${closing(hash)}`
}

export function findSection(name: string, body: string): Section | undefined {
  const match = new RegExp(`${opening(name)}(\\w+) (\\w+) -->`).exec(body)
  if (!match) return undefined
  const [marker, commit = '', hash = ''] = match
  const start = match.index + marker.length
  const end = body.indexOf(closing(hash), start)
  return {
    before: body.slice(0, match.index),
    after: end === -1 ? '' : body.slice(end + closing(hash).length),
    commit,
    isEdited: end === -1 || hashOf(body.slice(start, end)) !== hash,
  }
}
