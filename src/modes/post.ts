import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type * as v from 'valibot'
import * as log from '../actions/log.ts'
import type { ModelChoice } from '../codex/model.ts'
import { messageOf } from '../failure.ts'
import { Handover } from '../handover/handover.ts'
import type { Delivery, PostLimits } from '../inputs/posting.ts'
import type { Mode, StepContext, Success } from './mode.ts'
import { POST, type PostManifest } from './post-manifest.ts'

/** One kind of thing that the action writes to GitHub, from the step that made it or from `mode: publish`. */
export interface PostKind<Content> {
  /** Stored in artifacts, so it never changes. */
  name: string
  schema: v.GenericSchema<unknown, Content>
  /** The inputs that `mode: publish` would need to write any of it, if `limits` has none of them. */
  missingInputs(limits: PostLimits): string | undefined
  /** For the summary of `mode: publish`. */
  render(content: Content, repositoryUrl: string): string
  /**
   * Finds the target, runs `work`, and posts what that returns within `limits`. The order lets a missing target
   * fail before the model is paid. `work` returns nothing if the step is skipped.
   * The content may come from an artifact, so this sanitises it, and takes no target or limit from it.
   */
  post(context: StepContext, limits: PostLimits, work: () => Promise<Content | undefined>): Promise<Success>
}

/** What a step made, and the model that made it. */
type Work<Content> = () => Promise<{ content: Content; choice: ModelChoice } | undefined>

/** Runs `work`, and posts its result or hands it over. The command-line tool does neither. */
export async function deliver<Content>(
  context: StepContext,
  kind: PostKind<Content>,
  delivery: Delivery,
  work: Work<Content>,
): Promise<Success> {
  if (context.job.isLocal) return (await work()) ? 'success' : 'skipped'
  if (delivery.handover) return handOver(context, kind, delivery.name, work)
  return kind.post(context, delivery, async () => (await work())?.content)
}

/** For a mode's `skipRequest`. */
export function skipPost<Content>(kind: PostKind<Content>): Mode<unknown>['skipRequest'] {
  return async (context, { name, handover }) => handover && handOver(context, kind, name, async () => undefined)
}

/** A skip and a failure are handed over too, so that the second job can do what this one would have done. */
async function handOver<Content>(
  { job, trigger, step, report }: StepContext,
  kind: PostKind<Content>,
  name: string,
  work: Work<Content>,
): Promise<Success> {
  const handover = new Handover(POST, name, job.run, step)
  const common = { format: 1, kind: kind.name, isReply: trigger.request && true, runAttempt: job.run.attempt } as const
  async function send(manifest: PostManifest): Promise<string> {
    const folder = join(step.scratch, 'post')
    mkdirSync(folder)
    handover.writeManifest(folder, manifest)
    return handover.send(folder)
  }

  await handover.requireFreeName()
  const result = await work().catch(async (error) => {
    await send({ ...common, status: 'failed', failure: step.failureFor(error).conclusion }).catch((error) =>
      log.warning(`The failure could not be handed over: ${messageOf(error)}`),
    )
    throw error
  })
  if (!result) {
    await send({ ...common, status: 'skipped' })
    return 'skipped'
  }
  const url = await send({ ...common, status: 'ready', content: result.content, ...result.choice })
  report.facts.push(`[handed over](${url}) to \`mode: publish\``)
  return 'success'
}
