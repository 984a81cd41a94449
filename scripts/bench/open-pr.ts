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

/** Files of about 2 kB, 25 to a folder. */
export function sourceTree(count) {
  const files = Array.from({ length: count }, (_, index) => {
    const path = `packages/p${Math.floor(index / 500)}/src/m${Math.floor(index / 25) % 20}/file${index}.ts`
    return [path, Array.from({ length: 40 }, (_, line) => sourceLine(`${index}:${line}`)).join('')]
  })
  return Object.fromEntries(files)
}

/** The stand-in would run git to describe a new pull request, in the time of the step. */
function answerAtOnce(github) {
  github.intercept = (call) =>
    call.match(/^POST .*\/pulls$/) && new Reply(201, { number: 1, html_url: github.serverUrl })
}

async function generate(job, command) {
  job.model.will(run(command), say('Change files\n\nAs asked.'))
  return measured(job.step({ mode: 'generate-fix', prompt: 'Change files.' }))
}

/** `open-pr` against a depth-1 clone, apply, commit and push. */
export async function openPr() {
  const files = sourceTree(50_000)
  const job = await Job.start({ files })
  const { repository, serverUrl } = job.github
  // As on GitHub, the server has its objects packed and indexed.
  repository.git('repack', '-adq', '--write-bitmap-index')
  const paths = Object.keys(files).filter((_, index) => index % 10_000 === 7)
  const generated = await generate(job, `for file in ${paths.join(' ')}; do echo '// fixed' >> $file; done`)
  row('generate-fix, 5 of 50,000 files', `${seconds(generated.milliseconds)}, ${generated.megabytes} MB`)

  const second = await job.next()
  const folder = temporaryFolder()
  const script = `
    git clone --quiet --depth 1 -c 'http.extraheader=Authorization: basic ${BASIC_AUTH}' ${serverUrl}/${REPOSITORY} clone
    cd clone
    git apply --index ${generated.outputs['patch-file']}
    git commit --quiet --message 'Change files'
    git push --quiet origin HEAD:refs/heads/fix`
  const reset = () => repository.git('update-ref', '-d', 'refs/heads/fix')
  answerAtOnce(job.github)
  const times = await alternate(7, {
    baseline() {
      reset()
      rmSync(join(folder, 'clone'), { recursive: true, force: true })
      return timeCommand(['sh', '-ec', script], {
        cwd: folder,
        env: { ...GIT_ENV, GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'gc.auto', GIT_CONFIG_VALUE_0: '0' },
      })
    },
    async action() {
      reset()
      return concluded(await second.step({ mode: 'open-pr', branch: 'fix' })).milliseconds
    },
  })
  const speedUp = times.baseline / times.action
  row(
    'open-pr, 5 of 50,000 files (goal: 5x faster)',
    `${seconds(times.action)} against ${seconds(times.baseline)}: ${speedUp.toFixed(2)}x faster`,
    speedUp >= 5,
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
