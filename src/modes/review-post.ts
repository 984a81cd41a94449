import type { WorkflowRun } from '../actions/job.ts'
import { requireSubjectNumber } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import { commentOptions } from '../inputs/posting.ts'
import { blocks } from '../markdown/build.ts'
import { postResult } from '../review/post.ts'
import { renderList, renderReport } from '../review/render.ts'
import { ReviewResult } from '../review/result.ts'
import { markersFor } from '../review/stored.ts'
import { vetResult } from '../review/vet.ts'
import { shortSha } from '../text/format.ts'
import { withComment } from './comment.ts'
import type { PostKind } from './post.ts'

/** The job that reads has to know the posts of the job that writes, so a review in two jobs belongs to neither. */
export function reviewMarkers(run: WorkflowRun, name: string, { isSplit }: { isSplit: boolean }) {
  return markersFor(isSplit ? { ...run, jobId: '' } : run, name)
}

export const REVIEW_POST: PostKind<ReviewResult> = {
  name: 'review',
  schema: ReviewResult,
  // A step that is set up for a release or for labels has not asked for a review.
  missingInputs: ({ comment, release, labels }) =>
    (comment ?? (!release && labels.length === 0)) ? undefined : '`comment: true`',
  render: (result, repositoryUrl) =>
    renderReport(result, renderList(result.open, `${repositoryUrl}/blob/${result.checkpoint.commit}`, 200_000)),
  async post(context, limits, work) {
    if (limits.comment === false) return (await work()) ? 'success' : 'skipped'
    const { job, trigger, step, report } = context
    const { isSecondJob = false } = limits
    const markers = reviewMarkers(job.run, limits.name, { isSplit: isSecondJob })
    let statusUrl: string | undefined

    const outcome = await withComment(context, limits.isReply ? commentOptions(limits) : undefined, async () => {
      const number = requireSubjectNumber(trigger, limits.number, '`mode: review`', 'pull request')
      const given = await work()
      if (!given) return undefined
      const { commit } = given.checkpoint
      const expected = (trigger.subject?.number === number && trigger.head?.commit) || commit
      if (commit !== expected)
        throw new Failure(
          'artifact',
          `The review is of ${shortSha(commit)}, but this run is about ${shortSha(expected)}. Give both steps the same \`number\`.`,
        )

      // What was read before a timeout is still posted.
      const github = step.signal.aborted
        ? context.github.withSignal(step.graceSignal)
        : context.github.forDelivery(step.deadline)
      const result = isSecondJob ? await vetResult(github, given, number, markers) : given
      statusUrl = await postResult(github, result, { number, run: job.run, markers, model: report.model })
      return blocks(renderReport(result, ''), `[The status](${statusUrl}) has the details.`)
    })
    report.set({ 'comment-url': statusUrl })
    return outcome
  },
}
