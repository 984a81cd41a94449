import type { Job } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { Report } from '../actions/report.ts'
import type { Step } from '../actions/step.ts'
import type { Trigger } from '../actions/trigger.ts'
import { type Codex, installCodex } from '../codex/install.ts'
import { Failure } from '../failure.ts'
import { repositoryRoot } from '../files/paths.ts'
import { openCheckout } from '../git/checkout.ts'
import { committedValues } from '../git/committed.ts'
import { authoriseActor } from '../github/actor.ts'
import type { GitHub } from '../github/github.ts'
import { isPrivateRepository } from '../github/queries.ts'
import type { CodexInputs } from '../inputs/codex.ts'
import { findProgram } from '../process/programs.ts'
import { secrets } from '../secrets/redactor.ts'

/** Starts the install, and returns once this run is known to be allowed. The install goes on meanwhile. */
export async function prepareCodex(
  {
    job,
    trigger,
    step,
    github,
    report,
  }: { job: Pick<Job, 'runner' | 'isLocal'>; trigger: Trigger; step: Step; github: GitHub; report: Report },
  { codexVersion, access, actors, isolation }: CodexInputs,
): Promise<{ installed: Promise<Codex> }> {
  const installed = installCodex(job.runner.toolCache, codexVersion, step).then((codex) => {
    report.set({ 'codex-version': codex.version })
    report.facts.push(`Codex ${codex.version}`)
    return codex
  })
  step.awaitBeforeExit(installed)

  if (access.via === 'gateway' && access.credential.kind === 'key') log.mask(access.credential.key)
  await clearCommittedSuspects(isolation.files.workingDirectory, step.signal)
  if (job.isLocal) return { installed }

  await authoriseActor(github, trigger, actors)
  if (access.via === 'login' && !(trigger.isPrivateRepository ?? (await isPrivateRepository(github)))) {
    throw new Failure(
      'forbidden',
      'The auth.json in `codex-home` is within the agent’s reach, so it is refused on a public repository. Use `openai-api-key`, or workload identity federation.',
    )
  }
  return { installed }
}

/** A variable often holds a test key that the repository has too. Redacting that would corrupt diffs and suggestions. */
async function clearCommittedSuspects(workingDirectory: string, signal: AbortSignal): Promise<void> {
  const root = repositoryRoot(workingDirectory)
  if (!root || !findProgram('git')) return
  for (const value of await committedValues(openCheckout(root, signal), secrets.suspects)) secrets.clearSuspect(value)
}
