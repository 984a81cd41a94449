import type { OutputSchema } from '../codex/schema.ts'
import { SEVERITIES, type Severity } from '../review/severity.ts'
import type { Job } from '../runner/job.ts'
import { type AgentInputs, readAgentInputs, readPrompt, readSchema } from './agent.ts'
import { resolvePath } from './files.ts'
import { type HostInputs, readHostInputs } from './host.ts'
import { InputReader } from './reader.ts'

const MODES = ['exec', 'review', 'generate-fix', 'open-pr', 'setup'] as const
/** GitHub ends a job after five days. */
const LONGEST_MINUTES = 7_200
/** What `git check-ref-format --branch` takes. */
const BRANCH = /^(?![-./])(?!.*(\.\.|\/\/|\/\.|@\{|\.lock(\/|$)))[^\s\p{Cc}~^:?*[\\]+(?<![./])$/u

export interface ExecInputs extends AgentInputs {
  prompt: string
  schema: OutputSchema | undefined
  comment: boolean
  name: string
}

export interface ReviewInputs extends AgentInputs {
  prompt: string | undefined
  /** Not read yet: if the pull request changes it, the base's version counts. */
  promptFile: string | undefined
  comment: boolean
  failOn: Severity | 'never'
  name: string
}

interface FixInputs {
  name: string
  base: string | undefined
  protectedPaths: string[]
}

export interface GenerateFixInputs extends AgentInputs, FixInputs {
  prompt: string
  verify: string | undefined
  maxAttempts: number
  comment: boolean
}

export interface OpenPrInputs extends FixInputs {
  number: number | undefined
  branch: string | undefined
  title: string | undefined
  labels: string[]
  draft: boolean
  signCommits: boolean
}

type ModeInputs =
  | ({ mode: 'exec' } & ExecInputs)
  | ({ mode: 'review' } & ReviewInputs)
  | ({ mode: 'generate-fix' } & GenerateFixInputs)
  | ({ mode: 'open-pr' } & OpenPrInputs)
  | ({ mode: 'setup' } & HostInputs)

export type Inputs = ModeInputs & { githubToken: string; timeoutMinutes: number }

/** One typed value for the mode, or one Failure that lists every mistake. */
export async function readInputs(job: Job, env: NodeJS.ProcessEnv): Promise<Inputs> {
  const reader = new InputReader(env)
  const mode = reader.choice('mode', MODES)
  // Without the mode, there is no telling what else is a mistake.
  if (reader.has('mode') && !mode) reader.finish()

  const inputs = {
    ...(await readMode(mode ?? 'exec', reader, job, env)),
    githubToken: reader.text('github-token') ?? '',
    timeoutMinutes: readTimeout(reader),
  }
  if (job.local && (mode === 'open-pr' || mode === 'setup'))
    reader.refuse('mode', `can be \`${mode}\` only in a workflow.`)
  reader.finish(inputs.mode)
  return inputs
}

async function readMode(
  mode: (typeof MODES)[number],
  reader: InputReader,
  job: Job,
  env: NodeJS.ProcessEnv,
): Promise<ModeInputs> {
  switch (mode) {
    case 'exec': {
      const comment = reader.boolean('comment') ?? false
      const agent = await readAgentInputs(reader, job, env, { sandbox: 'workspace-write', context: [], posts: comment })
      const prompt = await readPrompt(reader, job.workspace, agent.contextFiles)
      return {
        mode,
        ...agent,
        prompt,
        schema: await readSchema(reader, job.workspace),
        comment: comment && !job.local,
        name: readName(reader),
      }
    }
    case 'review': {
      reader.atMostOne('prompt', 'prompt-file')
      const promptFile = reader.text('prompt-file')
      return {
        mode,
        ...(await readAgentInputs(reader, job, env, { sandbox: 'read-only', context: ['pull-request'], posts: true })),
        prompt: reader.raw('prompt'),
        promptFile: promptFile && resolvePath(job.workspace, promptFile),
        comment: (reader.boolean('comment') ?? true) && !job.local,
        failOn: reader.choice('fail-on', ['never', ...SEVERITIES]) ?? 'never',
        name: readName(reader),
      }
    }
    case 'generate-fix':
      return { mode, ...(await readGenerateFix(reader, job, env)) }
    case 'open-pr':
      if (reader.raw('openai-api-key') || env.CODEX_API_KEY) {
        reader.problem(
          '`mode: open-pr` can write to the repository, so it refuses an API key. Give `openai-api-key` or CODEX_API_KEY to the `generate-fix` step alone.',
        )
      }
      return {
        mode,
        ...readFixInputs(reader),
        number: reader.wholeNumber('number'),
        branch: readBranch(reader, 'branch'),
        title: reader.text('title'),
        labels: reader.list('labels'),
        draft: reader.boolean('draft') ?? false,
        signCommits: reader.boolean('sign-commits') ?? false,
      }
    case 'setup':
      return { mode, ...(await readHostInputs(reader, job, env, [])) }
  }
}

async function readGenerateFix(reader: InputReader, job: Job, env: NodeJS.ProcessEnv): Promise<GenerateFixInputs> {
  const comment = reader.boolean('comment') ?? false
  const agent = await readAgentInputs(reader, job, env, { sandbox: 'workspace-write', context: [], posts: comment })
  const maxAttempts = reader.wholeNumber('max-attempts') ?? 3
  const hasFlag = (flag: string) => agent.flags.some(({ name }) => name === flag)

  if (hasFlag('--worktree'))
    reader.refuse('codex-args', 'has `--worktree`, but a fix is taken from the checkout. Remove it.')
  if (hasFlag('--ephemeral') && maxAttempts > 1) {
    reader.refuse(
      'codex-args',
      'has `--ephemeral`, which leaves no thread for a second attempt. Remove it, or set `max-attempts: 1`.',
    )
  }
  if (agent.sandbox === 'read-only') {
    reader.problem(
      '`mode: generate-fix` has to write, but `sandbox`, `permission-profile` or `safety-strategy` is read-only. Remove that input.',
    )
  }
  const prompt = await readPrompt(reader, job.workspace, agent.contextFiles)
  return {
    ...agent,
    ...readFixInputs(reader),
    prompt,
    verify: reader.text('verify'),
    maxAttempts,
    comment: comment && !job.local,
  }
}

function readFixInputs(reader: InputReader): FixInputs {
  return { name: readName(reader), base: readBranch(reader, 'base'), protectedPaths: reader.globs('protected-paths') }
}

function readName(reader: InputReader): string {
  return (
    reader.matching(
      'name',
      /^[\p{L}\p{N}][\p{L}\p{N} _.@+()-]{0,63}$/u,
      'up to 64 letters, digits, spaces and `_.@+()-`, starting with a letter or digit',
    ) ?? 'codex'
  )
}

function readBranch(reader: InputReader, name: 'base' | 'branch'): string | undefined {
  return reader.matching(name, BRANCH, 'the name of a branch')?.replace(/^refs\/heads\//, '')
}

function readTimeout(reader: InputReader): number {
  const minutes = Number(reader.matching('timeout-minutes', /^(?=.*[1-9])\d*\.?\d+$/, 'a number above 0') ?? 60)
  if (minutes > LONGEST_MINUTES)
    reader.refuse('timeout-minutes', `can be ${LONGEST_MINUTES} at most, the longest that a job can run.`)
  return minutes
}
