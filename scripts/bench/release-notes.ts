import { answering, manyMergedPulls, withHistory } from '../../__tests__/support/history.ts'
import { measured, row, seconds } from './measure.ts'

/** As a pull request's template leaves it, with a comment. */
const USUAL = `<!-- Say what changes, and why. -->\n## Summary\n\n${'One more sentence about the change. '.repeat(40)}`
/** One in ten also has a comment within a line, and so has to be parsed. */
const describe = (index) => (index % 10 === 0 ? `${USUAL} <!-- A note. -->` : USUAL)

/** At a tenth of the size and then whole, to show that time grows no faster than the range. */
export async function releaseNotes() {
  for (const commits of [500, 5_000]) {
    const job = await withHistory(['Old', 'v1.0.0'])
    job.github.repository.commit('main', {}, { message: 'Change', times: commits })
    manyMergedPulls(job.github, commits, describe)
    const read = new Set()
    job.model.otherwise = answering(job, (prompt) => {
      for (const [heading] of prompt.matchAll(/^## #\d+/gm)) read.add(heading)
      return '## New\n\n- A feature (#1)'
    })

    const { milliseconds, megabytes } = await measured(
      job.on('push', {}).step({ mode: 'release-notes', release: true }),
    )
    row(
      `release notes, ${commits.toLocaleString('en')} commits`,
      `${seconds(milliseconds)}, ${megabytes} MB; ${read.size} pull requests read, in ${job.model.requests.length} prompts`,
      megabytes < 300 && read.size === commits,
    )
  }
}
