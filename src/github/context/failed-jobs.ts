import { Failure } from '../../failure.ts'
import { inlineCode } from '../../report/markdown.ts'
import { count, some } from '../../text/wording.ts'
import { absentOn, type GitHub } from '../github.ts'
import { excerptLog } from './job-log.ts'
import type { ContextRequest, Fetched } from './request.ts'

/** A matrix tends to fail in the same way many times over. */
const MOST_JOBS = 8
const MOST_PER_JOB = 60_000

const hasFailed = ({ conclusion }: { conclusion: string | null }) =>
  conclusion === 'failure' || conclusion === 'timed_out'

/** The failing steps of the run that triggered this one, or else of this run's finished jobs. */
export async function fetchFailedJobs(github: GitHub, _: ContextRequest, room: number): Promise<Fetched> {
  const { repo, event, eventName, runId } = github.job
  const run_id = event.workflow_run?.id ?? runId
  const jobs = await github.call([`list the jobs of run ${run_id}`, 'actions: read'], (octokit) =>
    octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, { ...repo, run_id, per_page: 100 }),
  )
  const failed = jobs.filter(hasFailed)
  if (failed.length === 0) {
    const remedy = event.workflow_run
      ? "Add `if: github.event.workflow_run.conclusion == 'failure'` to this job."
      : 'Trigger on `workflow_run`, or give this job `needs:` and `if: failure()`.'
    throw new Failure(
      'invalid-input',
      `\`context: failed-jobs\` found no failed job in run ${run_id}, on this \`${eventName}\` event. ${remedy}`,
    )
  }

  const cuts: string[] = []
  const shown = failed.slice(0, MOST_JOBS)
  // The rest is for headings and the notes on what is left out.
  const share = Math.min(MOST_PER_JOB, (room / shown.length) * 0.9)
  const excerpts = await Promise.all(shown.map(({ id, name }) => fetchExcerpt(github, id, name, share)))
  const texts = shown.map(({ name, steps = [] }, index) => {
    const excerpt = excerpts[index]
    if (!excerpt) cuts.push(`the log of ${inlineCode(name)}, which GitHub no longer has`)
    else if (excerpt.omitted > 0) cuts.push(`${count(excerpt.omitted, 'line')} of the log of ${inlineCode(name)}`)
    const failedSteps = steps.filter(hasFailed).map((step) => `"${step.name}"`)
    return `# Job "${name}" failed${failedSteps.length > 0 ? ` in step ${some(failedSteps)}` : ''}\n\n${excerpt?.text ?? ''}`
  })
  const others = failed.slice(MOST_JOBS).map(({ name }) => inlineCode(name))
  if (others.length > 0) cuts.push(`${count(others.length, 'more failed job')}: ${some(others)}`)
  return { source: `failed jobs of run ${run_id}`, text: texts.join('\n\n'), cuts }
}

function fetchExcerpt(github: GitHub, job_id: number, name: string, room: number) {
  const excerpt = github.call([`read the log of job "${name}"`, 'actions: read'], ({ rest }) => {
    const download = async () => {
      const { data } = await rest.actions.downloadJobLogsForWorkflowRun({
        ...github.job.repo,
        job_id,
        request: { parseSuccessResponseBody: false, once: true },
      })
      return excerptLog(data as AsyncIterable<Uint8Array>, room)
    }
    // A stream can break after its first byte, so the reading is retried with the request.
    return github.withRetries(download, { repeatable: true })
  })
  return excerpt.catch(absentOn(404, 410))
}
