import * as log from '../actions/log.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { type CodexInputs, readCodexInputs } from '../inputs/codex.ts'
import type { InputReader } from '../inputs/reader.ts'
import { isolateStep } from '../isolation/isolate.ts'
import { probeSandbox } from '../isolation/probe.ts'
import { startDaemon } from '../setup/daemon.ts'
import { installLauncher } from '../setup/launcher.ts'
import type { StepContext, Success } from './mode.ts'

/** Puts a `codex` on PATH that later scripts can call with no real key. */
export const setup = { readInputs, run, needsWorkflow: true }

function readInputs(reader: InputReader): CodexInputs {
  return readCodexInputs(reader)
}

async function run(context: StepContext, inputs: CodexInputs): Promise<Success> {
  const { job, step, report } = context
  const { access, isolation: policy } = inputs
  const { installed } = await prepareCodex(context, inputs)

  const { isolation, sudoDropped } = await isolateStep({
    runner: job.runner,
    workflow: job.run.workflow,
    installed,
    policy,
    scratch: step.scratch,
    signal: step.signal,
  })
  try {
    await sudoDropped
    // With no confinement the machine may have no sandbox at all, and scripts choose their own.
    if (policy.confinement !== 'none') await probeSandbox(isolation, step.signal)
  } finally {
    await isolation.release()
  }

  const { codex } = isolation
  const gateway = access.via === 'gateway' ? await startDaemon(job.runner, access) : undefined
  if (gateway) log.mask(gateway.token)
  installLauncher(step.outputFolder, job.runner.actionEntry, { codex, policy, gateway })

  report.title = 'Codex setup'
  report.results.push('`codex` is on `PATH` for the rest of the job.')
  log.info(`Codex ${codex.version} is on PATH for the rest of the job.`)
  return 'success'
}
