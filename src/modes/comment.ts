import * as log from '../actions/log.ts'
import { messageOf } from '../failure.ts'
import { type CommentOptions, StickyComment } from '../github/comment.ts'
import type { StepContext, Success } from './mode.ts'

/**
 * Runs `work`, which returns Markdown, or nothing if the step is skipped.
 * With `options`, the comment gets that Markdown, or is marked as outdated if `work` fails.
 */
export async function withComment(
  { job, trigger, step, github, report }: StepContext,
  options: CommentOptions | undefined,
  work: () => Promise<string | undefined>,
): Promise<Success> {
  const comment = options && new StickyComment(github.withSignal(step.graceSignal), job.run, trigger, options)
  let result: string | undefined
  try {
    result = await work()
  } catch (error) {
    await comment
      ?.markOutdated(step.failureFor(error).conclusion)
      .catch((error) => log.warning(`The earlier comment could not be marked as outdated: ${messageOf(error)}`))
    throw error
  }
  if (result === undefined) return 'skipped'
  report.set({ 'comment-url': await comment?.publish(result, report.model, step.deadline) })
  return 'success'
}
