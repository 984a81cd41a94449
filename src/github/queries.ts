// The reads that several features share.
import type { Subject } from '../actions/trigger.ts'
import { type GitHub, ignoreStatus } from './github.ts'

/** 25 times what a prompt has room for. */
const MAX_LISTED_TEXT = 10_000_000
/** The action's own posts hold its memory, however old they are. */
const MARKER_START = '<!-- codex-exec-action:'

export async function isPrivateRepository(github: GitHub): Promise<boolean> {
  const { data } = await github.call(['read the repository', 'metadata: read'], ({ rest }) =>
    rest.repos.get(github.repo),
  )
  return data.private
}

export async function getPullRequest(github: GitHub, pull_number: number) {
  const { data } = await github.call([`read pull request #${pull_number}`, 'pull-requests: read'], ({ rest }) =>
    rest.pulls.get({ ...github.repo, pull_number }),
  )
  return data
}

/** GitHub files a pull request's comments under issues, but checks the permission for pull requests. */
export function commentScope(kind: Subject['kind']): 'issues' | 'pull-requests' {
  return kind === 'issue' ? 'issues' : 'pull-requests'
}

/** For the pages of a list of posts, oldest first. Thousands of the largest size would not fit in memory. */
function keepingLatestText() {
  const kept: { body?: string }[] = []
  let length = 0
  return <T extends { body?: string }>({ data }: { data: T[] }): T[] => {
    for (const post of data.filter((post) => post.body && !post.body.startsWith(MARKER_START))) {
      kept.push(post)
      length += post.body?.length ?? 0
    }
    while (length > MAX_LISTED_TEXT) {
      const oldest = kept.shift() ?? {}
      length -= oldest.body?.length ?? 0
      oldest.body = '[Left out, for lack of room]'
    }
    return data
  }
}

export function listComments(github: GitHub, issue_number: number, kind: Subject['kind']) {
  return github.call([`read the comments on #${issue_number}`, `${commentScope(kind)}: read`], (octokit) =>
    octokit.paginate(
      octokit.rest.issues.listComments,
      { ...github.repo, issue_number, per_page: 100 },
      keepingLatestText(),
    ),
  )
}

export function listReviews(github: GitHub, pull_number: number) {
  return github.call([`read the reviews of #${pull_number}`, 'pull-requests: read'], (octokit) =>
    octokit.paginate(
      octokit.rest.pulls.listReviews,
      { ...github.repo, pull_number, per_page: 100 },
      keepingLatestText(),
    ),
  )
}

export function listReviewComments(github: GitHub, pull_number: number) {
  return github.call([`read the review comments on #${pull_number}`, 'pull-requests: read'], (octokit) =>
    octokit.paginate(
      octokit.rest.pulls.listReviewComments,
      { ...github.repo, pull_number, per_page: 100 },
      keepingLatestText(),
    ),
  )
}

export async function hasWriteAccess(github: GitHub, username: string): Promise<boolean> {
  const access = await github
    .call([`check the access of ${username}`, 'metadata: read'], ({ rest }) =>
      rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username }),
    )
    .catch(ignoreStatus(404))
  return access?.data.permission === 'admin' || access?.data.permission === 'write'
}

/** How `head` stands to `base`: `ahead`, `behind`, `diverged` or `identical`. */
export async function compare(github: GitHub, base: string, head: string, paging = { per_page: 1, page: 1 }) {
  const { data } = await github.call([`compare ${base} with ${head}`, 'contents: read'], ({ rest }) =>
    rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead: `${base}...${head}`, ...paging }),
  )
  return data
}

export function isAncestor({ status }: { status: string }): boolean {
  return status === 'ahead' || status === 'identical'
}
