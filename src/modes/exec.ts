import * as v from 'valibot'
import { renderFinalMessage, setFinalMessage } from '../actions/final-message.ts'
import type { Trigger } from '../actions/trigger.ts'
import { withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { composePrompt } from '../codex/prompt.ts'
import type { OutputSchema } from '../codex/schema.ts'
import { withRequest } from '../context/asking.ts'
import { gatherContext } from '../context/gather.ts'
import { readContextRequest, sourcesOfRequest } from '../context/request.ts'
import { messageOf } from '../failure.ts'
import { readAgentInputs } from '../inputs/agent.ts'
import { commentOptions, readDelivery } from '../inputs/posting.ts'
import { readPrompt, readSchemaText } from '../inputs/prompt.ts'
import type { InputReader } from '../inputs/reader.ts'
import { withComment } from './comment.ts'
import type { StepContext, Success } from './mode.ts'
import { deliver, type PostKind, skipPost } from './post.ts'

export const COMMENT_POST: PostKind<{ markdown: string }> = {
  name: 'comment',
  schema: v.object({ markdown: v.string() }),
  missingInputs: ({ comment }) => (comment ? undefined : '`comment: true`'),
  render: ({ markdown }) => renderFinalMessage(markdown),
  post(context, limits, work) {
    return withComment(context, commentOptions(limits), async () => {
      const content = await work()
      return content && renderFinalMessage(content.markdown)
    })
  },
}

/** Runs one prompt, and publishes the final message. */
export const exec = { readInputs, run, skipRequest: skipPost(COMMENT_POST) }

async function readInputs(reader: InputReader, trigger: Trigger) {
  const agent = await readAgentInputs(reader, { sandbox: 'workspace-write' })
  const request = readContextRequest(reader, sourcesOfRequest(trigger))
  const prompt = readPrompt(reader, request.files, trigger)
  const delivery = readDelivery(reader, ['number', 'comment'], trigger)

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
  const { schema } = inputs
  const { installed } = await prepareCodex(context, inputs.agent)

  return deliver(context, COMMENT_POST, inputs.delivery, async () => {
    const prompt = withRequest(inputs.prompt, context.trigger)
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
