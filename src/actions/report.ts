import { appendFileSync, statSync, truncateSync } from 'node:fs'
import * as core from '@actions/core'
import { type Failure, messageOf, stackTraceOf } from '../failure.ts'
import { alert, blocks, footer } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatDuration } from '../text/format.ts'
import { blameFullDisk, describeFullDisk, isOutOfSpace } from './full-disk.ts'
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
    const failure = typeof outcome === 'string' ? undefined : blameFullDisk(outcome)
    const conclusion = typeof outcome === 'string' ? outcome : outcome.conclusion
    if (failure) logFailure(this.title, failure)
    const fullDisk = !failure && describeFullDisk()
    if (fullDisk) log.warning(`${fullDisk} Files that this step wrote may be incomplete.`)

    for (const [name, value] of Object.entries({ ...this.#outputs, conclusion })) {
      if (value !== undefined) setOutput(name, secrets.redact(String(value)))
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
    try {
      if (file) appendFileSync(file, `${secrets.redact(summary)}\n`)
    } catch (error) {
      log.warning(`The job summary could not be written: ${messageOf(error)}`)
    }
  }
}

/** On a full disk, the runner can still take an output from the log, in the way that it deprecates. */
function setOutput(name: string, value: string): void {
  const file = process.env.GITHUB_OUTPUT
  const size = file ? statSync(file).size : 0
  try {
    core.setOutput(name, value)
  } catch (error) {
    if (!file || !isOutOfSpace(messageOf(error))) throw error
    // The runner would fail the step over half an entry.
    truncateSync(file, size)
    // With no file, the library uses the log.
    delete process.env.GITHUB_OUTPUT
    core.setOutput(name, value)
  }
}

function logFailure(title: string, { conclusion, message, cause }: Failure): void {
  if (cause !== undefined) {
    if (conclusion === 'error') log.group('Stack trace', stackTraceOf(cause))
    else log.debug(() => stackTraceOf(cause))
  }
  log.error(`${title}: ${conclusion}`, message)
}
