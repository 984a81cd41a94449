import * as v from 'valibot'
import * as log from '../actions/log.ts'
import { describeModel } from '../codex/model.ts'
import { Failure } from '../failure.ts'
import { Handover } from '../handover/handover.ts'
import { type PostLimits, readPostLimits, refuseApiKey } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'
import { inlineCode } from '../markdown/build.ts'
import { COMMENT_POST } from './exec.ts'
import type { StepContext, Success } from './mode.ts'
import type { PostKind } from './post.ts'
import { POST, type PostManifest } from './post-manifest.ts'
import { NOTES_POST } from './release-notes.ts'
import { REVIEW_POST } from './review-post.ts'
import { TRIAGE_POST } from './triage.ts'

/** Posts what a step with `handover: true` left. It trusts none of it: the target and the limits are its own. */
export const publish = { readInputs, run, needsWorkflow: true }

const KINDS: PostKind<unknown>[] = [COMMENT_POST, NOTES_POST, REVIEW_POST, TRIAGE_POST]

function readInputs(reader: InputReader) {
  refuseApiKey(reader, 'publish', POST.producer)
  return { limits: readPostLimits(reader, ['number', 'comment', 'release', 'labels']) }
}

async function run(context: StepContext, { limits }: { limits: PostLimits }): Promise<Success> {
  const { job, step, report } = context
  report.title = 'Codex publish'
  const { manifest } = await new Handover(POST, limits.name, job.run, step).receive()
  const kind = KINDS.find(({ name }) => name === manifest.kind)
  if (!kind)
    throw new Failure(
      'artifact',
      `The artifact holds a ${inlineCode(manifest.kind, 40)}, which this release of the action can’t post. Use the same release in both jobs.`,
    )

  const missing = kind.missingInputs(limits)
  if (missing && manifest.status === 'ready') {
    const notice = `Nothing was posted, since this step’s own inputs allow none of it. To post it, set ${missing} here.`
    // An input that says `false` was meant, but one that is left out may have been forgotten.
    if (limits.comment === undefined && limits.release === undefined) log.warning(notice)
    report.announce(notice)
    return 'skipped'
  }
  // With no request there may be no place to post to either, as for a review on an issue's comment.
  if (manifest.status === 'skipped' && !manifest.isReply) {
    report.announce('The first step was skipped, so there is nothing to post.')
    return 'skipped'
  }
  const own = { ...limits, isSecondJob: true, isReply: manifest.isReply && !missing && !limits.number }
  return kind.post(context, own, async () => unpack(context, kind, manifest))
}

/** Ends as the first step's own work did: with its content, with nothing, or with its failure. */
function unpack<Content>(
  { job, report }: StepContext,
  kind: PostKind<Content>,
  manifest: PostManifest,
): Content | undefined {
  if (manifest.status === 'skipped') return undefined
  if (manifest.status === 'failed')
    throw new Failure(
      manifest.failure,
      'The step with `handover: true` failed, so there is no result to post. See its log.',
    )

  const { success, output } = v.safeParse(kind.schema, manifest.content)
  if (!success)
    throw new Failure('artifact', `The artifact’s ${kind.name} is not valid. Run the \`${POST.producer}\` job again.`)
  report.model = describeModel(manifest)
  report.results.push(kind.render(output, job.repository.url))
  return output
}
