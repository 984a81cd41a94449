import { invalid, notFound, page, REPO, Reply } from './reply.ts'

function compare({ repository }, { basehead, query }) {
  const [base, head] = basehead.split('...').map((name) => repository.resolve(name))
  if (!base || !head) return notFound()
  const [behind, ahead] = repository
    .git('rev-list', '--left-right', '--count', `${base}...${head}`)
    .split('\t')
    .map(Number)
  const status = ahead && behind ? 'diverged' : ahead ? 'ahead' : behind ? 'behind' : 'identical'
  const ids = page(repository.git('rev-list', '--reverse', `${base}..${head}`).split('\n').filter(Boolean), query).items
  const commits = ids.length > 0 ? repository.commits('--no-walk=unsorted', ...ids) : []
  return {
    status,
    ahead_by: ahead,
    behind_by: behind,
    total_commits: ahead,
    merge_base_commit: { sha: repository.git('merge-base', base, head) },
    commits,
    files: Number(query.page ?? 1) === 1 ? repository.files(base, head).slice(0, 300) : [],
  }
}

function listTags({ repository }) {
  // An annotated tag has its commit in the second field.
  const lines = repository.git('tag', '--format=%(refname:lstrip=2) %(*objectname) %(objectname)').split('\n')
  return lines.filter(Boolean).map((line) => {
    const [name, sha] = line.split(/ +/)
    return { name, commit: { sha } }
  })
}

function saveRelease(github, release, fields) {
  if (fields.body?.length > 125_000) return invalid('body is too long (maximum is 125000 characters)')
  Object.assign(release, fields)
  // As on GitHub, a draft that is saved without its tag loses it.
  if (release.draft && !fields.tag_name) release.tag_name = `untagged-${release.id}`
  release.html_url = `${github.serverUrl}/${github.fullName}/releases/tag/${release.tag_name}`
  return release
}

function createRelease(github, { body }) {
  const usual = { id: 900 + github.releases.length, name: null, target_commitish: 'main', prerelease: false }
  const release = saveRelease(github, usual, body)
  if (release instanceof Reply) return release
  github.releases.unshift(release)
  return new Reply(201, release)
}

function updateRelease(github, { release_id, body }) {
  const release = github.releases.find(({ id }) => id === release_id)
  return release ? saveRelease(github, release, body) : notFound()
}

export const RELEASE_ROUTES = [
  [`GET ${REPO}/compare/{basehead}`, 'contents:read', compare],
  [`GET ${REPO}/commits`, 'contents:read', ({ repository }, { query }) => repository.commits(query.sha)],
  [`GET ${REPO}/tags`, 'contents:read', listTags],
  [
    `GET ${REPO}/releases`,
    'contents:read',
    (github) => github.releases.filter(({ draft }) => !draft || github.may('contents:write')),
  ],
  [`POST ${REPO}/releases`, 'contents:write', createRelease],
  [`PATCH ${REPO}/releases/{release_id}`, 'contents:write', updateRelease],
]
