import { existsSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { realPath } from './paths.ts'

interface Repository {
  id?: number
  full_name: string
  private?: boolean
}

export interface PullRequestPayload {
  number: number
  title: string
  body: string | null
  updated_at: string
  head: { ref: string; sha: string; repo: Repository | null }
  base: { ref: string; sha: string }
}

/** The parts of a webhook payload that the action reads. */
export interface EventPayload {
  repository?: Repository
  sender?: { login: string; type: string }
  inputs?: Record<string, unknown> | null
  pull_request?: PullRequestPayload
  issue?: { number: number; title: string; body: string | null; updated_at: string; pull_request?: object }
  comment?: { updated_at: string }
  review?: { submitted_at: string }
  workflow_run?: {
    id: number
    head_branch: string | null
    head_sha: string
    head_repository: Repository | null
    pull_requests?: { number: number; base?: { repo?: { id: number } } }[]
  }
}

/** What the runner says about the job that this step is in. */
export type Job = ReturnType<typeof readJob>

export function readJob(env: NodeJS.ProcessEnv, { local }: { local: boolean }) {
  const repository = env.GITHUB_REPOSITORY ?? ''
  const [owner = '', repo = ''] = repository.split('/')
  const serverUrl = env.GITHUB_SERVER_URL || 'https://github.com'
  const temp = realPath(env.RUNNER_TEMP || tmpdir())
  const eventFile = env.GITHUB_EVENT_PATH
  const runId = Number(env.GITHUB_RUN_ID ?? 0)
  const entry = realPath(process.argv[1] ?? '.')

  return {
    /** Started by the command-line tool: there is no actor to check, and nothing is posted. */
    local,
    repository,
    repo: { owner, repo },
    repositoryUrl: `${serverUrl}/${repository}`,
    apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
    actor: env.GITHUB_ACTOR ?? '',
    eventName: env.GITHUB_EVENT_NAME ?? '',
    event: (eventFile && existsSync(eventFile) ? JSON.parse(readFileSync(eventFile, 'utf8')) : {}) as EventPayload,
    ref: env.GITHUB_REF ?? '',
    sha: env.GITHUB_SHA ?? '',
    /** The workflow's file, which unlike its name is unique. */
    workflow:
      env.GITHUB_WORKFLOW_REF?.replace(/@refs\/.*$/, '').slice(repository.length + 1) || env.GITHUB_WORKFLOW || '',
    id: env.GITHUB_JOB ?? '',
    runId,
    runAttempt: Number(env.GITHUB_RUN_ATTEMPT || 1),
    runUrl: `${serverUrl}/${repository}/actions/runs/${runId}`,
    hosted: env.RUNNER_ENVIRONMENT === 'github-hosted',
    /** The process that lives as long as the job. In a container job the step has no parent, and that is init. */
    pid: process.ppid || 1,
    workspace: realPath(env.GITHUB_WORKSPACE || process.cwd()),
    temp,
    toolCache: realPath(env.RUNNER_TOOL_CACHE || join(temp, 'tool-cache')),
    entry,
    bundle: dirname(entry),
  }
}
