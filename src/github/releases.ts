import type { GitHub } from './github.ts'

const MAX_RELEASES = 1_000

export type Release = Awaited<ReturnType<typeof listReleases>>[number]

/** The newest releases. Drafts are among them only for a token that may write. */
export function listReleases(github: GitHub) {
  let seen = 0
  return github.call(['list the releases', 'contents: read'], (octokit) =>
    octokit.paginate(octokit.rest.repos.listReleases, { ...github.repo, per_page: 100 }, ({ data }, done) => {
      seen += data.length
      if (seen >= MAX_RELEASES) done()
      return data.map(({ id, name, tag_name, target_commitish, body, draft, prerelease, html_url }) => ({
        id,
        title: name,
        tag: tag_name,
        target: target_commitish,
        body: body ?? '',
        isDraft: draft,
        isPrerelease: prerelease,
        url: html_url,
      }))
    }),
  )
}
