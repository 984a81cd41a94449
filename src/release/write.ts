import * as log from '../actions/log.ts'
import type { Agent } from '../agent/agent.ts'
import { type ContextBlock, composePrompt } from '../codex/prompt.ts'
import { Failure } from '../failure.ts'
import { formatList } from '../text/format.ts'
import type { Citations } from './citations.ts'
import { correctionPrompt, mergePrompt, notesPrompt, partPrompt, type Subject } from './prompt.ts'

const MAX_CORRECTIONS = 2

interface Material {
  /** The contents of `context-file`. */
  files: ContextBlock[]
  parts: ContextBlock[]
  citations: Citations
}

/** Has Codex write the notes. A range in several parts gets notes for each, which are then merged. */
export async function writeNotes(agent: Agent, subject: Subject, material: Material): Promise<string> {
  const { files, parts, citations } = material
  const ask = (prompt: string, data: ContextBlock[]) => askChecked(agent, composePrompt(prompt, data), citations)
  if (parts.length === 1) return ask(notesPrompt(subject), [...files, ...parts])

  const drafts: ContextBlock[] = []
  for (const part of parts) {
    log.info(`Reading the ${part.source}.`)
    // One thread could not hold all the parts, and would pay for the earlier ones again in each request.
    const text = await agent.ask(composePrompt(partPrompt(subject), [part]), { isSeparate: true })
    drafts.push({ source: `notes on the ${part.source}`, text })
  }
  return ask(mergePrompt(subject), [...files, ...drafts])
}

async function askChecked(agent: Agent, prompt: string, citations: Citations): Promise<string> {
  let notes = await agent.ask(prompt)
  for (let corrections = 0; ; corrections++) {
    const strays = citations.strays(notes)
    if (strays.length === 0) return notes
    const problem = `The notes cite ${formatList(strays)}, which the release does not contain`
    if (corrections === MAX_CORRECTIONS)
      throw new Failure(
        'verify',
        `${problem}, and Codex did not correct that in ${MAX_CORRECTIONS} more turns. Check that the guidance does not ask for it and that \`since\` is right, or raise \`effort\`.`,
      )
    log.info(`${problem}. They go back to Codex.`)
    notes = await agent.ask(correctionPrompt(strays))
  }
}
