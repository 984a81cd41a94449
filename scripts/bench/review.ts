import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { temporaryFolder } from '../../__tests__/support/cleanup.ts'
import { GIT_ENV } from '../../__tests__/support/git.ts'
import { BASIC_AUTH, REPOSITORY } from '../../__tests__/support/github/github.ts'
import { finding, push, updateBranch, verdict } from '../../__tests__/support/github/reviewing.ts'
import { Job } from '../../__tests__/support/job.ts'
import { alternate, concluded, measured, row, seconds, timeCommand } from './measure.ts'
import { sourceTree } from './open-pr.ts'

export async function review() {
  // Codex adds about 45 kB to every call, and seven of the ten runs make one. So a small change gains less.
  for (const lines of [40, 120]) await tenRuns(lines)
  await tenRuns(300, 5)
  await gettingTheCode()
  for (const files of [300, 3_000]) await manyFiles(files)
}

/** Waits for the disk too, so that the next contender does not pay for this. */
function remove(folder) {
  rmSync(folder, { recursive: true, force: true })
  execFileSync('sync', ['--file-system', dirname(folder)])
}

async function openPull(head, files) {
  const job = await Job.start({ files, checkout: false })
  job.github.repository.commit('feature', head)
  job.model.otherwise = verdict()
  return job.onPullRequest(job.github.openPull({ head: 'feature' }).number)
}

/** Every byte that the model is sent over a pull request's life, with Codex's own instructions and tools. */
async function tenRuns(lines, goal) {
  const texts = Object.entries(sourceTree(30 * 8))
  const files = Object.fromEntries(
    texts.slice(0, 30).map(([path], index) => {
      const text = texts.slice(index * 8, index * 8 + 8).map(([, text]) => text)
      return [path, `${text.join('').split('\n', lines).join('\n')}\n`]
    }),
  )
  const paths = Object.keys(files)
  const job = await openPull(files)
  const { github, model } = job
  const findings = paths.slice(-3).map((path) => finding({ path, line: 1, quote: files[path].split('\n')[0] }))
  model.otherwise = verdict(findings)

  const events = [
    () => {},
    ...paths.slice(0, 6).map((path) => () => push(job, { [path]: `${files[path]}export const more = 1\n` })),
    () => {},
    () => {
      github.repository.commit('main', { 'other.ts': 'export {}\n' })
      updateBranch(github.repository)
      job.onPullRequest(1)
    },
    () => push(job, { 'package-lock.json': '{}\n' }),
  ]
  async function count(total, inputs) {
    model.requests.length = 0
    concluded(await job.step({ mode: 'review', ...inputs }))
    for (const [index, { raw }] of model.requests.entries()) {
      total.requests += raw.length
      total.prompts += Buffer.byteLength(model.prompt(index))
    }
  }
  const [full, own] = [0, 1].map(() => ({ requests: 0, prompts: 0 }))
  for (const happen of events) {
    happen()
    // With no posts of its own, this one has no memory.
    await count(full, { comment: false, name: 'full' })
    await count(own, {})
  }
  const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`
  const compare = (part) =>
    `${kilobytes(own[part])} against ${kilobytes(full[part])}: ${(full[part] / own[part]).toFixed(2)}x less`
  const figures = `requests ${compare('requests')}; prompts alone ${compare('prompts')}`
  const name = `ten reviews, 30 files of ${lines} lines${goal ? ` (goal: ${goal}x)` : ''}`
  row(name, figures, goal && full.requests / own.requests >= goal)
}

/** What a step with no checkout takes beyond the same step on a tiny repository, against a depth-1 checkout. */
async function gettingTheCode() {
  const files = sourceTree(50_000)
  const paths = Object.keys(files).filter((_, index) => index % 10_000 === 7)
  const head = Object.fromEntries(paths.map((path) => [path, `${files[path]}// changed\n`]))
  const tiny = await openPull(head, Object.fromEntries(paths.map((path) => [path, files[path]])))
  const large = await openPull(head, files)
  const bare = await large.next()
  const { repository, serverUrl } = large.github
  // As on GitHub, the server has its objects packed and indexed.
  repository.git('repack', '-adq', '--write-bitmap-index')

  const folder = join(temporaryFolder(), 'checkout')
  const script = `
    git init --quiet
    git -c gc.auto=0 -c 'http.extraheader=Authorization: basic ${BASIC_AUTH}' fetch --quiet --depth=1 ${serverUrl}/${REPOSITORY} feature
    git checkout --quiet --detach FETCH_HEAD`
  const timeStep = (job) => async () => {
    const { milliseconds, outputs } = concluded(await job.step({ mode: 'review', comment: false }))
    remove(dirname(outputs['events-file']))
    return milliseconds
  }
  const times = await alternate(5, {
    checkout() {
      remove(folder)
      mkdirSync(folder)
      return timeCommand(['sh', '-ec', script], { cwd: folder, env: GIT_ENV })
    },
    tiny: timeStep(tiny),
    bare: timeStep(bare),
    large: timeStep(large),
  })
  for (const [name, time] of [
    ['with no checkout', times.bare],
    ['checked out', times.large],
  ]) {
    const added = time - times.tiny
    const figures = `adds ${seconds(added)} to ${seconds(times.tiny)}; a depth-1 checkout takes ${seconds(times.checkout)}`
    row(`review, 50,000 files, ${name}`, figures, added <= times.checkout)
  }
}

async function manyFiles(count) {
  const job = await openPull(sourceTree(count))
  let unread
  do {
    job.model.requests.length = 0
    const { milliseconds, megabytes, outputs } = await measured(job.step({ mode: 'review' }))
    unread = JSON.parse(outputs['unreviewed-files']).length
    const figures = `${seconds(milliseconds)}, ${megabytes} MB; ${job.model.requests.length} passes, ${unread} files left`
    row(`review, ${count.toLocaleString('en')} changed files`, figures, megabytes < 300)
  } while (unread > 0)
}
