import * as log from '../actions/log.ts'
import type { Report } from '../actions/report.ts'
import type { Trigger } from '../actions/trigger.ts'
import { type ContextBlock, composePrompt, countCharacters, PROMPT_LIMIT } from '../codex/prompt.ts'
import type { GitHub } from '../github/github.ts'
import { alert } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { fetchThread } from './asking.ts'
import { fetchContext } from './fetch.ts'
import type { ContextRequest, FetchedContext } from './request.ts'

/** About 100,000 tokens, which leaves a model room to work. */
const MAX_CONTEXT_LENGTH = 400_000
/** Kept free for the tags around each block, and the notes on what was left out. */
const RESERVED_LENGTH = 20_000

export function maxContextLength(instructions: string, files: ContextBlock[]): number {
  const left = PROMPT_LIMIT - countCharacters(composePrompt(instructions, files)) - RESERVED_LENGTH
  return Math.max(Math.min(MAX_CONTEXT_LENGTH, left), 0)
}

/** The context files and the fetched context, or nothing if `context: unreleased` finds nothing new. */
export async function gatherContext(
  { github, trigger, report }: { github: GitHub; trigger: Trigger; report: Report },
  request: ContextRequest,
  instructions: string,
): Promise<ContextBlock[] | undefined> {
  const files = [...request.files, ...(await fetchThread(github, trigger))]
  return toContextBlocks(
    report,
    files,
    await fetchContext(github, trigger, request, maxContextLength(instructions, files)),
  )
}

/** Tells both the model and the user what was left out. */
export function toContextBlocks(
  report: Report,
  files: ContextBlock[],
  fetched: FetchedContext[],
): ContextBlock[] | undefined {
  const empty = fetched.find(({ nothingNew }) => nothingNew)
  if (empty) {
    log.info(`${empty.text} The model was not called.`)
    report.results.push(sanitise(empty.text, 1_000))
    return undefined
  }
  const omissions = fetched.flatMap(({ omissions }) => omissions)
  for (const omission of omissions) log.info(`Left out of the context: ${omission}`)
  if (omissions.length > 0) report.details.push(alert('NOTE', describeOmissions(omissions)))

  return [
    ...files,
    ...fetched.map(({ source, text, omissions }) => ({
      source,
      text: [text.trimEnd(), ...omissions.map((omission) => `[Left out: ${omission}]`)].join('\n\n'),
    })),
  ]
}

function describeOmissions(omissions: string[]): string {
  return sanitise(`Codex was not given:\n${omissions.map((omission) => `- ${omission}`).join('\n')}`, 5_000)
}
