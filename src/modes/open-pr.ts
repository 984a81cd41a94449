import { join } from 'node:path'
import * as log from '../actions/log.ts'
import { asFailure, Failure, messageOf } from '../failure.ts'
import { applyFix, requireInHistory } from '../fix/apply.ts'
import { deliverAsCommit, findOwnPullRequest } from '../fix/as-commit.ts'
import { deliverAsPullRequest } from '../fix/as-pull-request.ts'
import { fixBranch, isFixBranch } from '../fix/branch.ts'
import { readFixInputs, readPullRequestInputs } from '../fix/inputs.ts'
import { FIX, type FixManifest, PATCH_FILE } from '../fix/manifest.ts'
import { renderChanges, renderFailure, renderNoChange } from '../fix/render.ts'
import { resolveTarget } from '../fix/target.ts'
import { PushRefusal, Remote } from '../git/remote.ts'
import { listPullRequests } from '../github/pull-request.ts'
import { Handover, type Received } from '../handover/handover.ts'
import { refuseApiKey } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'
import { sanitiseTitle } from '../markdown/sanitise.ts'
import { policyFor } from '../patch/policy.ts'
import { oneLine, truncate } from '../text/format.ts'
import { commentFor } from './comment.ts'
import type { StepContext, Success } from './mode.ts'

/** Turns what `generate-fix` handed over into one commit, on a pull request. It trusts none of it, and runs none of it. */
export const openPr = { readInputs, run, needsWorkflow: true }

/** How often a commit is made anew because the branch has moved under it. */
const MAX_PUSHES = 3

type Inputs = ReturnType<typeof readInputs>
type Destination = Awaited<ReturnType<typeof findDestination>>

function readInputs(reader: InputReader) {
  refuseApiKey(reader, 'open-pr', FIX.producer)
  return {
    ...readFixInputs(reader),
    ...readPullRequestInputs(reader),
    number: reader.positiveInteger('number'),
    delivery: reader.choice('delivery', ['pull-request', 'commit']) ?? 'pull-request',
    title: reader.text('title'),
    signCommits: reader.boolean('sign-commits') ?? false,
    comment: reader.boolean('comment') ?? false,
  }
}

async function run(given: StepContext, inputs: Inputs): Promise<Success> {
  const context = { ...given, github: given.github.forDelivery(given.step.deadline) }
  const { job, step, report } = context
  report.title = 'Codex pull request'
  report.set({ 'pull-request-operation': 'none' })
  const handover = new Handover(FIX, inputs.name, job.run, step)

  // A failure here waits until it is known whether there is a fix at all, and where its patch is kept.
  const destination = await findDestination(context, inputs).catch(asFailure)
  let fix: Received<FixManifest> | undefined
  let outcome: string
  try {
    fix = await handover.receive()
    outcome = await handle(context, inputs, fix, destination)
  } catch (error) {
    const failure = step.failureFor(error)
    await tellOrigin(
      context,
      inputs,
      renderFailure(failure, fix, destination instanceof Failure ? destination : undefined),
    ).catch((error) => log.warning(messageOf(error)))
    throw fix?.manifest.tree ? withPatchAtHand(failure, fix, job.run.id) : failure
  }
  report.results.unshift(outcome)
  log.info(outcome.split('\n')[0] ?? '')
  // A run that was skipped for being about a fix has nothing to tell, and must leave that fix's comment as it is.
  if (fix.manifest.tree || fix.manifest.attempts > 0 || fix.manifest.verify) await tellOrigin(context, inputs, outcome)
  return 'success'
}

/** Also starts to fetch both branches and their pull requests, which goes on while the artifact downloads. */
async function findDestination({ job, trigger, step, github }: StepContext, inputs: Inputs) {
  const target = await resolveTarget(github, trigger, inputs.base)
  const branch = fixBranch(job.run.workflow, trigger, { ...inputs, target: target.branch })
  const folder = join(step.scratch, 'repository')
  const remote = new Remote(job.repository.url, github.token, folder, step.signal, github.patientUntil)
  // What a person asks for on one of the action's own pull requests is done there.
  const addsCommit = inputs.delivery === 'commit' || isFixBranch(target.branch)
  const lookUps = {
    tips: remote.fetchBranches(target.branch, branch),
    pulls: listPullRequests(github, branch, 'all'),
    ownPull: addsCommit ? findOwnPullRequest(github, target) : Promise.resolve(undefined),
  }
  for (const lookUp of Object.values(lookUps)) step.awaitBeforeExit(lookUp)
  return { target, branch, remote, addsCommit, ...lookUps }
}

