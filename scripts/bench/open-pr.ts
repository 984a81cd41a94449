import { execFileSync } from 'node:child_process'
import { createHash, randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../../__tests__/support/cleanup.ts'
import { GIT_ENV, writeFiles } from '../../__tests__/support/git.ts'
import { BASIC_AUTH, REPOSITORY } from '../../__tests__/support/github/github.ts'
import { Reply } from '../../__tests__/support/github/reply.ts'
import { Job } from '../../__tests__/support/job.ts'
import { run, say } from '../../__tests__/support/model.ts'
import { alternate, concluded, measured, row, seconds, timeCommand } from './measure.ts'

const sourceLine = (seed) =>
  `export const value${createHash('sha1').update(seed).digest('hex').slice(0, 12)} = compute(${seed.length})\n`

/** Files of about 50 bytes a line, 25 to a folder. */
export function sourceTree(count, lines = 40) {
  const files = Array.from({ length: count }, (_, index) => {
    const path = `packages/p${Math.floor(index / 500)}/src/m${Math.floor(index / 25) % 20}/file${index}.ts`
    return [path, Array.from({ length: lines }, (_, line) => sourceLine(`${index}:${line}`)).join('')]
  })
  return Object.fromEntries(files)
}

/** The stand-in would run git to describe a pull request, in the time of the step. */
function answerAtOnce(github) {
  const pull = { number: 1, html_url: github.serverUrl }
  github.intercept = (call, { address }) => {
    if (/^POST .*\/pulls$/.test(call)) return new Reply(201, pull)
    if (address.searchParams.get('head') === 'acme:feature') return new Reply(200, [pull])
  }
}

async function generate(job, command) {
  job.model.will(run(command), say('Change files\n\nAs asked.'))
  return measured(job.step({ mode: 'generate-fix', prompt: 'Change files.' }))
}

/** `open-pr` against a depth-1 clone, apply, commit and push. */
export async function openPr() {
  await openPrOn('2 kB', sourceTree(50_000))
  await openPrOn('0.5 kB', sourceTree(50_000, 10))
}

const fiveOf = (files) => Object.keys(files).filter((_, index) => index % 10_000 === 7)
const appendTo = (paths) => `for file in ${paths.join(' ')}; do echo '// fixed' >> $file; done`

async function openPrOn(size, files) {
  const job = await Job.start({ files })
  const { repository, serverUrl } = job.github
  // As on GitHub, the server has its objects packed and indexed.
  repository.git('repack', '-adq', '--write-bitmap-index')
  const generated = await generate(job, appendTo(fiveOf(files)))

  const second = (await job.next()).on('push', {}, { ref: 'refs/heads/feature' })
  const folder = temporaryFolder()
  const script = `
    git clone --quiet --depth 1 -c 'http.extraheader=Authorization: basic ${BASIC_AUTH}' ${serverUrl}/${REPOSITORY} clone
    cd clone
    git apply --index ${generated.outputs['patch-file']}
    git commit --quiet --message 'Change files'
    git push --quiet origin HEAD:refs/heads/fix`
  const reset = () =>
    repository.git('update-ref', '--stdin', { input: 'delete refs/heads/fix\nupdate refs/heads/feature main\n' })
  const deliver = (delivery) => async () => {
    reset()
    const { milliseconds, outputs } = concluded(await second.step({ mode: 'open-pr', branch: 'fix', delivery }))
    if (outputs['commit-sha'] !== repository.resolve(delivery === 'commit' ? 'feature' : 'fix'))
      throw new Error('Nothing was pushed.')
    return milliseconds
  }
  answerAtOnce(job.github)
  const { baseline, ...deliveries } = await alternate(7, {
    baseline() {
      reset()
      rmSync(join(folder, 'clone'), { recursive: true, force: true })
      return timeCommand(['sh', '-ec', script], {
        cwd: folder,
        env: { ...GIT_ENV, GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'gc.auto', GIT_CONFIG_VALUE_0: '0' },
      }).finally(() => execFileSync('sync'))
    },
    'pull-request': deliver('pull-request'),
    commit: deliver('commit'),
  })
  for (const [delivery, time] of Object.entries(deliveries)) {
    const figures = `${seconds(time)} against ${seconds(baseline)}: ${(baseline / time).toFixed(2)}x faster`
    row(`open-pr as ${delivery}, 50,000 files of ${size} (goal: 5x)`, figures, baseline / time >= 5)
  }
}

/** What `generate-fix` adds to a step that runs the same turn, and to `verify`, which takes no time here. */
export async function generateFix() {
  const files = sourceTree(50_000, 10)
  const job = await Job.start({ files: { ...files, '.gitignore': 'node_modules/\n' } })
  for (let index = 0; index < 30_000; index++) {
    const names = Array.from(
      { length: 10 },
      (_, file) => `node_modules/p${Math.floor(index / 20)}/m${index % 20}/${file}.js`,
    )
    job.write(Object.fromEntries(names.map((name) => [name, ''])))
  }
  execFileSync('sync')
  const paths = fiveOf(files)
  let megabytes = 0
  const step = (inputs) => async () => {
    job.git('checkout', '--', ...paths)
    job.github.artifacts.stored.clear()
    job.model.will(run(appendTo(paths)), say('Change files\n\nAs asked.'))
    const result = await measured(job.step({ prompt: 'Change files.', ...inputs }))
    megabytes = Math.max(megabytes, result.megabytes)
    return result.milliseconds
  }
  const times = await alternate(5, {
    exec: step({}),
    fix: step({ mode: 'generate-fix', verify: `grep -q fixed ${paths[0]}` }),
  })
  const added = times.fix - times.exec
  row(
    'generate-fix, 50,000 files and 300,000 ignored (goal: adds under 3 s)',
    `${seconds(times.fix)} against ${seconds(times.exec)} for exec: adds ${seconds(added)}, in ${megabytes} MB`,
    added < 3_000 && megabytes < 300,
  )
}

export async function largePatches() {
  const patches = {
    'a 50 MB binary patch': () => ({ 'model.bin': randomBytes(50e6) }),
    'a 50 MB text patch': () => ({
      'data.ts': Array.from({ length: 1_100_000 }, (_, line) => sourceLine(String(line))).join(''),
    }),
    'a 500-file patch': () => sourceTree(500),
    'a 5,000-file patch': () => sourceTree(5_000),
  }
  for (const [name, files] of Object.entries(patches)) {
    const job = await Job.start()
    answerAtOnce(job.github)
    const source = temporaryFolder()
    writeFiles(source, files())
    const steps = {
      'generate-fix': await generate(job, `cp -r ${source}/. .`),
      'open-pr': await measured((await job.next()).step({ mode: 'open-pr' })),
    }
    for (const [mode, { milliseconds, megabytes }] of Object.entries(steps))
      row(`${mode}, ${name}`, `${seconds(milliseconds)}, ${megabytes} MB`, megabytes < 300)
  }
}
