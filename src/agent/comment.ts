import { messageOf } from '../failure.ts'
import type { AgentInputs } from '../inputs/agent.ts'
import * as log from '../report/log.ts'
import type { Run } from './host.ts'

/** Runs `work`, which returns Markdown or nothing for a skipped step. With `comment` on, keeps the comment true to that. */
export async function withComment(
  { step, github, report }: Run,
  inputs: AgentInputs & { comment: boolean; name: string },
  work: () => Promise<string | undefined>,
): Promise<'success' | 'skipped'> {
  if (!inputs.comment) return (await work()) === undefined ? 'skipped' : 'success'

  const { StickyComment } = await import('../github/comment.ts')
  const comment = new StickyComment(github.withSignal(step.graceSignal), inputs.context.number, inputs.name)
  let result: string | undefined
  try {
    result = await work()
  } catch (error) {
    const { conclusion } = step.causeOf(error)
    await comment
      .markOutdated(conclusion)
      .catch((error) => log.warning(`The earlier comment could not be marked as outdated: ${messageOf(error)}`))
    throw error
  }
  if (result === undefined) return 'skipped'
  report.set({ 'comment-url': await comment.publish(result) })
  return 'success'
}
