import * as log from '../actions/log.ts'
import { messageOf } from '../failure.ts'
import { type CommentOptions, StickyComment } from '../github/comment.ts'
import { Reply } from '../github/reply.ts'
import type { StepContext, Success } from './mode.ts'

/** What a step tells people through: a reply if it answers the event's own post, else the comment that it keeps. */
export function commentFor(
  { job, trigger, step, github }: StepContext,
  options: CommentOptions,
): Reply | StickyComment | undefined {
  const client = github.withSignal(step.graceSignal)
  const { post, subject, upstreamRun } = trigger
  if (options.isReply && post && subject) return new Reply(client, job.run, subject, post, options.name)
  if (!upstreamRun || subject || options.number) return new StickyComment(client, job.run, trigger, options)
  log.info('The run that started this one has no pull request, so there is no comment. `number` can name one.')
  return undefined
}

/**
 * Runs `work`, which returns Markdown, or nothing if the step is skipped.
 * With `options`, the comment gets that Markdown, or says that `work` failed.
 */
export async function withComment(
  context: StepContext,
  options: CommentOptions | undefined,
  work: () => Promise<string | undefined>,
): Promise<Success> {
  const { trigger, step, report } = context
  const comment = options && commentFor(context, options)
  const isReply = comment instanceof Reply
  // A second job has the result at hand, and no progress to show.
  if (isReply && trigger.request)
    await comment.acknowledge(() => report.progress(), { isRequired: !options?.isOptional })
  let result: string | undefined
  try {
    result = await work()
  } catch (error) {
    await comment
      ?.reportFailure(step.failureFor(error))
      .catch((error) => log.warning(`The comment could not be told of the failure: ${messageOf(error)}`))
    throw error
  }
  const markdown = result ?? (isReply ? '⏭️ There was nothing to do. The run’s summary says why.' : undefined)
  const url = markdown && (await comment?.publish(markdown, report.model, step.deadline))
  if (url) report.set({ 'comment-url': url })
  return result === undefined ? 'skipped' : 'success'
}
