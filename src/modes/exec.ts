import * as v from 'valibot'
import { renderFinalMessage, setFinalMessage } from '../actions/final-message.ts'
import { withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { composePrompt } from '../codex/prompt.ts'
import type { OutputSchema } from '../codex/schema.ts'
import { gatherContext } from '../context/gather.ts'
import { readContextRequest } from '../context/request.ts'
import { messageOf } from '../failure.ts'
import { readAgentInputs } from '../inputs/agent.ts'
import { readDelivery } from '../inputs/posting.ts'
import { readPrompt, readSchemaText } from '../inputs/prompt.ts'
import type { InputReader } from '../inputs/reader.ts'
import { withComment } from './comment.ts'
import type { StepContext, Success } from './mode.ts'
import { deliver, type PostKind } from './post.ts'

/** Runs one prompt, and publishes the final message. */
export const exec = { readInputs, run }

export const COMMENT_POST: PostKind<{ markdown: string }> = {
  name: 'comment',
  schema: v.object({ markdown: v.string() }),
  missingInputs: ({ comment }) => (comment ? undefined : '`comment: true`'),
  render: ({ markdown }) => renderFinalMessage(markdown),
  async post(context, { comment, number, name }, work) {
    if (!comment) return (await work()) ? 'success' : 'skipped'
    return withComment(context, { number, name }, async () => {
      const content = await work()
      return content && COMMENT_POST.render(content)
    })
  },
}

async function readInputs(reader: InputReader) {
  const agent = await readAgentInputs(reader, { sandbox: 'workspace-write' })
  const request = readContextRequest(reader)
  const prompt = readPrompt(reader, request.files)
  const delivery = readDelivery(reader, ['number', 'comment'])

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
  return { agent, request, prompt, schema, delivery }
}

async function run(context: StepContext, inputs: Awaited<ReturnType<typeof readInputs>>): Promise<Success> {
  const { report } = context
  const { prompt, schema } = inputs
  const { installed } = await prepareCodex(context, inputs.agent)

  return deliver(context, COMMENT_POST, inputs.delivery, async () => {
    const contextBlocks = await gatherContext(context, inputs.request, prompt)
    if (!contextBlocks) return undefined

    const { message, choice } = await withAgent(context, inputs.agent, await installed, async (agent) => ({
      message: await agent.ask(composePrompt(prompt, contextBlocks), { schema }),
      choice: agent.choice,
    }))
    const markdown = renderFinalMessage(message, { isJson: schema !== undefined })
    report.results.push(markdown)
    setFinalMessage(report, message, inputs.agent.outputFile)
    return { content: { markdown }, choice }
  })
}
