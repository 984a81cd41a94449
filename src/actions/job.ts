import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { realPath } from '../files/paths.ts'

/** What the runner says about the job that this step is in. */
export interface Job {
  /** Started by the command-line tool: there is no actor to check, and nothing is posted. */
  isLocal: boolean
  repository: Repository
  run: WorkflowRun
  runner: Runner
}

export interface Repository {
  /** `owner/name`. */
  fullName: string
  url: string
  apiUrl: string
}

export interface WorkflowRun {
  id: number
  attempt: number
  url: string
  /** The path of the workflow's file, which unlike its name is unique. */
  workflow: string
  /** The job's key in that file. */
  jobId: string
}

/** The machine and its folders. Every path has its links resolved. */
export interface Runner {
  isHosted: boolean
  /** A process that lives exactly as long as the job. */
  jobPid: number
  workspace: string
  temp: string
  toolCache: string
  /** The action's own `dist/index.js`, and its folder. */
  actionEntry: string
  actionFolder: string
}

export function readJob(env: NodeJS.ProcessEnv, { isLocal }: { isLocal: boolean }): Job {
  const fullName = env.GITHUB_REPOSITORY ?? ''
  const url = `${env.GITHUB_SERVER_URL || 'https://github.com'}/${fullName}`
  const runId = Number(env.GITHUB_RUN_ID ?? 0)
  return {
    isLocal,
    repository: { fullName, url, apiUrl: env.GITHUB_API_URL || 'https://api.github.com' },
    run: {
      id: runId,
      attempt: Number(env.GITHUB_RUN_ATTEMPT || 1),
      url: `${url}/actions/runs/${runId}`,
      workflow:
        env.GITHUB_WORKFLOW_REF?.replace(/@refs\/.*$/, '').slice(fullName.length + 1) || env.GITHUB_WORKFLOW || '',
      jobId: env.GITHUB_JOB ?? '',
    },
    runner: readRunner(env),
  }
}

function readRunner(env: NodeJS.ProcessEnv): Runner {
  const temp = realPath(env.RUNNER_TEMP || tmpdir())
  const actionEntry = realPath(process.argv[1] ?? '.')
  return {
    isHosted: env.RUNNER_ENVIRONMENT === 'github-hosted',
    // In a container job the step has no parent, and the container's first process lasts as long as the job.
    jobPid: process.ppid || 1,
    workspace: realPath(env.GITHUB_WORKSPACE || process.cwd()),
    temp,
    toolCache: realPath(env.RUNNER_TOOL_CACHE || join(temp, 'tool-cache')),
    actionEntry,
    actionFolder: dirname(actionEntry),
  }
}
