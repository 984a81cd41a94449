import { type Job, readJob } from './actions/job.ts'
import * as log from './actions/log.ts'
import { type Outcome, Report } from './actions/report.ts'
import { abortable, Step } from './actions/step.ts'
import { readTrigger } from './actions/trigger.ts'
import { asFailure, messageOf, stackTraceOf } from './failure.ts'
import { GitHub } from './github/github.ts'
import { canAgentSeeThisProcess } from './inputs/isolation.ts'
import { readInputs } from './modes/modes.ts'
import { normaliseProxyVariables } from './net/proxy.ts'
import { requireSupportedNode } from './process/node-version.ts'
import { restartWithCleanEnvironment, restoreEnvironment } from './process/restart.ts'
import { registerSecrets } from './secrets/environment.ts'
import { secrets } from './secrets/redactor.ts'

// `mode: setup` starts the action again in these two roles.
/** Runs the step, and publishes its outcome however it ends. */
export async function runStep({ isLocal }: { isLocal: boolean }): Promise<void> {
  // Whatever goes wrong below, only the last lines can make the step green.
  process.exitCode = 1
  // The libraries' deprecation notices are nothing that a user can act on.
  process.noDeprecation = true
  if (!restoreEnvironment() && canAgentSeeThisProcess(process.env, isLocal)) restartWithCleanEnvironment()
  registerSecrets(process.env, secrets)
  const job = readJob(process.env, { isLocal })
  const step = new Step(job.runner.temp)
  const report = new Report()
  process.on('uncaughtException', (error) => step.stop(asFailure(error)))

  let outcome: Outcome = await runMode(job, step, report).catch((error) => step.failureFor(error))
  try {
    report.publish(outcome)
  } catch (error) {
    outcome = asFailure(error)
    log.group('Stack trace', stackTraceOf(error))
    log.error(report.title, `The outputs could not be written: ${messageOf(error)}. Check that the disk has room.`)
  }
  await step.end().catch((error) => log.warning(`The step's temporary files were not all removed: ${messageOf(error)}`))
  process.exitCode = typeof outcome === 'string' ? 0 : 1
  // process.exit can deadlock with V8's compiler threads (nodejs/node#54918), so it is only the last resort.
  setTimeout(() => process.stdout.write('', () => process.exit()), 500).unref()
}

async function runMode(job: Job, step: Step, report: Report): Promise<Outcome> {
  requireSupportedNode(job.isLocal)
  normaliseProxyVariables()
  const { mode, inputs, trigger, githubToken, timeoutMinutes } = await readInputs(
    process.env,
    job,
    readTrigger(process.env, job),
  )
  step.startTimeout(timeoutMinutes)
  const [first, ...others] = trigger.upstreamRun?.pullNumbers.map((number) => `#${number}`) ?? []
  if (others.length > 0)
    log.info(
      `The run belongs to ${first} and to ${others.join(', ')}. This step takes ${first}, unless \`number\` names another.`,
    )
  const github = new GitHub(job.repository, githubToken, step.signal)
  return abortable(step.graceSignal, mode.run({ job, trigger, step, github, report }, inputs))
}
