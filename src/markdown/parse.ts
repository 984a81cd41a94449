import type { Nodes, Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'
import { TimeLimit } from '../text/time-limit.ts'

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
/** Twice the longest text that GitHub takes. The parser's memory grows with the length. */
const MAX_LENGTH = 250_000
/** No text this short takes the parser more than a fraction of a second. */
const BRIEF_LENGTH = 2_000
/** Ordinary text of the largest size needs about a quarter of this, for all its rounds of edits. */
const TIMEOUT_MS = 4_000

const HEAVY_USE_LENGTH = 50_000

const timeLimit = new TimeLimit()
let parsedLength = 0

/**
 * The nodes of GitHub's Markdown in source order, or nothing for text that is too long, too deep or too slow to parse.
 * Parses in a row share `timeoutMs`, so a caller with a shorter one leaves time for the others.
 */
export function parseMarkdown(
  markdown: string,
  { html, timeoutMs = TIMEOUT_MS }: { html: boolean; timeoutMs?: number },
): SourceNode[] | undefined {
  if (markdown.length > MAX_LENGTH) return undefined
  noteUse(markdown.length)
  const extensions = [gfm(), { disable: { null: html ? EMPHASIS : [...EMPHASIS, ...RAW_HTML] } }]
  const parse = () => flatten(fromMarkdown(markdown, { extensions, mdastExtensions: [gfmFromMarkdown()] }))
  try {
    return timeLimit.run(parse, timeoutMs, { isBrief: markdown.length <= BRIEF_LENGTH })?.value
  } catch {
    // Deep nesting overflows the stack.
    return undefined
  }
}

/** The parser makes so much garbage that V8 would grow its heap by 200 MB, and a step can't choose Node's flags. */
function noteUse(length: number): void {
  if (parsedLength < HEAVY_USE_LENGTH && parsedLength + length >= HEAVY_USE_LENGTH)
    process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=100')
  parsedLength += length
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
