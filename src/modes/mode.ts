import type { Job } from '../actions/job.ts'
import type { Report } from '../actions/report.ts'
import type { Step } from '../actions/step.ts'
import type { Trigger } from '../actions/trigger.ts'
import type { GitHub } from '../github/github.ts'
import type { Delivery } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'

/** What every mode is handed. The folders below take only the parts that they need. */
export interface StepContext {
  job: Job
  trigger: Trigger
  step: Step
  github: GitHub
  report: Report
}

/** How a mode ends when it does not throw. */
export type Success = 'success' | 'skipped'

export interface Mode<Inputs> {
  /** It can't run under the command-line tool. */
  needsWorkflow?: boolean
  /** Records input errors on `reader`. An input that is set but never read is reported as unused. */
  readInputs(reader: InputReader, trigger: Trigger): Inputs | Promise<Inputs>
  run(context: StepContext, inputs: Inputs): Promise<Success>
  /** For a mode that takes `trigger`: leaves what a second job needs to stay green when there is no request. */
  skipRequest?(context: StepContext, delivery: Pick<Delivery, 'name' | 'handover'>): Promise<unknown>
}
