import { type Codex, installCodex } from '../codex/install.ts'
import { Failure } from '../failure.ts'
import { admitActor } from '../github/actor.ts'
import type { GitHub } from '../github/github.ts'
import type { HostInputs } from '../inputs/host.ts'
import * as log from '../report/log.ts'
import type { Report } from '../report/report.ts'
import type { Step } from '../runner/step.ts'
import { Confinement, type Terms } from '../safety/confinement.ts'
import { allowUserNamespaces, dropSudo } from '../safety/sudo.ts'
import { some } from '../text/wording.ts'

/** What every mode is handed. */
export interface Run {
  step: Step
  github: GitHub
  report: Report
}

/** Starts the install, and returns once the actor is admitted. The install goes on meanwhile. */
export async function admitWhileInstalling(
  { step, github, report }: Run,
  inputs: HostInputs,
): Promise<{ installed: Promise<Codex> }> {
  const installed = installCodex(step, inputs.codexVersion).then((codex) => {
    report.set({ 'codex-version': codex.version })
    report.facts.push(`Codex ${codex.version}`)
    return codex
  })
  step.waitAtEnd(installed)

  if (inputs.access.via === 'gateway' && inputs.access.credential.kind === 'key') log.mask(inputs.access.credential.key)
  if (step.job.local) return { installed }

  await admitActor(github, inputs.actors)
  if (inputs.access.via === 'login' && !(await github.isPrivate())) {
    throw new Failure(
      'forbidden',
      'The auth.json in `codex-home` is within the agent’s reach, so it is refused on a public repository. Use `openai-api-key`, or workload identity federation.',
    )
  }
  return { installed }
}

export function termsFor(inputs: HostInputs, workingDirectory: string): Terms {
  const { strategy, codexUser, passEnv, home, access } = inputs
  return {
    strategy,
    codexUser,
    passEnv,
    workingDirectory,
    addedFolders: [],
    codexHome: home.path,
    usesWorktrees: false,
    usesLogin: access.via === 'login',
  }
}

/** Applies the safety strategy. The jail is tried first, so that a machine that can't run Codex keeps its sudo. */
export async function confine(step: Step, codex: Codex, terms: Terms): Promise<Confinement> {
  await allowUserNamespaces(step.job)
  const confinement = await Confinement.create(step.job, codex, terms, step.scratch, step.signal)
  if (confinement.withheld.length > 0)
    log.info(`Withheld from Codex (see \`pass-env\`): ${some(confinement.withheld, 50)}`)
  if (terms.strategy === 'drop-sudo') await dropSudo(step.job)
  return confinement
}
