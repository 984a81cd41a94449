import { existsSync, readFileSync } from 'node:fs'
import { Failure } from '../failure.ts'
import type { Job } from './job.ts'

/** What started the run, and what it is about. Nothing else reads the event's payload. */
export interface Trigger {
  /** Such as `push`. Empty under the command-line tool. */
  eventName: string
  actor: Actor
  subject: Subject | undefined
  /** The comment, review or issue that the event is about. */
  post: Post | undefined
  /** What that asks for, in a step that has the `trigger` input. */
  request?: Request | undefined
  /** The head of the pull request, or of the run behind a `workflow_run` event. Other events name none. */
  head: Head | undefined
  /** What actions/checkout checks out by default. */
  ref: Ref
  /** When the actor asked for the run, if the event says. */
  time: number | undefined
  runId: number
  /** The run behind a `workflow_run` event. */
  upstreamRun: { id: number; pullNumbers: number[] } | undefined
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

export interface Post {
  kind: 'comment' | 'code comment' | 'review' | 'issue'
  id: number
  nodeId: string
  url: string
  author: string
  body: string
  /** False when the event is an edit, a label or the like. */
  isNew: boolean
  /** It starts with a marker of the action's. With a person's token, the author would not tell. */
  isOwn: boolean
  /** For a comment on code. `threadId` is the comment that starts its thread. */
  code: { path: string; line: number | undefined; hunk: string; threadId: number } | undefined
}

export interface Request {
  post: Post
  /** What follows the trigger phrase. */
  text: string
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

interface PostPayload {
  id: number
  node_id: string
  html_url: string
  user?: { login: string } | null
  body?: string | null
  path?: string
  line?: number | null
  original_line?: number | null
  diff_hunk?: string
  in_reply_to_id?: number
}

interface SubjectPayload extends PostPayload {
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
  action?: string
  repository?: RepositoryPayload
  sender?: { login: string; type: string }
  inputs?: Record<string, unknown> | null
  pull_request?: SubjectPayload & { head?: HeadPayload }
  issue?: SubjectPayload & { pull_request?: object }
  comment?: PostPayload & { updated_at: string }
  review?: PostPayload & { submitted_at: string }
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
    post: parsePost(eventName, payload),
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
    upstreamRun: workflow_run && { id: workflow_run.id, pullNumbers: pullNumbersOf(payload) },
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

function parsePost(eventName: string, { action = '', comment, review, issue }: Payload): Post | undefined {
  const posts: Record<string, [Post['kind'], PostPayload | undefined]> = {
    issue_comment: ['comment', comment],
    pull_request_review_comment: ['code comment', comment],
    pull_request_review: ['review', review],
    issues: ['issue', issue],
  }
  const [kind, post] = posts[eventName] ?? []
  if (!kind || !post) return undefined
  const { id, path, diff_hunk: hunk = '' } = post
  const body = post.body ?? ''
  return {
    kind,
    id,
    nodeId: post.node_id,
    url: post.html_url,
    author: post.user?.login ?? '',
    body,
    isNew: ['created', 'submitted', 'opened'].includes(action),
    isOwn: body.startsWith('<!-- codex-exec-action:'),
    code: path
      ? { path, line: post.line ?? post.original_line ?? undefined, hunk, threadId: post.in_reply_to_id ?? id }
      : undefined,
  }
}

function parseSubject(payload: Payload): Subject | undefined {
  const { pull_request, issue } = payload
  const direct = pull_request ?? issue
  if (direct) {
    const { number, title, body } = direct
    return { kind: pull_request || issue?.pull_request ? 'pull request' : 'issue', number, text: { title, body } }
  }
  const [number] = pullNumbersOf(payload)
  return number ? { kind: 'pull request', number, text: undefined } : undefined
}

function pullNumbersOf({ workflow_run, repository }: Payload): number[] {
  // A run also lists the pull requests that forks have opened for themselves from its branch.
  const id = repository?.id
  const own = workflow_run?.pull_requests?.filter(({ base }) => !id || (base?.repo?.id ?? id) === id) ?? []
  return own.map(({ number }) => number)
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
  const need = `${feature} needs ${kind === 'issue' ? 'an' : 'a'} ${kind}`
  throw new Failure(
    'invalid-input',
    eventName
      ? `${need}, and this \`${eventName}\` event has none. Set \`number\`, or use another trigger.`
      : `${need}. Set \`number\`.`,
  )
}
