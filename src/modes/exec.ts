import { withAgent } from '../agent/agent.ts'
import { withComment } from '../agent/comment.ts'
import { gatherData } from '../agent/data.ts'
import { admitWhileInstalling, type Run } from '../agent/host.ts'
import { deliverMessage, renderMessage } from '../agent/message.ts'
import { composePrompt } from '../codex/prompt.ts'
import type { ExecInputs } from '../inputs/inputs.ts'

/** Runs one prompt, and publishes the final message. */
export async function exec(run: Run, inputs: ExecInputs): Promise<'success' | 'skipped'> {
  const { prompt, schema } = inputs
  const { installed } = await admitWhileInstalling(run, inputs)

  return withComment(run, inputs, async () => {
    const data = await gatherData(run, inputs, prompt)
    if (!data) return undefined

    const message = await withAgent(run, inputs, await installed, (agent) =>
      agent.ask(composePrompt(prompt, data), { schema }),
    )
    const rendered = await renderMessage(message, { isJson: schema !== undefined })
    run.report.results.push(rendered)
    deliverMessage(run.report, message, inputs.outputFile)
    return rendered
  })
}
