// A glob that is mistyped matches nothing, and so protects nothing. Such a one is mended here, or refused.
import { posix } from 'node:path'
import * as log from '../actions/log.ts'
import { repositoryPath } from '../files/paths.ts'
import { trackedFiles } from '../git/tracked.ts'
import { truncate } from '../text/format.ts'
import { pathMatcher } from '../text/globs.ts'
import type { ListEntry } from './list.ts'

const SEVERAL = 'Put each glob on a line of its own, in a `|` block.'
/** A space after what ends a glob, or before what starts one. */
const LOOKS_JOINED = /([/*}]|\.[a-z]\w*)\s|\s([/!#"']|\.\/|\*\*)|^!\s/i

export interface GlobOptions {
  /** The input, as errors name it. */
  label: string
  workspace: string
  /** Where a glob with a slash starts. */
  startFolder: string
}

/** The glob as `pathMatcher` takes it. Throws an Error that says what is wrong, as in "`input` …". */
export function toGlob({ text, isQuoted }: ListEntry, options: GlobOptions): string {
  const quote = `"${truncate(text, 100)}"`
  const glob = text.replace(/\{.*\}/g, (choices) => choices.replace(/\s*,\s*/g, ','))
  const unescaped = glob.replace(/\\[^\p{L}\p{N}_.*-]/gu, '_')
  const outsideBraces = withoutBraces(unescaped)

  if (unescaped.includes('\\')) throw new Error(`has a backslash in ${quote}. Write \`/\` between folders.`)
  if (/^!?\$(\{\w+\}|[A-Z][A-Z_]+)\//.test(glob))
    throw new Error(`has a variable in ${quote}, and none is expanded. Write the path from the root of the repository.`)
  if (!isQuoted && /[{}]|^\[[^\]]*$|^[^[]*\]$/.test(outsideBraces))
    throw new Error(`has a brace or a bracket with no partner in ${quote}. Add the other, or put the glob in quotes.`)
  if ((isQuoted ? /[/*][,;]|\/\s/ : /[,;]/).test(outsideBraces))
    throw new Error(`has a comma or another separator in ${quote}. ${SEVERAL} A name that has one goes in quotes.`)

  const negation = glob.startsWith('!') ? '!' : ''
  const pattern = fromRoot(glob.slice(negation.length), options)
  if (pattern === undefined)
    throw new Error(`has ${quote}, which names nothing inside the repository. For all of it, write \`**\`.`)
  if (!isQuoted) requireOneReading(glob, pattern, quote, options)
  return negation + pattern
}

/** Braces can nest. */
function withoutBraces(glob: string): string {
  let depth = 0
  const rest = glob.replace(/[{}]|[^{}]+/g, (piece) => {
    if (piece === '{') depth++
    else if (piece === '}' && depth > 0) depth--
    else if (depth === 0) return piece
    return '_'
  })
  return depth > 0 ? `${rest}{` : rest
}

function fromRoot(pattern: string, { workspace, startFolder }: GlobOptions): string | undefined {
  if (pattern.startsWith('~/')) return undefined
  if (pattern && !/\/[^/]|^\.{0,2}\/*$/.test(pattern)) return pattern
  // As from `${{ github.workspace }}/docs`. Any other slash at the start stands for the root.
  const rooted = pattern.startsWith(`${workspace}/`) ? pattern.slice(workspace.length) : pattern
  const start = rooted.startsWith('/') ? '' : repositoryPath(workspace, startFolder).replace(/[*?{}]/g, '\\$&')
  const path = posix.join('.', start, rooted)
  if (!pattern || /^\.\/?$|^\.\.(\/|$)/.test(path)) return undefined
  return path === pattern ? pattern : `/${path}`
}

/** `Makefile Dockerfile` may be two globs or one name, and `[vendor]` or `-vendor` a list of one. The checkout tells. */
function requireOneReading(glob: string, pattern: string, quote: string, { label, workspace }: GlobOptions): void {
  const others = glob.replace(/^\[([^\]]*)\]$|^-/, '$1').split(/\s+/)
  if (others[0] === glob) return
  const remedy = `${SEVERAL} If it is one name, put it in quotes.`
  // This needs no checkout, so that both jobs of a fix agree.
  if (LOOKS_JOINED.test(glob)) throw new Error(`has ${quote}, which looks like several globs. ${remedy}`)
  const files = trackedFiles(workspace)
  if (files.some(pathMatcher([pattern]))) return
  if (files.some(pathMatcher(others.filter((other) => /^[^!]/.test(other)))))
    throw new Error(`has ${quote}, which matches no file as one glob. ${remedy}`)
  log.warning(`${label} has ${quote}, which is taken as one glob. ${remedy}`)
}
