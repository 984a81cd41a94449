import { existsSync, readFileSync } from 'node:fs'
import { Failure } from '../failure.ts'
import type { Job } from './job.ts'

/** What started the run, and what it is about. Nothing else reads the event's payload. */
export interface Trigger {
  /** Such as `push`. Empty under the command-line tool. */
  eventName: string
  actor: Actor
  subject: Subject | undefined
  /** The head of the pull request, or of the run behind a `workflow_run` event. Other events name none. */
  head: Head | undefined
  /** What actions/checkout checks out by default. */
  ref: Ref
  /** When the actor asked for the run, if the event says. */
  time: number | undefined
  runId: number
  /** The run behind a `workflow_run` event. */
  upstreamRun: { id: number } | undefined
  /** The inputs of a `workflow_dispatch` event. */
  dispatchInputs: Record<string, unknown>
  isPrivateRepository: boolean | undefined
}

export interface Actor {
  login: string
  /** Unknown when the event was sent by someone else, as on a re-run. */
  isBot: boolean | undefined
}

/** A pull request or an issue. */
export interface Subject {
  kind: 'pull request' | 'issue'
  number: number
  /** As it was at the time of the event. A `workflow_run` event does not have it. */
  text: { title: string; body: string | null } | undefined
}

export interface Head {
  commit: string
  /** For the run of a tag, GitHub puts the tag here. */
  branch: string | undefined
  /** Unknown for a fork that has been deleted. */
  repository: string | undefined
  isFork: boolean
}

export interface Ref {
  /** In full, such as `refs/heads/main`. */
  name: string
  commit: string
  branch: string | undefined
  tag: string | undefined
  /** Whether `commit` is the test merge of the subject's head into its base. */
  isMerge: boolean
}

interface RepositoryPayload {
  id?: number
  full_name: string
  private?: boolean
}

interface SubjectPayload {
  number: number
  title: string
  body: string | null
  updated_at: string
}

interface HeadPayload {
  ref: string | null
  sha: string
  repo: RepositoryPayload | null
}

interface Payload {
  repository?: RepositoryPayload
  sender?: { login: string; type: string }
  inputs?: Record<string, unknown> | null
  pull_request?: SubjectPayload & { head?: HeadPayload }
  issue?: SubjectPayload & { pull_request?: object }
  comment?: { updated_at: string }
  review?: { submitted_at: string }
  workflow_run?: {
    id: number
    head_branch: string | null
    head_sha: string
    head_repository: RepositoryPayload | null
    pull_requests?: { number: number; base?: { repo?: { id: number } } }[]
  }
}

export function readTrigger(env: NodeJS.ProcessEnv, job: Job): Trigger {
  const file = env.GITHUB_EVENT_PATH
  return parseTrigger(file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}, env, job)
}

export function parseTrigger(payload: Payload, env: NodeJS.ProcessEnv, { isLocal, repository, run }: Job): Trigger {
  const { sender, comment, review, pull_request, issue, workflow_run } = payload
  const login = env.GITHUB_ACTOR ?? ''
  const eventName = env.GITHUB_EVENT_NAME ?? ''
  const subject = parseSubject(payload)
  const head = workflow_run
    ? { ref: workflow_run.head_branch, sha: workflow_run.head_sha, repo: workflow_run.head_repository }
    : pull_request?.head
  const time = comment?.updated_at ?? review?.submitted_at ?? pull_request?.updated_at ?? issue?.updated_at
  const ref = env.GITHUB_REF ?? ''
  return {
    eventName,
    actor: { login, isBot: sender?.login === login ? sender.type === 'Bot' : undefined },
    subject,
    head: head && parseHead(head, repository.fullName),
    ref: {
      name: ref,
      commit: env.GITHUB_SHA ?? '',
      // A merge queue's branch is temporary, and takes no pushes.
      branch: eventName === 'merge_group' ? undefined : /^refs\/heads\/(.+)/.exec(ref)?.[1],
      tag: /^refs\/tags\/(.+)/.exec(ref)?.[1],
      isMerge: ref === `refs/pull/${subject?.number}/merge`,
    },
    time: time ? Date.parse(time) : isLocal ? Date.now() : undefined,
    runId: run.id,
    upstreamRun: workflow_run && { id: workflow_run.id },
    dispatchInputs: payload.inputs ?? {},
    isPrivateRepository: payload.repository?.private,
  }
}

/** The API gives a pull request's head in the same shape as an event does. */
export function parseHead({ ref, sha, repo }: HeadPayload, baseRepository: string): Head {
  const repository = repo?.full_name
  const isFork = repository?.toLowerCase() !== baseRepository.toLowerCase()
  return { commit: sha, branch: ref ?? undefined, repository, isFork }
}

function parseSubject({ pull_request, issue, workflow_run, repository }: Payload): Subject | undefined {
  const direct = pull_request ?? issue
  if (direct) {
    const { number, title, body } = direct
    return { kind: pull_request || issue?.pull_request ? 'pull request' : 'issue', number, text: { title, body } }
  }
  // A run also lists the pull requests that forks have opened for themselves from its branch.
  const id = repository?.id
  const own = workflow_run?.pull_requests?.find(({ base }) => !id || (base?.repo?.id ?? id) === id)
  return own && { kind: 'pull request', number: own.number, text: undefined }
}

/** The `number` input, else the event's subject. `feature` names what needs it, for the error. */
export function requireSubjectNumber(
  { subject, eventName }: Trigger,
  chosen: number | undefined,
  feature: string,
  kind: Subject['kind'] | 'pull request or issue',
): number {
  // Every pull request is an issue too, but not the other way round.
  const fits = kind !== 'pull request' || subject?.kind === kind
  const number = chosen ?? (fits ? subject?.number : undefined)
  if (number) return number
  throw new Failure(
    'invalid-input',
    `${feature} needs ${kind === 'issue' ? 'an' : 'a'} ${kind}, and this \`${eventName || 'local'}\` event has none. Set \`number\`, or use another trigger.`,
  )
}