/** Returns what came of the fix, as Markdown. */
async function handle(
  context: StepContext,
  inputs: Inputs,
  fix: Received<FixManifest>,
  destination: Destination | Failure,
): Promise<string> {
  const { status, verify, failure } = fix.manifest
  if (status === 'unchanged') return renderNoChange(fix.manifest)
  if (status === 'failed' || verify?.passed === false) {
    throw new Failure(
      'artifact',
      `\`generate-fix\` marked this fix as failed (${truncate(oneLine(failure ?? 'verify'), 30)}), so it is not delivered. That job's log has the reason.`,
    )
  }
  if (destination instanceof Failure) throw destination

  const { remote, target, branch } = destination
  let { tips } = destination
  for (let pushes = 1; ; pushes++) {
    try {
      return await deliver(context, inputs, fix, { ...destination, tips })
    } catch (error) {
      const hasMoved = error instanceof PushRefusal && error.reason === 'moved'
      if (!hasMoved || !destination.addsCommit || pushes === MAX_PUSHES) throw error
      tips = remote.fetchBranches(target.branch, branch)
    }
  }
}

async function deliver(
  context: StepContext,
  inputs: Inputs,
  { manifest, folder }: Received<FixManifest>,
  { target, branch, remote, ...lookUps }: Destination,
): Promise<string> {
  const [tip, branchTip] = await lookUps.tips
  if (!tip)
    throw new Failure(
      'target',
      `There is no branch ${target.branch} to open a pull request against. It may have been merged and deleted; otherwise check \`base\`.`,
    )
  const policy = policyFor(remote.git, tip, inputs)
  await requireInHistory(context.github, remote, target, manifest.commit, tip)
  const proposal = await applyFix(remote, manifest, join(folder, PATCH_FILE), target, tip)
  const { reasons, remedy } = await policy(proposal)
  if (reasons.length > 0) {
    const message = `The patch was refused by the policy of \`open-pr\`, and nothing was pushed. ${reasons.join(' ')} ${remedy}`
    throw new Failure('policy', message.trim())
  }

  const title = sanitiseTitle(inputs.title ?? manifest.title) || 'Apply a fix by Codex'
  const delivery = { ...context, remote, target, manifest, proposal, title, signed: inputs.signCommits }
  const ownPull = await lookUps.ownPull
  let outcome = ownPull && 'number' in ownPull ? await deliverAsCommit(delivery, ownPull, inputs.body) : ownPull
  if (typeof outcome !== 'string') {
    const aside = outcome && `This is a pull request and not a commit, because ${outcome.reason}.`
    outcome = await deliverAsPullRequest(
      delivery,
      inputs,
      { name: branch, tip: branchTip, pulls: await lookUps.pulls },
      aside,
    )
  }
  if (proposal.changes.length > 0) context.report.results.push(renderChanges(proposal.changes))
  return outcome
}

/** Comments on the pull request or issue that started the run. */
async function tellOrigin(context: StepContext, { comment, number, name }: Inputs, markdown: string): Promise<void> {
  const { trigger, step, report } = context
  // With an App's token, each answer to the action's own post would start another run.
  if (!comment || trigger.post?.isOwn) return
  if (!number && !trigger.subject)
    return log.info('No pull request or issue started this run, so there is no comment. `number` can name one.')
  const origin = commentFor(context, { number, name, isReply: !number })
  report.set({ 'comment-url': await origin?.publish(markdown, undefined, step.deadline) })
}

function withPatchAtHand(
  { conclusion, message, cause }: Failure,
  { url, name }: Received<FixManifest>,
  runId: number,
): Failure {
  const download = `gh run download ${runId} --name '${name}'`
  return new Failure(
    conclusion,
    `${truncate(message, 3_000)}\nThe patch is kept at ${url}. To apply it by hand, read it, then run \`${download}\` and \`git apply --3way ${PATCH_FILE}\`.`,
    { cause },
  )
}
