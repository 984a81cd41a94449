import { composePrompt, countCharacters, type Data, PROMPT_LIMIT } from '../codex/prompt.ts'
import type { Fetched } from '../github/context/request.ts'
import type { AgentInputs } from '../inputs/agent.ts'
import * as log from '../report/log.ts'
import { alert } from '../report/markdown.ts'
import { sanitise } from '../report/sanitise.ts'
import type { Run } from './host.ts'

/** About 100,000 tokens, which leaves a model room to work. */
const CONTEXT_LENGTH = 400_000
const TAGS_AND_NOTICES = 20_000

export function roomForContext(instructions: string, files: Data[]): number {
  const left = PROMPT_LIMIT - countCharacters(composePrompt(instructions, files)) - TAGS_AND_NOTICES
  return Math.max(Math.min(CONTEXT_LENGTH, left), 0)
}

/** The context files and the fetched context, or nothing if `context: unreleased` finds nothing new. */
export async function gatherData(
  run: Run,
  { context, contextFiles }: AgentInputs,
  instructions: string,
): Promise<Data[] | undefined> {
  if (context.sources.length === 0) return contextFiles
  const { fetchContext } = await import('../github/context/fetch.ts')
  return presentData(
    run,
    contextFiles,
    await fetchContext(run.github, context, roomForContext(instructions, contextFiles)),
  )
}

/** Tells both the model and the user what was cut. */
export async function presentData({ report }: Run, files: Data[], fetched: Fetched[]): Promise<Data[] | undefined> {
  const empty = fetched.find(({ nothingNew }) => nothingNew)
  if (empty) {
    log.info(`${empty.text} The model was not called.`)
    report.results.push(await sanitise(empty.text, 1_000))
    return undefined
  }
  const cuts = fetched.flatMap(({ cuts }) => cuts)
  for (const cut of cuts) log.info(`Left out of the context: ${cut}`)
  if (cuts.length > 0) report.details.push(alert('NOTE', await describeCuts(cuts)))

  return [
    ...files,
    ...fetched.map(({ source, text, cuts }) => ({
      source,
      text: [text.trimEnd(), ...cuts.map((cut) => `[Left out: ${cut}]`)].join('\n\n'),
    })),
  ]
}

export function describeCuts(cuts: string[]): Promise<string> {
  return sanitise(`Codex was not given:\n${cuts.map((cut) => `- ${cut}`).join('\n')}`, 5_000)
}
