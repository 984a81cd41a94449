import type { PostLimits } from '../inputs/posting.ts'
import type { StepContext, Success } from './mode.ts'

/** One kind of thing that the action writes to GitHub. */
export interface PostKind<Content> {
  /**
   * Finds the target, runs `work`, and posts what that returns within `limits`. The order lets a missing target
   * fail before the model is paid. `work` returns nothing if the step is skipped.
   */
  post(context: StepContext, limits: PostLimits, work: () => Promise<Content | undefined>): Promise<Success>
}

/** Runs `work`, and posts its result. The command-line tool posts nothing. */
export async function deliver<Content>(
  context: StepContext,
  kind: PostKind<Content>,
  limits: PostLimits,
  work: () => Promise<Content | undefined>,
): Promise<Success> {
  if (context.job.isLocal) return (await work()) ? 'success' : 'skipped'
  return kind.post(context, limits, work)
}
