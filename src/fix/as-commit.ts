// `delivery: commit`: one more commit on the pull request that the run is about.

import { PushRefusal } from '../git/remote.ts'
import type { GitHub } from '../github/github.ts'
import { listPullRequests, type PullRequest } from '../github/pull-request.ts'
import { blocks, inlineCode } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { shortSha } from '../text/format.ts'
import { addedTrailer, isAddedCommit } from './branch.ts'
import { type Delivery, movedTo } from './delivery.ts'
import { doubtsAbout, renderEvidence } from './evidence.ts'
import { pushCommit } from './push.ts'
import { wasJustReverted } from './refusals.ts'
import { MAX_DESCRIPTION_LENGTH } from './render.ts'
import type { Target } from './target.ts'

/** Why the fix has to become a pull request after all. */
export interface Obstacle {
  reason: string
}

export async function findOwnPullRequest(
  github: GitHub,
  { branch, triggeredBy }: Target,
): Promise<PullRequest | Obstacle> {
  const name = inlineCode(branch)
  if (branch !== triggeredBy?.branch) return { reason: `${name} is not the branch of this run` }
  const [[pull], { data }] = await Promise.all([
    listPullRequests(github, branch, 'open'),
    github.call(['read the repository', 'metadata: read'], ({ rest }) => rest.repos.get(github.repo)),
  ])
  if (data.default_branch === branch) return { reason: `${name} is the default branch` }
  return pull ?? { reason: `${name} has no open pull request` }
}

/** Returns what came of it, as Markdown. */
export async function deliverAsCommit(
  delivery: Delivery,
  pull: PullRequest,
  body: string | undefined,
): Promise<string | Obstacle> {
  const { remote, target, proposal } = delivery
  const { branch } = target
  if (proposal.changes.length === 0) {
    // A second run of this job finds its own commit there.
    const isOwn = isAddedCommit(await remote.readCommit(proposal.from), branch)
    return isOwn ? announce(delivery, pull, proposal.from, body) : `${inlineCode(branch)} already has this change.`
  }
  if (await wasJustReverted(remote, proposal))
    return `This change has just been reverted on ${inlineCode(branch)}, so it is not added again.`

  try {
    // The lease is on the new commit's parent, so the push can only be a fast-forward.
    const commit = await pushCommit(delivery, {
      branch,
      lease: proposal.from,
      // With no description, and maybe no comment, this is where a reader meets them.
      remarks: doubtsAbout(delivery.manifest, movedTo(delivery)),
      trailer: addedTrailer(proposal.to, branch),
    })
    return announce(delivery, pull, commit, body)
  } catch (error) {
    if (error instanceof PushRefusal && error.reason === 'rule')
      return { reason: `a rule for ${inlineCode(branch)} refused the commit` }
    throw error
  }
}

function announce(delivery: Delivery, pull: PullRequest, commit: string, body: string | undefined): string {
  const { job, report, target, manifest, title } = delivery
  report.set({
    branch: target.branch,
    'commit-sha': commit,
    'pull-request-number': pull.number,
    'pull-request-url': pull.html_url,
    'pull-request-operation': 'updated',
  })
  const link = `[${shortSha(commit)}](${job.repository.url}/commit/${commit})`
  return blocks(
    `Codex added ${link} to [#${pull.number}](${pull.html_url}): ${inlineCode(title)}`,
    body,
    sanitise(manifest.description, MAX_DESCRIPTION_LENGTH),
    '---',
    renderEvidence(manifest, movedTo(delivery)),
  )
}
