// `delivery: pull-request`: one commit on a branch of the action's own, and one pull request for it.
import * as log from '../actions/log.ts'
import { Failure, messageOf } from '../failure.ts'
import { StickyComment } from '../github/comment.ts'
import { hasStatus } from '../github/github.ts'
import {
  addLabels,
  assign,
  createPullRequest,
  listPullRequests,
  type PullRequest,
  requestReviews,
  updatePullRequest,
  wasNeverEdited,
} from '../github/pull-request.ts'
import { blocks, inlineCode } from '../markdown/build.ts'
import { shortSha } from '../text/format.ts'
import { isOwnCommit, trailer } from './branch.ts'
import { renderCause } from './cause.ts'
import { type Delivery, movedTo } from './delivery.ts'
import { endsWithOwnFooter, revise, signedBody, type Words } from './description.ts'
import { renderEvidence } from './evidence.ts'
import { pushCommit, withoutSkipCi } from './push.ts'
import { hasSamePatch } from './refusals.ts'
import { renderDescription } from './render.ts'

/** How many of a branch's closed pull requests are compared with a new fix. */
const MAX_REFUSALS = 10

export interface PullRequestInputs {
  name: string
  number: number | undefined
  /** Unset unless the user has chosen it. */
  branch: string | undefined
  body: string | undefined
  labels: string[]
  reviewers: string[]
  assignees: string[]
  draft: boolean
}

export interface FixBranch {
  name: string
  tip: string | undefined
  /** Newest first. */
  pulls: PullRequest[]
}

/**
 * For a branch whose tip is a person's commit. That is replaced only once it has been merged. With no pull request
 * open, the fix makes way for it if it can. Throws if it can't.
 */
export function mustMakeWay({ name, tip, pulls }: FixBranch, { canRename }: { canRename: boolean }): boolean {
  const open = pulls.find(({ state }) => state === 'open')
  if (!open && pulls.some(({ merged_at, head }) => merged_at && head.sha === tip)) return false
  if (!open && canRename) return true
  throw new Failure(
    'conflict',
    `The branch ${name} has a commit that the action did not make, so it was left as it is. ${open ? `Merge or close #${open.number}` : 'Delete that branch'}, or name another in \`branch\` in both jobs.`,
  )
}

/** Returns what came of it, as Markdown. `aside` says why it is no commit. */
export async function deliverAsPullRequest(
  delivery: Delivery,
  inputs: PullRequestInputs,
  usualBranch: FixBranch,
  aside: string | undefined,
): Promise<string> {
  const { job, trigger, github, report, remote, manifest, proposal, target, title } = delivery
  if (proposal.changes.length === 0) return `${inlineCode(target.branch)} already has this change.`
  const branch = await freeBranch(delivery, usualBranch, { canRename: inputs.branch === undefined })
  const open = branch.pulls.find(({ state }) => state === 'open')
  const pulls = new Set([...branch.pulls, ...usualBranch.pulls])
  const closed = [...pulls].filter(({ state, merged_at }) => state === 'closed' && !merged_at)
  for (const { number, html_url, head } of closed.slice(0, MAX_REFUSALS)) {
    const isReopened = open?.head.sha === head.sha
    if (!isReopened && (await hasSamePatch(remote, head.sha, proposal)))
      return `The same change was turned down in [#${number}](${html_url}), so it is not proposed again.`
  }

  const previous = branch.tip && (await remote.readCommit(branch.tip))
  const isThere =
    previous?.startsWith(`tree ${proposal.to}\nparent ${proposal.from}\nauthor `) &&
    (!delivery.signed || /^gpgsig /m.test(previous))
  if (isThere) log.info(`${branch.name} already has this fix.`)
  const commit = isThere
    ? branch.tip
    : await pushCommit(delivery, {
        branch: branch.name,
        lease: branch.tip ?? '',
        trailer: trailer(proposal.to, branch.name),
      })
  report.set({ branch: branch.name, 'commit-sha': commit })

  const evidence = renderEvidence(manifest, movedTo(delivery))
  const cause = blocks(renderCause(trigger, job.repository.url, inputs.number), aside)
  const words = { title, body: blocks(inputs.body, renderDescription(manifest, blocks(evidence, cause), job.run.url)) }
  const { pull, isNew } = open ? { pull: open, isNew: false } : await create(delivery, branch.name, words, inputs.draft)
  const operation = isNew ? 'created' : 'updated'
  report.set({
    'pull-request-number': pull.number,
    'pull-request-url': pull.html_url,
    'pull-request-operation': operation,
  })
  if (!isNew) await update(delivery, pull, words, { name: inputs.name, previous })

  await addLabels(github, pull.number, inputs.labels)
  // People may have been taken off since, so only the run that wrote the description asks for them, in any of its attempts.
  if (!open || open.body?.includes(`(${job.run.url})`)) {
    await requestReviews(github, pull, inputs.reviewers)
    await assign(github, pull.number, inputs.assignees)
  }
  return blocks(
    `Pull request [#${pull.number}](${pull.html_url}) was ${operation}: ${inlineCode(title)}`,
    aside,
    evidence,
  )
}

