import { runInNewContext } from 'node:vm'
import { parse, postprocess, preprocess } from 'micromark'
import { gfm } from 'micromark-extension-gfm'

export interface Token {
  type: string
  start: number
  end: number
  /** How many tokens it is inside. */
  depth: number
}

/** Ordinary text of the largest size that GitHub takes needs a fifth of this. */
const PATIENCE_MS = 2_000
/** Emphasis has no bearing on what is code, and is slow to resolve. */
const EMPHASIS = ['attention', 'strikethrough']

/** The parts of GitHub's Markdown in source order, or nothing for text that would take the parser minutes. */
export function tokensOf(markdown: string, { html }: { html: boolean }): Token[] | undefined {
  const extensions = [gfm(), { disable: { null: html ? EMPHASIS : [...EMPHASIS, 'htmlFlow', 'htmlText'] } }]
  const read = () =>
    postprocess(
      parse({ extensions })
        .document()
        .write(preprocess()(markdown, undefined, true)),
    )
  let events: ReturnType<typeof read>
  try {
    // This is the only way to interrupt code that never yields.
    events = runInNewContext('read()', { read }, { timeout: PATIENCE_MS })
  } catch {
    return undefined
  }

  const tokens: Token[] = []
  let depth = 0
  for (const [kind, { type, start, end }] of events) {
    if (kind === 'exit') depth--
    else tokens.push({ type, start: start.offset, end: end.offset, depth: depth++ })
  }
  return tokens
}
