// An input is always text, so whatever YAML a person writes inside a `|` or `>` block arrives as it was typed.

/** What an entry may hold without quotes, which decides where it ends. */
export type ListKind = 'words' | 'names' | 'paths' | 'globs'

interface Grammar {
  /** Matches an entry with no quotes, up to what ends it. */
  plain: RegExp
  comment: RegExp
  /** Whether the text between an outer `[` and `]` is a list, rather than part of one entry. */
  isSequence: (inner: string) => boolean
}

/** `C#`, `#1` and `priority #1` are names, so there a comment needs a space after its `#`. */
const SPACED_COMMENT = /^#+(\s|$)/
const NAME = /^(?:\{(?:[^{}]|\{[^{}]*\})*\}|(?!\s#+(?:\s|$))[^,])+/

const GRAMMARS: Record<ListKind, Grammar> = {
  // `[::1]` is an address.
  words: { plain: /^[^\s,]+/, comment: /^#/, isSequence: (inner) => !/^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(inner) },
  // `[WIP]` is a label.
  names: { plain: NAME, comment: SPACED_COMMENT, isSequence: (inner) => /^\s*$|^\s*["']|[,\n]/.test(inner) },
  paths: { plain: NAME, comment: SPACED_COMMENT, isSequence: () => true },
  globs: {
    // A comma with no space after it stays in the glob, which then has to account for it.
    plain: /^(?:\{(?:[^{}]|\{[^{}]*\})*\}|\\.|(?!\s#+(?:\s|$)|,(?:\s|$)).)+/s,
    comment: SPACED_COMMENT,
    // `[id]` and `[...slug]` are folders.
    isSequence: (inner) => !/^\[?(\.\.\.)?[\w-]+\]?$/.test(inner),
  },
}

const QUOTED = /^(?:"((?:\\.|[^"\\])*\\?)"|'((?:''|[^'])*)')(?=[\s,]|$)/
const BULLET = /^-(\s+|$)/
const FOLDED = 'A `>` block joins its lines: write `|` instead.'

export interface ListEntry {
  text: string
  isQuoted: boolean
}

/** Throws an Error that says what is wrong, as in "`input` …". It quotes nothing, since a list may hold a secret. */
export function parseList(text: string, kind: ListKind): ListEntry[] {
  const whole = text.replace(/\r\n?/g, '\n').trim()
  const isOneLine = !whole.includes('\n')
  const lines = whole.split('\n').map((line) => line.trim())
  const { comment, isSequence } = GRAMMARS[kind]

  const start = lines.findIndex((line) => line && !comment.test(line))
  const body = start === -1 ? '' : lines.slice(start).join('\n')
  const end = closingBracket(body)
  const after = body.slice(end + 1).split('\n')
  const isBracketed =
    end > 0 && after.every((line) => !line || comment.test(line.trim())) && isSequence(body.slice(1, end))
  const listed = isBracketed ? `${body.slice(1, end)} ${after.join('\n')}`.split('\n') : lines
  return listed.flatMap((line) => parseLine(line.trim(), kind, { isOneLine, isBracketed }))
}

function parseLine(line: string, kind: ListKind, { isOneLine = false, isBracketed = false }): ListEntry[] {
  const grammar = GRAMMARS[kind]
  const plain = isBracketed && kind === 'globs' ? NAME : grammar.plain
  if (/^[*•]\s+[^\s#,]/.test(line))
    throw new Error('has a line that starts with a bullet. Start it with `- `, or with the entry.')

  const hasBullet = BULLET.test(line)
  const entries: ListEntry[] = []
  for (let rest = line; ; ) {
    rest = rest.replace(/^[\s,]+/, '')
    if (!rest) return entries
    if (grammar.comment.test(rest)) {
      if (isOneLine && /\S\s+\S/.test(rest.replace(/^#+/, '')))
        throw new Error(
          `is one line with a comment, which may have swallowed entries. ${FOLDED} Or take the comment out.`,
        )
      return entries
    }
    if (hasBullet && BULLET.test(rest)) {
      rest = rest.replace(BULLET, '')
      continue
    }

    const [quoted, inDouble, inSingle = ''] = QUOTED.exec(rest) ?? []
    const typed = quoted ?? plain.exec(rest)?.[0] ?? rest
    const text = quoted ? (inDouble?.replace(/\\(["\\])/g, '$1') ?? inSingle.replaceAll("''", "'")) : typed.trim()
    if (!quoted && kind !== 'names' && /^!?["'“‘`]/.test(text))
      throw new Error('has a stray quote. Put each whole entry between straight quotes, or use none.')
    if (!quoted && hasBullet && isOneLine && /\s-\s/.test(text))
      throw new Error(`has several \`- \` on one line. ${FOLDED} If that is one entry, put it in quotes.`)
    if (text.trim()) entries.push({ text, isQuoted: quoted !== undefined })
    rest = rest.slice(typed.length)
  }
}

/** The index of the `]` that closes a `[` at the start, or -1. */
function closingBracket(text: string): number {
  if (!text.startsWith('[')) return -1
  let depth = 0
  for (const { 0: token, index } of text.matchAll(/(?<=[\s,[])(?:"(?:\\.|[^"\\\n])*"|'[^'\n]*')|[[\]]/g)) {
    if (token === '[') depth++
    if (token === ']' && --depth === 0) return index
  }
  return -1
}
