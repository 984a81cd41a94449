import { renderFinalMessage, setFinalMessage } from '../actions/final-message.ts'
import { withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { composePrompt } from '../codex/prompt.ts'
import type { OutputSchema } from '../codex/schema.ts'
import { gatherContext } from '../context/gather.ts'
import { readContextRequest } from '../context/request.ts'
import { messageOf } from '../failure.ts'
import { readAgentInputs } from '../inputs/agent.ts'
import { readComment, readName } from '../inputs/posting.ts'
import { readPrompt, readSchemaText } from '../inputs/prompt.ts'
import type { InputReader } from '../inputs/reader.ts'
import { withComment } from './comment.ts'
import type { StepContext, Success } from './mode.ts'

/** Runs one prompt, and publishes the final message. */
export const exec = { readInputs, run }

async function readInputs(reader: InputReader) {
  const agent = await readAgentInputs(reader, { sandbox: 'workspace-write' })
  const request = readContextRequest(reader)
  const prompt = readPrompt(reader, request.files)
  const comment = readComment(reader, { number: request.number, name: readName(reader) })

  const given = readSchemaText(reader)
  let schema: OutputSchema | undefined
  if (given) {
    const { compileSchema } = await import('../codex/schema.ts')
    try {
      schema = compileSchema(given.text)
    } catch (error) {
      reader.reject(given.input, `is not a JSON Schema: ${messageOf(error)}. Correct it.`)
    }
  }
  return { agent, request, prompt, schema, comment }
}

async function run(context: StepContext, inputs: Awaited<ReturnType<typeof readInputs>>): Promise<Success> {
  const { report } = context
  const { prompt, schema } = inputs
  const { installed } = await prepareCodex(context, inputs.agent)

  return withComment(context, inputs.comment, async () => {
    const contextBlocks = await gatherContext(context, inputs.request, prompt)
    if (!contextBlocks) return undefined

    const message = await withAgent(context, inputs.agent, await installed, (agent) =>
      agent.ask(composePrompt(prompt, contextBlocks), { schema }),
    )
    const rendered = renderFinalMessage(message, { isJson: schema !== undefined })
    report.results.push(rendered)
    setFinalMessage(report, message, inputs.agent.outputFile)
    return rendered
  })
}
