import { parseMarkdown } from '../markdown/parse.ts'
import { secrets } from '../secrets/redactor.ts'
import { stripInvisible } from '../text/invisible.ts'

const MAY_HIDE = /<[!?]|\]:/
/** Comments, and the other things that a browser takes for one. */
const COMMENT = /<!--(?:-?>|[\s\S]*?(?:-->|$))|<(?:\?|![a-z[])[^>]*>?/gi
const DEFINITION = /^[ >]*\[[^\]\n]*\]:.*$/gm

/** What a person sees of a description or a comment. Text that only the model would read is a way to smuggle instructions in. */
export function visibleText(markdown: string | null | undefined): string {
  // Parse first: removing an invisible character can create a code fence, and a comment inside that would be kept.
  const text = (markdown ?? '').replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n')
  return secrets.redact(stripInvisible(MAY_HIDE.test(text) ? dropHidden(text) : text)).trim()
}

function dropHidden(text: string): string {
  const nodes = parseMarkdown(text, { html: true, timeoutMs: 1_000 })
  // Without a parse, code can't be told from prose, so all of it is treated as prose.
  if (!nodes) return text.replace(COMMENT, '').replace(DEFINITION, '')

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
    if (node.type !== 'html' && !isUnusedDefinition) continue
    result += text.slice(position, start) + (isUnusedDefinition ? '' : text.slice(start, end).replace(COMMENT, ''))
    position = end
  }
  return result + text.slice(position)
}
