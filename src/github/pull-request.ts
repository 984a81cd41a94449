import { Failure, messageOf } from '../failure.ts'
import { type GitHub, hasStatus, type Operation } from './github.ts'

interface Proposal {
  branch: string
  base: string
  title: string
  body: string
  /** For a new pull request only: a person may have marked an existing one as ready. */
  draft: boolean
}

export interface PullRequest {
  number: number
  url: string
  operation: 'created' | 'updated'
}

const opening = (branch: string): Operation => [`open a pull request for ${branch}`, 'pull-requests: write']

export function findPullRequest(github: GitHub, branch: string) {
  const { repo } = github
  return github.call(
    opening(branch),
    async ({ rest }) => (await rest.pulls.list({ ...repo, head: `${repo.owner}:${branch}`, state: 'open' })).data[0],
  )
}

/** Opens the pull request for a branch, or brings the open one up to date. */
export async function upsertPullRequest(
  github: GitHub,
  existing: { number: number; html_url: string; base: { ref: string } } | undefined,
  proposal: Proposal,
): Promise<PullRequest> {
  const { branch, base, title, body, draft } = proposal
  const { repo, repository } = github
  const operation = opening(branch)
  const find = () => findPullRequest(github, branch)

  if (existing) {
    await github.call(operation, ({ rest }) =>
      rest.pulls.update({
        ...repo,
        pull_number: existing.number,
        title,
        body,
        ...(existing.base.ref !== base && { base }),
      }),
    )
    return { number: existing.number, url: existing.html_url, operation: 'updated' }
  }

  try {
    const created = await github.createOnce<{ number: number; html_url: string }>(
      operation,
      async ({ rest }) => (await rest.pulls.create({ ...repo, head: branch, base, title, body, draft })).data,
      find,
    )
    return { number: created.number, url: created.html_url, operation: 'created' }
  } catch (error) {
    // A run beside this one got there first.
    const concurrent = hasStatus(error, 422) && (await find())
    if (concurrent) return upsertPullRequest(github, concurrent, proposal)

    const link = `${repository.url}/compare/${[base, branch].map((name) => name.split('/').map(encodeURIComponent).join('/')).join('...')}?expand=1`
    const problem = /not permitted to create or approve/.test(messageOf(error))
      ? 'GitHub Actions may not create pull requests here. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.'
      : messageOf(error)
    throw new Failure(
      'github',
      `${problem}\nThe fix is on the branch ${branch}, and you can open the pull request yourself: ${link}`,
    )
  }
}

export async function addLabels(github: GitHub, issue_number: number, labels: string[]): Promise<void> {
  if (labels.length === 0) return
  await github.call([`label #${issue_number}`, 'pull-requests: write'], ({ rest }) =>
    rest.issues.addLabels({ ...github.repo, issue_number, labels, request: { repeatable: true } }),
  )
}
