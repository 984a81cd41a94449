import { page, Reply } from './github/reply.ts'
import { Job } from './job.ts'
import { say } from './model.ts'

/** Each entry is a commit's message, then its tags. */
export function addHistory({ repository }, history, branch = 'main') {
  for (const [message, ...tags] of history) {
    const sha = repository.commit(branch, {}, { message })
    for (const tag of tags) repository.git('tag', tag, sha)
  }
}

/** A job on a push to main, whose checkout has only the last commit. */
export async function withHistory(...history) {
  const job = await Job.start({ checkout: false })
  addHistory(job.github, history)
  return job.on('push', {}).checkout()
}

export function onTag(job, tag) {
  return job.on('push', {}, { ref: `refs/tags/${tag}`, sha: job.github.repository.resolve(tag) })
}

/** Squashes a new pull request into main, and moves the job's event there. */
export function mergePull(job, title, fields = {}) {
  const { github } = job
  const merge_commit_sha = github.repository.commit('main', {}, { message: title })
  const merged = { head: 'main', state: 'closed', merged_at: github.now(), merge_commit_sha }
  job.on('push', {})
  return github.openPull({ ...merged, title, ...fields })
}

/**
 * Gives each of the last `count` commits of main a merged pull request. It takes the place of the stand-in's own
 * listing, which asks git about each pull request, and so is too slow for thousands.
 */
export function manyMergedPulls(github, count, describe) {
  const commits = github.repository.git('rev-list', '--reverse', `--max-count=${count}`, 'main').split('\n')
  const pulls = commits.map((merge_commit_sha, index) => ({
    number: index + 1,
    title: `Feature ${index + 1}`,
    body: describe(index),
    user: { login: 'maintainer' },
    labels: [],
    merged_at: github.now(),
    updated_at: '2099-01-01T00:00:00Z',
    merge_commit_sha,
  }))
  github.intercept = (call, { address }) => {
    if (!call.endsWith('/pulls')) return undefined
    const query = Object.fromEntries(address.searchParams)
    const { items, hasMore } = page(pulls, query)
    const next = new URLSearchParams({ ...query, page: Number(query.page ?? 1) + 1 })
    return new Reply(200, items, hasMore ? { link: `<${github.url}${address.pathname}?${next}>; rel="next"` } : {})
  }
}

/** A step of the model's script that answers with what `reply` makes of the prompt. */
export const answering = (job, reply) => () => say(reply(job.model.prompt(-1)))
