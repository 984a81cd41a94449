import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { finding, verdict } from '../../__tests__/support/github/reviewing.ts'
import { manyMergedPulls } from '../../__tests__/support/history.ts'
import { Job } from '../../__tests__/support/job.ts'
import { run, say } from '../../__tests__/support/model.ts'
import { triaged } from '../../__tests__/support/triage.ts'
import { measured, row, seconds } from './measure.ts'
import { sourceTree } from './open-pr.ts'

const SIZES = {
  small: { files: 100, changed: 3, posts: 5, rows: 5 },
  large: { files: 30_000, changed: 600, posts: 800, rows: 600 },
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

/** Markdown as models and bots write it, with a table, lists, code, tags and mentions. */
const report = (rows) =>
  [
    '<!-- A report. -->\n<details><summary>Results</summary>\n\n| file | owner | note |\n|-|-|-|',
    ...times(rows, (index) => `| \`src/f${index}.ts\` | @team${index % 9} | [ok](https://example.com/${index}) |`),
    '\n</details>\n',
    ...times(rows, (index) => `- Item ${index}, with \`Set<T>\`\n  - **and** more`),
  ].join('\n')

/** Every mode in turn on one repository, with its pull request, issue and history. */
async function timeModes({ files, changed, posts, rows }) {
  const tree = sourceTree(files, 12)
  const paths = Object.keys(tree).filter((_, index) => index % Math.floor(files / changed) === 0)
  const job = await Job.start({ files: tree, checkout: false })
  const { github, model } = job
  github.repository.commit('feature', Object.fromEntries(paths.map((path) => [path, `// New.\n${tree[path]}`])))
  github.openPull({ head: 'feature', body: report(5) })
  const issue = { number: 7_000, title: 'Export crashes', body: report(rows), updated_at: github.now() }
  github.issues.push(...times(posts, (index) => ({ number: index + 2, title: 'Export', body: report(20) })), issue)
  github.labels = times(posts, (index) => ({ name: `area/${index}`, description: 'A part of the product' }))
  for (const number of [1, issue.number])
    for (let index = 0; index < posts; index++) github.comment(number, { body: report(4), user: { login: 'visitor' } })

  const steps = {}
  async function time(job, inputs, reply) {
    model.otherwise = reply
    model.requests.length = 0
    steps[inputs.mode] = await measured(job.step(inputs))
  }
  job.onPullRequest(1)
  await time(job, { mode: 'exec', prompt: 'Go.', context: 'pull-request', handover: true }, say(report(rows)))
  await time(await job.next(), { mode: 'publish', comment: true })
  const findings = paths.slice(0, 30).map((path) => finding({ path, line: 1, quote: '// New.', body: report(2) }))
  await time(job, { mode: 'review' }, verdict(findings))
  job.on('issues', { action: 'opened', issue })
  await time(job, { mode: 'triage', labels: 'area/*' }, triaged({ labels: ['area/1'], reply: report(rows / 5) }))

  job.on('push', {}).checkout()
  model.will(run(`git ls-files | head -${changed} | xargs sed -i 's/compute/derive/'`))
  await time(job, { mode: 'generate-fix', prompt: 'Fix it.', verify: 'true' }, say(`Fix it\n\n${report(rows / 5)}`))
  await time(await job.next(), { mode: 'open-pr' })

  github.repository.git('tag', 'v1.0.0', 'main')
  github.repository.commit('main', {}, { message: 'Change', times: posts })
  manyMergedPulls(github, posts, () => report(4))
  const notes = times(posts, (index) => `- A feature of \`Set<T>\` (#${index + 1})`).join('\n')
  await time(job.on('push', {}), { mode: 'release-notes', release: true }, say(notes))
  await time(job, { mode: 'setup' })
  return steps
}

export async function modes() {
  const small = await timeModes(SIZES.small).finally(cleanUp)
  const large = await timeModes(SIZES.large).finally(cleanUp)
  for (const mode of Object.keys(small)) {
    const figures = [small, large].map((steps) => `${seconds(steps[mode].milliseconds)}, ${steps[mode].megabytes} MB`)
    row(`${mode}, small and large`, figures.join('; '), large[mode].megabytes < 300)
  }
}
