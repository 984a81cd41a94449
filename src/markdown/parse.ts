import { type Context, createContext, runInContext } from 'node:vm'
import type { Nodes, Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'

/** A node of the syntax tree, with its place in the source. */
export interface SourceNode {
  node: Nodes
  start: number
  end: number
  parent: Nodes
}

/** Emphasis has no bearing on what is code, and is slow to resolve. */
const EMPHASIS = ['attention', 'strikethrough']
const RAW_HTML = ['htmlFlow', 'htmlText']

/** One for all texts, since each new one holds memory long after its use. */
let context: Context | undefined

/** The nodes of GitHub's Markdown in source order, or nothing for text that is made to take the parser minutes. */
export function parseMarkdown(
  markdown: string,
  { html, timeoutMs }: { html: boolean; timeoutMs: number },
): SourceNode[] | undefined {
  const extensions = [gfm(), { disable: { null: html ? EMPHASIS : [...EMPHASIS, ...RAW_HTML] } }]
  context ??= createContext()
  context.parse = () => flatten(fromMarkdown(markdown, { extensions, mdastExtensions: [gfmFromMarkdown()] }))
  try {
    // This is the only way to interrupt code that never yields.
    return runInContext('parse()', context, { timeout: timeoutMs })
  } catch {
    return undefined
  }
}

function flatten(root: Root): SourceNode[] {
  const nodes: SourceNode[] = []
  function visit(node: Nodes, parent: Nodes): void {
    const [start, end] = [node.position?.start.offset, node.position?.end.offset]
    // Links that are found after parsing have no position.
    if (start !== undefined && end !== undefined) nodes.push({ node, start, end, parent })
    if ('children' in node) for (const child of node.children) visit(child, node)
  }
  for (const child of root.children) visit(child, root)
  return nodes
}
