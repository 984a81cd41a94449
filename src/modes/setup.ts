import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as core from '@actions/core'
import { admitWhileInstalling, confine, type Run, termsFor } from '../agent/host.ts'
import { probeSandbox } from '../agent/probe.ts'
import type { HostInputs } from '../inputs/host.ts'
import * as log from '../report/log.ts'
import { platform } from '../runner/platform.ts'
import { startDaemon } from '../setup/daemon.ts'
import type { LaunchSettings } from '../setup/launcher.ts'

/** Puts a `codex` on PATH that later scripts can call with no real key. */
export async function setup(run: Run, inputs: HostInputs): Promise<'success'> {
  const { step, report } = run
  const { job } = step
  const codex = await (await admitWhileInstalling(run, inputs)).installed

  const terms = termsFor(inputs, job.workspace)
  const confinement = await confine(step, codex, terms)
  const readOnly = { permissions: { sandbox: 'read-only' }, sandbox: 'read-only', network: false } as const
  // Under `unsafe` the machine may have no sandbox at all, and scripts choose their own.
  if (inputs.strategy !== 'unsafe')
    await probeSandbox(confinement, codex, readOnly, step.signal).finally(() => confinement.release())

  const gateway = inputs.access.via === 'gateway' ? await startDaemon(job, inputs.access) : undefined
  if (gateway) log.mask(gateway.token)

  const settingsFile = join(step.keptFolder, 'launch.json')
  writeFileSync(settingsFile, JSON.stringify({ codex, terms, gateway } satisfies LaunchSettings), { mode: 0o600 })
  const bin = join(step.keptFolder, 'bin')
  mkdirSync(bin)
  for (const [name, script] of Object.entries(
    platform.shims('codex', [process.execPath, job.entry, 'launch', settingsFile]),
  )) {
    writeFileSync(join(bin, name), script, { mode: 0o755 })
  }
  core.addPath(bin)

  report.title = 'Codex setup'
  report.results.push('`codex` is on `PATH` for the rest of the job.')
  log.info(`Codex ${codex.version} is on PATH for the rest of the job.`)
  return 'success'
}
