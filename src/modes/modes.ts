import type { Job } from '../actions/job.ts'
import { readMinutes } from '../inputs/minutes.ts'
import { InputReader } from '../inputs/reader.ts'
import { exec } from './exec.ts'
import { generateFix } from './generate-fix.ts'
import type { Mode } from './mode.ts'
import { openPr } from './open-pr.ts'
import { publish } from './publish.ts'
import { releaseNotes } from './release-notes.ts'
import { review } from './review.ts'
import { setup } from './setup.ts'
import { triage } from './triage.ts'

const MODES = {
  exec,
  review,
  'release-notes': releaseNotes,
  triage,
  publish,
  'generate-fix': generateFix,
  'open-pr': openPr,
  setup,
}

/** The chosen mode with its typed inputs, or one Failure that lists every mistake. */
export async function readInputs(env: NodeJS.ProcessEnv, { isLocal, runner }: Job) {
  const reader = new InputReader(env, { workspace: runner.workspace, isLocal })
  const chosen = reader.choice('mode', Object.keys(MODES) as (keyof typeof MODES)[])
  // Without the mode, there is no telling what else is a mistake.
  if (reader.has('mode') && !chosen) reader.finish()

  const name = chosen ?? 'exec'
  const mode: Mode<unknown> = MODES[name]
  const inputs = await mode.readInputs(reader)
  const githubToken = reader.text('github-token') ?? ''
  const timeoutMinutes = readMinutes(reader, 'timeout-minutes') ?? 60
  if (isLocal && mode.needsWorkflow) reader.reject('mode', `can be \`${name}\` only in a workflow.`)
  reader.finish(name)
  return { name, mode, inputs, githubToken, timeoutMinutes }
}
