import { parseMarkdown } from '../markdown/parse.ts'
import { secrets } from '../secrets/redactor.ts'
import { stripInvisible } from '../text/invisible.ts'

const MAY_HIDE = /<[!?]|\]:/
/** Comments, and the other things that a browser takes for one. */
const COMMENT = /<!--(?:-?>|[\s\S]*?(?:-->|$))|<(?:\?|![a-z[])[^>]*>?/gi
/** Bots start their posts with one. At the very start, it can't be in code. */
const LEADING_COMMENT = /^<!--(?!-?>)[\s\S]*?-->/
/** A link's definition, however it is nested, ends at the next blank line at the latest. */
const DEFINITION_TO_BLANK_LINE = /(?:\[[^[\]]*)?\]:[\s\S]*?(?=\n[ \t]*\n|$)/g

/** What a person sees of a description or a comment. Text that only the model would read is a way to smuggle instructions in. */
export function visibleText(markdown: string | null | undefined): string {
  // Parse first: removing an invisible character can create a code fence, and a comment inside that would be kept.
  const text = (markdown ?? '').replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n')
  const rest = text.replace(LEADING_COMMENT, '')
  return secrets.redact(stripInvisible(MAY_HIDE.test(rest) ? dropHidden(text) : rest)).trim()
}

function dropHidden(text: string): string {
  const nodes = parseMarkdown(text, { html: true, timeoutMs: 1_500 })
  // Without a parse, code can't be told from prose, so all that might be hidden is dropped.
  if (!nodes) return text.replace(COMMENT, '').replace(DEFINITION_TO_BLANK_LINE, '')

  const usedLabels = new Set(
    nodes.flatMap(({ node }) =>
      node.type === 'linkReference' || node.type === 'imageReference' ? node.identifier : [],
    ),
  )
  let result = ''
  let position = 0
  for (const { node, start, end } of nodes) {
    // A link's definition shows only where a link uses it.
    const isUnusedDefinition = node.type === 'definition' && !usedLabels.has(node.identifier)
    // An image has no child nodes, so a comment in its description is not found as HTML.
    const mayHoldComment = node.type === 'html' || node.type === 'image' || node.type === 'imageReference'
    if (!mayHoldComment && !isUnusedDefinition) continue
    result += text.slice(position, start) + (isUnusedDefinition ? '' : text.slice(start, end).replace(COMMENT, ''))
    position = end
  }
  return result + text.slice(position)
}
