import * as log from '../actions/log.ts'
import { Failure } from '../failure.ts'
import { formatList } from '../text/format.ts'
import { type GitHub, hasStatus, type Operation } from './github.ts'

export interface PullRequest {
  number: number
  html_url: string
  state: string
  title: string
  body: string | null
  merged_at: string | null
  user: { login: string } | null
  head: { sha: string }
  base: { ref: string }
}

/** Those that come from `branch`, newest first. */
export async function listPullRequests(github: GitHub, branch: string, state: 'open' | 'all'): Promise<PullRequest[]> {
  const { repo } = github
  const { data } = await github.call([`look for a pull request from ${branch}`, 'pull-requests: write'], ({ rest }) =>
    rest.pulls.list({ ...repo, head: `${repo.owner}:${branch}`, state }),
  )
  return data
}

export function createPullRequest(
  github: GitHub,
  { branch, ...fields }: { branch: string; base: string; title: string; body: string; draft: boolean },
): Promise<PullRequest> {
  return github.createOnce<PullRequest>(
    [`open a pull request for ${branch}`, 'pull-requests: write'],
    async ({ rest }) => (await rest.pulls.create({ ...github.repo, head: branch, ...fields })).data,
    async () => (await listPullRequests(github, branch, 'open'))[0],
  )
}

export async function updatePullRequest(
  github: GitHub,
  pull_number: number,
  fields: { title?: string; body?: string; base?: string },
): Promise<void> {
  await github.call([`update #${pull_number}`, 'pull-requests: write'], ({ rest }) =>
    rest.pulls.update({ ...github.repo, pull_number, ...fields }),
  )
}

export async function wasNeverEdited(github: GitHub, number: number): Promise<boolean> {
  const query = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issueOrPullRequest(number: $number) { ... on Comment { lastEditedAt } } }
}`
  const { repository } = await github.call([`read #${number}`, 'pull-requests: write'], ({ graphql }) =>
    graphql<{ repository: { issueOrPullRequest: { lastEditedAt: string | null } } }>(query, {
      ...github.repo,
      number,
      request: { repeatable: true },
    }),
  )
  return repository.issueOrPullRequest.lastEditedAt === null
}

/** GitHub creates a label that does not exist yet, and that takes the permission for issues. */
export async function addLabels(github: GitHub, issue_number: number, labels: string[]): Promise<void> {
  if (labels.length === 0) return
  await github
    .call([`label #${issue_number}`, 'issues: write'], ({ rest }) =>
      rest.issues.addLabels({ ...github.repo, issue_number, labels, request: { repeatable: true } }),
    )
    .catch(
      withRemedy(
        [403, 422],
        'Create each of `labels` in the repository first: making a new one takes `issues: write`.',
      ),
    )
}

/** `reviewers` are logins, and teams as `org/team`. */
export async function requestReviews(
  github: GitHub,
  { number, user }: PullRequest,
  reviewers: string[],
): Promise<void> {
  // GitHub refuses the whole request if it names the author.
  const others = reviewers.filter((name) => name.toLowerCase() !== user?.login.toLowerCase())
  if (others.length === 0) return
  const operation: Operation = [`ask for a review of #${number}`, 'pull-requests: write']
  await github
    .call(operation, ({ rest }) =>
      rest.pulls.requestReviewers({
        ...github.repo,
        pull_number: number,
        reviewers: others.filter((name) => !name.includes('/')),
        team_reviewers: others.flatMap((name) => name.split('/').slice(1)),
        request: { repeatable: true },
      }),
    )
    .catch(
      withRemedy(
        [422],
        'Each of `reviewers` needs access to the repository, and a team needs an App’s token that can see it.',
      ),
    )
}

export async function assign(github: GitHub, issue_number: number, assignees: string[]): Promise<void> {
  if (assignees.length === 0) return
  const { data } = await github.call([`assign #${issue_number}`, 'pull-requests: write'], ({ rest }) =>
    rest.issues.addAssignees({ ...github.repo, issue_number, assignees, request: { repeatable: true } }),
  )
  // GitHub drops the others without a word.
  const assigned = data.assignees?.map(({ login }) => login.toLowerCase()) ?? []
  const dropped = assignees.filter((login) => !assigned.includes(login.toLowerCase()))
  if (dropped.length > 0)
    log.warning(`GitHub did not assign ${formatList(dropped)}. Each of \`assignees\` needs access to the repository.`)
}

function withRemedy(statuses: number[], remedy: string): (error: unknown) => never {
  return (error) => {
    throw hasStatus(error, ...statuses) ? new Failure('github', `${error.message} ${remedy}`, { cause: error }) : error
  }
}
