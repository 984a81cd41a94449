import type { Data } from '../../codex/prompt.ts'

export const CONTEXT_SOURCES = ['pull-request', 'issue', 'failed-jobs', 'unreleased'] as const
export type ContextSource = (typeof CONTEXT_SOURCES)[number]

export interface ContextRequest {
  sources: ContextSource[]
  number: number | undefined
  since: string | undefined
  excludePaths: string[]
}

export interface Fetched extends Data {
  /** What was left out, and why. */
  cuts: string[]
  /** There is nothing for the model to do, and `text` says so. */
  nothingNew?: boolean
}
