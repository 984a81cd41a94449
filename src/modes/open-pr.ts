import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Run } from '../agent/host.ts'
import { Failure } from '../failure.ts'
import { applyFix, requireInHistory } from '../fix/apply.ts'
import type { StoredFix } from '../fix/artifact.ts'
import { fixBranch } from '../fix/branch.ts'
import { PATCH_FILE } from '../fix/manifest.ts'
import { pushFix } from '../fix/publish.ts'
import { Remote } from '../fix/remote.ts'
import { renderChanges, renderDescription } from '../fix/render.ts'
import { resolveTarget } from '../fix/target.ts'
import { addLabels, findPullRequest, upsertPullRequest } from '../github/pull-request.ts'
import type { OpenPrInputs } from '../inputs/inputs.ts'
import * as log from '../report/log.ts'
import { inlineCode } from '../report/markdown.ts'
import { sanitiseTitle } from '../report/sanitise.ts'
import { clip, oneLine } from '../text/wording.ts'

/** Turns the artifact of `generate-fix` into one commit and one pull request. It trusts nothing in it and runs none of it. */
export async function openPr(run: Run, inputs: OpenPrInputs): Promise<'success'> {
  const { step, report } = run
  report.title = 'Codex pull request'
  report.set({ 'pull-request-operation': 'none' })

  // Git fetches while the heavy packages load and the artifact downloads.
  const located = locate(run, inputs)
  step.waitAtEnd(located)
  await nextTurn()
  const { artifactName, downloadFix } = await import('../fix/artifact.ts')
  const fix = await downloadFix(step, inputs.name)
  if (fix.manifest.status === 'unchanged')
    return nothingToDo(run, 'Codex changed nothing, so there is no pull request to open.')
  try {
    return await propose(run, inputs, fix, located)
  } catch (error) {
    const { conclusion, message } = step.causeOf(error)
    const download = `gh run download ${step.job.runId} --name '${artifactName(inputs.name)}'`
    throw new Failure(
      conclusion,
      `${clip(message, 3_000)}\nThe patch is kept at ${fix.url}. To apply it by hand, read it, then run \`${download}\` and \`git apply --3way ${PATCH_FILE}\`.`,
    )
  }
}

async function locate({ step, github }: Run, inputs: OpenPrInputs) {
  const { job } = step
  const target = await resolveTarget(github, inputs.base)
  const branch = inputs.branch ?? fixBranch(job, inputs.name, target.branch, inputs.number)
  if (branch === target.branch)
    throw new Failure(
      'invalid-input',
      `\`branch\` is ${branch}, the branch that is being fixed. Name another, or leave it out.`,
    )

  const remote = new Remote(job, github.token, join(step.scratch, 'repository'), step.signal)
  const [tip, branchTip] = await remote.fetchBranches(target.branch, branch)
  if (!tip)
    throw new Failure(
      'target',
      `There is no branch ${target.branch} to open a pull request against. It may have been merged and deleted; otherwise check \`base\`.`,
    )
  return { target, branch, remote, tip, branchTip }
}

async function propose(
  run: Run,
  inputs: OpenPrInputs,
  fix: StoredFix,
  located: ReturnType<typeof locate>,
): Promise<'success'> {
  const { step, github, report } = run
  const { job } = step
  const { manifest } = fix
  if (manifest.status === 'failed' || manifest.verify?.passed === false) {
    throw new Failure(
      'artifact',
      `\`generate-fix\` marked this fix as failed (${clip(oneLine(manifest.failure ?? 'verify'), 30)}), so no pull request is opened. Run this job only when that one succeeds.`,
    )
  }

  const { target, branch, remote, tip, branchTip } = await located
  const lookUp = findPullRequest(github, branch)
  step.waitAtEnd(lookUp)
  await requireInHistory(github, remote, target, manifest.commit, tip)

  const [{ tree, changes }, { checkPolicy }] = await Promise.all([
    applyFix(remote, fix, target, tip),
    import('../patch/policy.ts'),
  ])
  if (changes.length === 0) return nothingToDo(run, `${inlineCode(target.branch)} already has this change.`)
  const breaches = await checkPolicy(remote.git, { from: tip, to: tree, changes }, inputs.protectedPaths)
  if (breaches.length > 0) {
    throw new Failure(
      'policy',
      `The patch was refused by the policy of \`open-pr\`, and nothing was pushed. ${breaches.join(' ')} Each job has its own \`protected-paths\`: to allow a path, add \`!path\` in both.`,
    )
  }

  const existing = await lookUp
  const title = sanitiseTitle(inputs.title ?? manifest.title) || 'Apply a fix by Codex'
  await pushFix(github, remote, { branch, branchTip, tree, parent: tip, title, signed: inputs.signCommits })
  report.set({ branch })

  const body = await renderDescription(manifest, tip, job.runUrl)
  const { number, url, operation } = await upsertPullRequest(github, existing, {
    branch,
    base: target.branch,
    title,
    body,
    draft: inputs.draft,
  })
  report.set({ 'pull-request-number': number, 'pull-request-url': url, 'pull-request-operation': operation })
  report.results.push(
    `Pull request [#${number}](${url}) was ${operation}: ${inlineCode(title)}`,
    renderChanges(changes),
  )
  log.info(`Pull request ${operation}: ${url}`)
  await addLabels(github, number, inputs.labels)
  return 'success'
}

function nothingToDo({ report }: Run, reason: string): 'success' {
  log.info(reason)
  report.results.push(reason)
  return 'success'
}
