import { appendFileSync } from 'node:fs'
import * as core from '@actions/core'
import { type Failure, stackTraceOf } from '../failure.ts'
import { alert, blocks, footer } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatDuration } from '../text/format.ts'
import * as log from './log.ts'

export const OUTPUTS = [
  'final-message',
  'conclusion',
  'thread-id',
  'codex-version',
  'model',
  'events-file',
  'input-tokens',
  'cached-input-tokens',
  'output-tokens',
  'reasoning-output-tokens',
  'comment-url',
  'release-url',
  'applied-labels',
  'findings',
  'unreviewed-files',
  'has-patch',
  'changed-files',
  'patch-file',
  'pull-request-number',
  'pull-request-url',
  'pull-request-operation',
  'branch',
  'commit-sha',
] as const

type Outputs = Partial<Record<(typeof OUTPUTS)[number], string | number | boolean>>

export type Outcome = 'success' | 'skipped' | Failure

// GitHub drops a summary past 1 MiB.
const SUMMARY_BYTES = 1_000_000

/** Gathers the outputs and the job summary, and publishes them once, however the step ends. */
export class Report {
  title = 'Codex'
  /** What the step produced, first in the summary. */
  readonly results: string[] = []
  /** How it got there. */
  readonly details: string[] = []
  /** Short facts for the summary's last line. */
  readonly facts: string[] = []
  /** The model and effort, as Markdown for a footer. */
  model: string | undefined
  /** How far the work has got, for a reply that shows it. */
  progress: () => string | undefined = () => undefined
  readonly #outputs: Outputs = {}

  set(outputs: Outputs): void {
    Object.assign(this.#outputs, outputs)
  }

  /** Says one thing in both the log and the summary. */
  announce(markdown: string): void {
    log.info(markdown)
    this.results.push(markdown)
  }

  publish(outcome: Outcome): void {
    const failure = typeof outcome === 'string' ? undefined : outcome
    const conclusion = typeof outcome === 'string' ? outcome : outcome.conclusion
    if (failure) logFailure(this.title, failure)

    for (const [name, value] of Object.entries({ ...this.#outputs, conclusion })) {
      if (value !== undefined) core.setOutput(name, secrets.redact(String(value)))
    }

    const heading = failure
      ? `❌ ${this.title} failed: ${conclusion}`
      : `${outcome === 'skipped' ? '⏭️' : '✅'} ${this.title}`
    let bytesLeft = SUMMARY_BYTES
    const fitting = [...this.results, ...this.details].map((section) => {
      const size = Buffer.byteLength(section)
      if (size > bytesLeft) return '*A section was left out to fit GitHub’s size limit.*'
      bytesLeft -= size
      return section
    })
    const summary = blocks(
      `### ${heading}`,
      failure && alert('CAUTION', sanitise(failure.message, 4_000)),
      ...fitting,
      footer(this.model, ...this.facts, formatDuration(performance.now())),
    )
    const file = process.env.GITHUB_STEP_SUMMARY
    if (file) appendFileSync(file, `${secrets.redact(summary)}\n`)
  }
}

function logFailure(title: string, { conclusion, message, cause }: Failure): void {
  if (cause !== undefined) {
    if (conclusion === 'error') log.group('Stack trace', stackTraceOf(cause))
    else log.debug(() => stackTraceOf(cause))
  }
  log.error(`${title}: ${conclusion}`, message)
}
