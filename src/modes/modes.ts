import type { Job, Repository } from '../actions/job.ts'
import type { Trigger } from '../actions/trigger.ts'
import { readMinutes } from '../inputs/minutes.ts'
import { type Delivery, readDelivery } from '../inputs/posting.ts'
import { InputReader } from '../inputs/reader.ts'
import { readRequest } from '../inputs/trigger-phrase.ts'
import { exec } from './exec.ts'
import type { Mode, StepContext } from './mode.ts'

const NAMES = ['exec', 'review', 'release-notes', 'triage', 'publish', 'generate-fix', 'open-pr', 'setup'] as const
const DEFAULT_MINUTES = 60

/** The chosen mode with its typed inputs, or one Failure that lists every mistake. */
export async function readInputs(env: NodeJS.ProcessEnv, { isLocal, runner, repository }: Job, event: Trigger) {
  const reader = new InputReader(env, { workspace: runner.workspace, isLocal })
  const chosen = reader.choice('mode', NAMES)
  // Without the mode, there is no telling what else is a mistake.
  if (reader.has('mode') && !chosen) reader.finish()

  const name = chosen ?? 'exec'
  const mode: Mode<unknown> = name === 'exec' ? exec : (await import('./on-demand.ts')).MODES[name]
  if (isLocal && mode.needsWorkflow) {
    reader.reject('mode', `can be \`${name}\` only in a workflow.`)
    reader.finish()
  }
  const request = mode.skipRequest && readRequest(reader, event)
  if (request === 'absent') {
    // The other inputs are not judged: a run for a fork's comment has no key, and is to be green all the same.
    const inputs = readDelivery(reader, [])
    return {
      name,
      mode: withoutRequest(mode),
      inputs,
      trigger: event,
      githubToken: '',
      timeoutMinutes: DEFAULT_MINUTES,
    }
  }
  const trigger = { ...event, request }
  const inputs = await mode.readInputs(reader, trigger)
  const githubToken = reader.text('github-token') ?? ''
  const timeoutMinutes = readMinutes(reader, 'timeout-minutes') ?? DEFAULT_MINUTES
  if (isLocal) checkLocalContext(reader, repository)
  reader.finish(name)
  return { name, mode, inputs, trigger, githubToken, timeoutMinutes }
}

/** The command-line tool has no run on GitHub, and may have no repository there. */
function checkLocalContext(reader: InputReader, { fullName }: Repository): void {
  if (/failed[-_]jobs/i.test(reader.env.INPUT_CONTEXT ?? ''))
    reader.reject('context', 'can be `failed-jobs` only in a workflow. Save the log, and give it as `context-file`.')
  for (const name of fullName ? [] : (['number', 'context'] as const)) {
    if (reader.has(name))
      reader.reject(
        name,
        'reads from GitHub, and the remote `origin` names no repository there. Set GITHUB_REPOSITORY to owner/name.',
      )
  }
}

function withoutRequest(mode: Mode<unknown>): Pick<Mode<unknown>, 'run'> {
  return {
    async run(context: StepContext, delivery: Delivery) {
      context.report.announce('There is no new request in this event, so Codex was not started.')
      await mode.skipRequest?.(context, delivery)
      return 'skipped'
    },
  }
}
