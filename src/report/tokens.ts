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

/** Emphasis has no bearing on what is code, and is slow to resolve. */
const EMPHASIS = ['attention', 'strikethrough']

/** The parts of GitHub's Markdown in source order, or nothing for text that is made to take the parser minutes. */
export function tokensOf(
  markdown: string,
  { html, patienceMs }: { html: boolean; patienceMs: number },
): Token[] | undefined {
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
    events = runInNewContext('read()', { read }, { timeout: patienceMs })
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
