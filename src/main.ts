import type { Run } from './agent/host.ts'
import { asFailure, messageOf } from './failure.ts'
import { GitHub } from './github/github.ts'
import { type Inputs, readInputs } from './inputs/inputs.ts'
import { exec } from './modes/exec.ts'
import { useProxyFromEnvironment } from './net/http.ts'
import * as log from './report/log.ts'
import { type Outcome, Report } from './report/report.ts'
import { readJob } from './runner/job.ts'
import { Step, until } from './runner/step.ts'
import { secretValues } from './safety/environment.ts'
import { secrets } from './safety/secrets.ts'

export async function main({ local }: { local: boolean }): Promise<void> {
  // Whatever goes wrong below, only the last lines can make the step green.
  process.exitCode = 1
  for (const value of secretValues(process.env)) secrets.add(value)
  const step = new Step(readJob(process.env, { local }))
  const report = new Report()
  process.on('uncaughtException', (error) => step.stop(asFailure(error)))

  let outcome: Outcome
  try {
    useProxyFromEnvironment()
    const inputs = await readInputs(step.job, process.env)
    step.limitTo(inputs.timeoutMinutes)
    const github = new GitHub(step.job, inputs.githubToken, step.signal)
    outcome = await until(step.graceSignal, runMode({ step, github, report }, inputs))
  } catch (error) {
    outcome = step.causeOf(error)
  }

  try {
    await report.publish(outcome)
  } catch (error) {
    outcome = asFailure(error)
    log.error(
      report.title,
      `The outputs or the summary could not be written: ${messageOf(error)}. Check that the disk has room.`,
    )
  }
  await step.end().catch((error) => log.warning(`The step's temporary files were not all removed: ${messageOf(error)}`))
  // process.exit can deadlock with V8's compiler threads (nodejs/node#54918), so it is only for work that won't end.
  process.exitCode = typeof outcome === 'string' ? 0 : 1
  setTimeout(() => process.stdout.write('', () => process.exit()), 500).unref()
}

async function runMode(run: Run, inputs: Inputs): Promise<'success' | 'skipped'> {
  switch (inputs.mode) {
    case 'exec':
      return exec(run, inputs)
    case 'review':
      return (await import('./modes/review.ts')).review(run, inputs)
    case 'generate-fix':
      return (await import('./modes/generate-fix.ts')).generateFix(run, inputs)
    case 'open-pr':
      return (await import('./modes/open-pr.ts')).openPr(run, inputs)
    case 'setup':
      return (await import('./modes/setup.ts')).setup(run, inputs)
  }
}
