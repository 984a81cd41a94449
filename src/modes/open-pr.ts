import { join } from 'node:path'
import * as log from '../actions/log.ts'
import { asFailure, Failure } from '../failure.ts'
import { applyFix, requireInHistory } from '../fix/apply.ts'
import { fixBranch } from '../fix/branch.ts'
import { readBranch, readFixInputs } from '../fix/inputs.ts'
import { FIX, type FixManifest, PATCH_FILE } from '../fix/manifest.ts'
import { pushFix } from '../fix/push.ts'
import { renderChanges, renderDescription } from '../fix/render.ts'
import { resolveTarget } from '../fix/target.ts'
import { Remote } from '../git/remote.ts'
import { addLabels, findPullRequest, upsertPullRequest } from '../github/pull-request.ts'
import { Handover, type Received } from '../handover/handover.ts'
import type { InputReader } from '../inputs/reader.ts'
import { inlineCode } from '../markdown/build.ts'
import { sanitiseTitle } from '../markdown/sanitise.ts'
import { checkPolicy } from '../patch/policy.ts'
import { oneLine, truncate } from '../text/format.ts'
import type { StepContext, Success } from './mode.ts'

/** Turns what `generate-fix` handed over into one commit and one pull request. It trusts none of it, and runs none of it. */
export const openPr = { readInputs, run, needsWorkflow: true }

type Inputs = ReturnType<typeof readInputs>

function readInputs(reader: InputReader) {
  if (reader.raw('openai-api-key') || reader.env.CODEX_API_KEY) {
    reader.addError(
      '`mode: open-pr` can write to the repository, so it refuses an API key. Give `openai-api-key` or CODEX_API_KEY to the `generate-fix` step alone.',
    )
  }
  return {
    ...readFixInputs(reader),
    number: reader.positiveInteger('number'),
    branch: readBranch(reader, 'branch'),
    title: reader.text('title'),
    labels: reader.list('labels'),
    draft: reader.boolean('draft') ?? false,
    signCommits: reader.boolean('sign-commits') ?? false,
  }
}

async function run(given: StepContext, inputs: Inputs): Promise<Success> {
  const context = { ...given, github: given.github.forDelivery(given.step.deadline) }
  const { job, step, report } = context
  report.title = 'Codex pull request'
  report.set({ 'pull-request-operation': 'none' })

  // A failure here waits until it is known whether there is a fix at all, and where its patch is kept.
  const destination = await findDestination(context, inputs).catch(asFailure)
  const handover = new Handover(FIX, inputs.name, job.run, step)
  const fix = await handover.receive()
  if (fix.manifest.status === 'unchanged') {
    report.announce('Codex changed nothing, so there is no pull request to open.')
    return 'success'
  }
  try {
    requireReady(fix.manifest)
    if (destination instanceof Failure) throw destination
    await deliver(context, inputs, fix, destination)
    return 'success'
  } catch (error) {
    const { conclusion, message, cause } = step.failureFor(error)
    const download = `gh run download ${job.run.id} --name '${handover.artifactName}'`
    throw new Failure(
      conclusion,
      `${truncate(message, 3_000)}\nThe patch is kept at ${fix.url}. To apply it by hand, read it, then run \`${download}\` and \`git apply --3way ${PATCH_FILE}\`.`,
      { cause },
    )
  }
}

/** Also starts fetching both branches, which goes on while the artifact downloads. */
async function findDestination({ job, trigger, step, github }: StepContext, inputs: Inputs) {
  const target = await resolveTarget(github, trigger, inputs.base)
  const branch = inputs.branch ?? fixBranch(job.run.workflow, trigger, { ...inputs, target: target.branch })
  if (branch === target.branch)
    throw new Failure(
      'invalid-input',
      `\`branch\` is ${branch}, the branch that is being fixed. Name another, or leave it out.`,
    )

  const folder = join(step.scratch, 'repository')
  const remote = new Remote(job.repository.url, github.token, folder, step.signal, github.patientUntil)
  const tips = remote.fetchBranches(target.branch, branch)
  step.awaitBeforeExit(tips)
  return { target, branch, remote, tips }
}

function requireReady({ status, verify, failure }: FixManifest): void {
  if (status !== 'failed' && verify?.passed !== false) return
  throw new Failure(
    'artifact',
    `\`generate-fix\` marked this fix as failed (${truncate(oneLine(failure ?? 'verify'), 30)}), so no pull request is opened. Run this job only when that one succeeds.`,
  )
}

async function deliver(
  { job, step, github, report }: StepContext,
  inputs: Inputs,
  { manifest, folder }: Received<FixManifest>,
  { target, branch, remote, tips }: Awaited<ReturnType<typeof findDestination>>,
): Promise<void> {
  const lookUp = findPullRequest(github, branch)
  step.awaitBeforeExit(lookUp)
  const [tip, branchTip] = await tips
  if (!tip)
    throw new Failure(
      'target',
      `There is no branch ${target.branch} to open a pull request against. It may have been merged and deleted; otherwise check \`base\`.`,
    )
  await requireInHistory(github, remote, target, manifest.commit, tip)

  const { tree, changes } = await applyFix(remote, manifest, join(folder, PATCH_FILE), target, tip)
  if (changes.length === 0) return report.announce(`${inlineCode(target.branch)} already has this change.`)
  const violations = await checkPolicy(remote.git, { from: tip, to: tree, changes }, inputs.protectedPaths)
  if (violations.length > 0) {
    throw new Failure(
      'policy',
      `The patch was refused by the policy of \`open-pr\`, and nothing was pushed. ${violations.join(' ')} Each job has its own \`protected-paths\`: to allow a path, add \`!path\` in both.`,
    )
  }

  const existing = await lookUp
  const title = sanitiseTitle(inputs.title ?? manifest.title) || 'Apply a fix by Codex'
  await pushFix(github, remote, { branch, branchTip, tree, parent: tip, title, signed: inputs.signCommits })
  report.set({ branch })

  const { number, url, operation } = await upsertPullRequest(github, existing, {
    branch,
    base: target.branch,
    title,
    body: renderDescription(manifest, tip, job.run.url),
    draft: inputs.draft,
  })
  report.set({ 'pull-request-number': number, 'pull-request-url': url, 'pull-request-operation': operation })
  report.results.push(
    `Pull request [#${number}](${url}) was ${operation}: ${inlineCode(title)}`,
    renderChanges(changes),
  )
  log.info(`Pull request ${operation}: ${url}`)
  await addLabels(github, number, inputs.labels)
}
