import type { Trigger } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import { inlineCode } from '../markdown/build.ts'
import { formatDuration, formatList, pluralise } from '../text/format.ts'
import { excerptLog } from './job-log.ts'
import type { ContextRequest, FetchedContext } from './request.ts'

/** The jobs of a matrix tend to fail in the same way, so a few logs are enough. */
const MAX_JOBS = 8
const MAX_LENGTH_PER_JOB = 60_000
/** How long `fail-fast` takes to stop the other jobs of a matrix. */
const FAIL_FAST_MS = 120_000

interface Outcome {
  name: string
  conclusion: string | null
}

interface JobRun extends Outcome {
  started_at: string
  completed_at: string | null
  steps?: Outcome[]
}

const hasFailed = ({ conclusion }: Outcome) => conclusion === 'failure' || conclusion === 'timed_out'
const isCancelled = ({ conclusion }: Outcome) => conclusion === 'cancelled'
const endOf = ({ completed_at }: JobRun) => Date.parse(completed_at ?? '')

/**
 * GitHub calls a job that ran out of time `cancelled`, and gives the reason only to a token with `checks: read`.
 * So a cancelled job counts, unless it never began, or ended just after a failure, as under `fail-fast`.
 */
function mayHaveTimedOut(job: JobRun, failures: JobRun[]): boolean {
  const followsFailure = failures
    .map((failure) => endOf(job) - endOf(failure))
    .some((ms) => ms >= 0 && ms < FAIL_FAST_MS)
  return isCancelled(job) && job.steps?.length !== 0 && !followsFailure
}

function headingOf(job: JobRun): string {
  const steps = (job.steps ?? []).filter(isCancelled(job) ? isCancelled : hasFailed).map(({ name }) => `"${name}"`)
  const where = steps.length > 0 ? ` in step ${formatList(steps)}` : ''
  if (!isCancelled(job)) return `# Job "${job.name}" failed${where}`
  const duration = endOf(job) - Date.parse(job.started_at)
  return `# Job "${job.name}" ran out of time or was cancelled${where}${duration ? `, after ${formatDuration(duration)}` : ''}`
}

/** The failing steps of the run that triggered this one, or else of this run's finished jobs. */
export async function fetchFailedJobs(
  github: GitHub,
  trigger: Trigger,
  _: ContextRequest,
  maxLength: number,
): Promise<FetchedContext> {
  const { upstreamRun, eventName, runId } = trigger
  const run_id = upstreamRun?.id ?? runId
  const jobs = await github.call([`list the jobs of run ${run_id}`, 'actions: read'], (octokit) =>
    octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, { ...github.repo, run_id, per_page: 100 }),
  )
  const failures = jobs.filter(hasFailed)
  // The cause comes before a gate job that only reports it.
  const failed = jobs
    .filter((job) => hasFailed(job) || mayHaveTimedOut(job, failures))
    .sort((a, b) => endOf(a) - endOf(b) || 0)
  if (failed.length === 0) {
    const remedy = upstreamRun
      ? "Add `if: github.event.workflow_run.conclusion == 'failure'` to this job."
      : 'Trigger on `workflow_run`, or give this job `needs:` and `if: failure()`.'
    throw new Failure(
      'invalid-input',
      `\`context: failed-jobs\` found no failed job in run ${run_id}, on this \`${eventName}\` event. ${remedy}`,
    )
  }

  const omissions: string[] = []
  const shown = failed.slice(0, MAX_JOBS)
  // The rest is for headings and the notes on what is left out.
  const share = Math.min(MAX_LENGTH_PER_JOB, (maxLength / shown.length) * 0.9)
  const excerpts = await Promise.all(shown.map(({ id, name }) => fetchExcerpt(github, id, name, share)))
  const texts = shown.map((job, index) => {
    const { name } = job
    const excerpt = excerpts[index]
    if (!excerpt) omissions.push(`the log of ${inlineCode(name)}, which GitHub no longer has`)
    else if (excerpt.omitted > 0)
      omissions.push(`${pluralise(excerpt.omitted, 'line')} of the log of ${inlineCode(name)}`)
    return `${headingOf(job)}\n\n${excerpt?.text ?? ''}`
  })
  const others = failed.slice(MAX_JOBS).map(({ name }) => inlineCode(name))
  if (others.length > 0) omissions.push(`${pluralise(others.length, 'more failed job')}: ${formatList(others)}`)
  return { source: `failed jobs of run ${run_id}`, text: texts.join('\n\n'), omissions }
}

function fetchExcerpt(github: GitHub, job_id: number, name: string, maxLength: number) {
  const excerpt = github.call([`read the log of job "${name}"`, 'actions: read'], ({ rest }) => {
    const download = async () => {
      const { data } = await rest.actions.downloadJobLogsForWorkflowRun({
        ...github.repo,
        job_id,
        request: { parseSuccessResponseBody: false, once: true },
      })
      return excerptLog(data as AsyncIterable<Uint8Array>, maxLength)
    }
    // A stream can break after its first byte, so the reading is retried with the request.
    return github.withRetries(download, { repeatable: true })
  })
  return excerpt.catch(ignoreStatus(404, 410))
}
