import { statSync } from 'node:fs'
import { Job } from '../../__tests__/support/job.ts'
import { run, say } from '../../__tests__/support/model.ts'
import { printingEvents, withStandInCodex } from '../../__tests__/support/stand-in-codex.ts'
import { measured, row, seconds } from './measure.ts'

function report(name, { milliseconds, megabytes, log, summary, outputs }) {
  const kilobytes = (text) => Math.ceil(Buffer.byteLength(text) / 1000)
  const sizes = { log: kilobytes(log), summary: kilobytes(summary), outputs: kilobytes(JSON.stringify(outputs)) }
  const figures = `${seconds(milliseconds)}, ${megabytes} MB; log ${sizes.log} kB, summary ${sizes.summary} kB, outputs ${sizes.outputs} kB`
  row(name, figures, megabytes < 300 && sizes.log < 5_000 && sizes.summary < 1_048 && sizes.outputs < 1_000)
}

/** Each load at a tenth of its size and then whole, to show that time grows no faster than the input. */
async function atTwoSizes(name, size, step) {
  for (const amount of [size / 10, size])
    report(name(amount.toLocaleString('en')), await step(amount, await Job.start()))
}

export async function context() {
  await atTwoSizes(
    (megabytes) => `failed-jobs, a ${megabytes} MB log`,
    200,
    (megabytes, job) => {
      const line =
        '2027-01-01T10:00:00.0000000Z \x1b[32mok\x1b[0m compiled one more of the many modules in this project\n'
      const megabyte = line.repeat(1e6 / line.length)
      const log = [
        '##[group]Run make\n',
        ...Array(megabytes).fill(megabyte),
        '##[error]Process completed with exit code 2.\n',
      ]
      job.github.jobs.push({ id: 1, run_id: 42, name: 'build', conclusion: 'failure', log })
      job.model.will(say('Done.'))
      return measured(job.step({ prompt: 'Explain.', context: 'failed-jobs' }))
    },
  )
}

export async function load() {
  // The real Codex would take hours to print this much, since it sends its whole history with each request.
  async function events(job, shape) {
    const step = await measured(withStandInCodex(job, printingEvents(shape)).step({ prompt: 'Go.' }))
    if (statSync(step.outputs['events-file']).size === 0) throw new Error('No events were saved.')
    return step
  }
  await atTwoSizes(
    (megabytes) => `${megabytes} MB of events`,
    500,
    (commands, job) => events(job, { commands, bytes: 1e6 }),
  )
  await atTwoSizes(
    (commands) => `${commands} commands`,
    10_000,
    (commands, job) => events(job, { commands, bytes: 500 }),
  )
  await atTwoSizes(
    (megabytes) => `one line of ${megabytes} MB`,
    50,
    (megabytes, job) => events(job, { commands: 1, bytes: megabytes * 1e6 }),
  )

  const job = await Job.start()
  job.model.will(say('word '.repeat(1e7)))
  report('a 50 MB reply, which is refused', await measured(job.step({ prompt: 'Go.' }), 'too-large'))

  await atTwoSizes(
    (megabytes) => `verify prints ${megabytes} MB`,
    1_000,
    (megabytes, job) => {
      job.model.will(run('echo fixed > README.md'), say('Fix it'))
      return measured(
        job.step({
          mode: 'generate-fix',
          prompt: 'Fix it.',
          verify: `head -c ${megabytes}MB <(yes 'one more line of output')`,
        }),
      )
    },
  )
}
