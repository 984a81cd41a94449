import type { Job } from '../actions/job.ts'
import type { Report } from '../actions/report.ts'
import type { Trigger } from '../actions/trigger.ts'
import type { Remote } from '../git/remote.ts'
import type { GitHub } from '../github/github.ts'
import type { Proposal } from '../patch/policy.ts'
import type { FixManifest } from './manifest.ts'
import type { Target } from './target.ts'

/** A fix that has passed the policy on the tip of its target, and what it takes to deliver it. */
export interface Delivery {
  job: Pick<Job, 'run' | 'repository'>
  trigger: Trigger
  github: GitHub
  report: Report
  remote: Remote
  target: Target
  manifest: FixManifest
  proposal: Proposal
  title: string
  signed: boolean
}

/** Where the fix was put, if that gave another tree than `verify` saw. */
export function movedTo({ manifest, proposal }: Delivery): string | undefined {
  return proposal.to === manifest.tree ? undefined : proposal.from
}