async function freeBranch(delivery: Delivery, branch: FixBranch, options: { canRename: boolean }): Promise<FixBranch> {
  const { github, remote } = delivery
  const { name, tip } = branch
  if (!tip || isOwnCommit(await remote.readCommit(tip), name) || !mustMakeWay(branch, options)) return branch

  const next = `${name}-${shortSha(tip)}`
  const [[nextTip], nextPulls] = await Promise.all([remote.fetchBranches(next), listPullRequests(github, next, 'all')])
  return freeBranch(delivery, { name: next, tip: nextTip, pulls: nextPulls }, options)
}

async function create({ github, target }: Delivery, branch: string, words: Words, draft: boolean) {
  const fields = { branch, base: target.branch, title: words.title, body: signedBody(words), draft }
  try {
    return { pull: await createPullRequest(github, fields), isNew: true }
  } catch (error) {
    // A run beside this one got there first.
    const [concurrent] = hasStatus(error, 422) ? await listPullRequests(github, branch, 'open') : []
    if (!concurrent) throw explainUnopened(error, github.repository.url, fields)
    return { pull: concurrent, isNew: false }
  }
}

function explainUnopened(error: unknown, url: string, { base, branch }: { base: string; branch: string }): Failure {
  const range = [base, branch].map((name) => name.split('/').map(encodeURIComponent).join('/')).join('...')
  const problem = /not permitted to create or approve/.test(messageOf(error))
    ? 'GitHub Actions may not create pull requests here. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.'
    : messageOf(error)
  return new Failure(
    'github',
    `${problem}\nThe fix is on the branch ${branch}, and you can open the pull request yourself: ${url}/compare/${range}?expand=1`,
  )
}

/** If a person has rewritten the description, the new one becomes a comment. `previous` is the commit that was replaced. */
async function update(
  { job, trigger, github, target }: Delivery,
  pull: PullRequest,
  words: Words,
  { name, previous }: { name: string; previous: string | undefined },
): Promise<void> {
  const current = { title: pull.title, body: pull.body ?? '' }
  let revision = revise(current, words)
  if (!revision && endsWithOwnFooter(current.body) && (await wasNeverEdited(github, pull.number))) {
    const isOwnTitle = previous?.includes(`\n\n${withoutSkipCi(current.title)}\n\n`)
    revision = { ...(isOwnTitle && { title: words.title }), body: signedBody(words) }
  }
  const base = pull.base.ref === target.branch ? undefined : target.branch
  if (revision?.body || base) await updatePullRequest(github, pull.number, { ...revision, base })
  if (revision?.body) return

  const about = {
    ...trigger,
    head: undefined,
    subject: { kind: 'pull request', number: pull.number, text: undefined },
  } as const
  const comment = new StickyComment(github, job.run, about, { number: pull.number, name: `${name}/description` })
  const notice = `The branch has a newer fix than the description above, which a person has edited: ${inlineCode(words.title)}`
  await comment.publish(blocks(notice, words.body), undefined, github.patientUntil)
}
