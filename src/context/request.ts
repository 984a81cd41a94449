import * as log from '../actions/log.ts'
import type { Trigger } from '../actions/trigger.ts'
import type { ContextBlock } from '../codex/prompt.ts'
import { readTextFile, resolvePathInput } from '../inputs/files.ts'
import type { InputReader } from '../inputs/reader.ts'

const CONTEXT_SOURCES = ['pull-request', 'issue', 'failed-jobs', 'unreleased'] as const
export type ContextSource = (typeof CONTEXT_SOURCES)[number]

/** Where the unreleased changes start. */
export interface RangeRequest {
  since: string | undefined
  /** A glob for the tags of one package. */
  tagPattern?: string | undefined
}

/** What Codex is to be given beside the prompt. */
export interface ContextRequest extends RangeRequest {
  /** The contents of `context-file`. */
  files: ContextBlock[]
  /** What to fetch from GitHub. */
  sources: ContextSource[]
  number: number | undefined
  excludePaths: string[]
}

export interface FetchedContext extends ContextBlock {
  /** What was left out, and why. */
  omissions: string[]
  /** There is nothing for the model to do, and `text` says so. */
  nothingNew?: boolean
}

/** A request comes with the pull request or issue that it is on. */
export function sourcesOfRequest({ request, subject }: Trigger): ContextSource[] {
  return request ? [subject?.kind === 'issue' ? 'issue' : 'pull-request'] : []
}

/** `requiredSources` are fetched whether `context` names them or not. */
export function readContextRequest(reader: InputReader, requiredSources: ContextSource[] = []): ContextRequest {
  const sources = [...new Set([...requiredSources, ...reader.choices('context', CONTEXT_SOURCES)])]
  const request = {
    files: readContextFiles(reader),
    sources,
    number: reader.positiveInteger('number'),
    ...readRangeRequest(reader),
    excludePaths: reader.globs('exclude-paths'),
  }
  const dependentInputs = [
    ['since', sources.includes('unreleased'), '`context: unreleased`'],
    ['tag-pattern', sources.includes('unreleased'), '`context: unreleased`'],
    ['exclude-paths', sources.includes('pull-request'), '`context: pull-request`'],
    [
      'number',
      reader.boolean('comment') || sources.includes('pull-request') || sources.includes('issue'),
      '`comment: true`, or `context: pull-request` or `issue`',
    ],
  ] as const
  for (const [name, isUsed, prerequisite] of dependentInputs) {
    // Where a request will be is not known to the workflow.
    if (reader.has(name) && !isUsed && !(name === 'exclude-paths' && reader.has('trigger')))
      reader.reject(name, `has no use without ${prerequisite}. Add that, or remove this input.`)
  }
  return request
}

export function readRangeRequest(reader: InputReader): RangeRequest {
  return {
    since: reader.text('since'),
    tagPattern: reader.matching('tag-pattern', /^\S{1,250}$/, 'one glob, such as `api-v*`'),
  }
}

export function readContextFiles(reader: InputReader): ContextBlock[] {
  return reader.list('context-file').flatMap((source) => {
    const text = resolvePathInput(reader, 'context-file', source, readTextFile)
    if (text?.includes('\uFFFD'))
      log.warning(`\`context-file\` ${source} has bytes that are not UTF-8. Codex sees \uFFFD in their place.`)
    return text === undefined ? [] : [{ source, text }]
  })
}
