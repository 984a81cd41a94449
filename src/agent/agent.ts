import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Job } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { Report } from '../actions/report.ts'
import type { Step } from '../actions/step.ts'
import { execArguments, type Thread } from '../codex/arguments.ts'
import type { Codex } from '../codex/install.ts'
import { describeModel, type ModelChoice } from '../codex/model.ts'
import type { OutputSchema } from '../codex/schema.ts'
import { TerminalTranscript } from '../codex/terminal-transcript.ts'
import { Transcript } from '../codex/transcript.ts'
import { runTurn, type Turn } from '../codex/turn.ts'
import { addUsage, describeUsage, NO_USAGE, type Usage } from '../codex/usage.ts'
import { finalMessageOf } from '../codex/verdict.ts'
import { isAtLeast, SINCE } from '../codex/versions.ts'
import { asFailure, Failure } from '../failure.ts'
import { type Gateway, gatewayEnvironment, startGateway } from '../gateway/gateway.ts'
import type { AgentInputs } from '../inputs/agent.ts'
import { type IsolatedStep, isolateStep } from '../isolation/isolate.ts'
import type { Isolation } from '../isolation/isolation.ts'
import { probeSandbox } from '../isolation/probe.ts'
import { alert, blocks } from '../markdown/build.ts'
import { secrets } from '../secrets/redactor.ts'
import { Observer } from './observer.ts'

interface AskOptions {
  schema?: OutputSchema
  /** Folders whose AGENTS.md, skills and config Codex must ignore. */
  untrustedFolders?: string[]
  /** Runs the turn in a new thread of its own, so that it can run beside others. */
  isSeparate?: boolean
}

/** A thread as far as it has got. Codex reports its usage as a running total. */
interface Conversation {
  thread: Thread | undefined
  usage: Usage
}

/** Isolates Codex, hands it to `work`, and afterwards leaves nothing of it running and reports what it used. */
export async function withAgent<T>(
  { job, step, report }: { job: Pick<Job, 'runner' | 'run' | 'isLocal'>; step: Step; report: Report },
  inputs: AgentInputs,
  installed: Promise<Codex>,
  work: (agent: Agent) => Promise<T>,
): Promise<T> {
  const suitable = installed.then((codex) => requireFeatures(inputs, codex))
  step.awaitBeforeExit(suitable)
  const { runner, run } = job
  const { scratch, signal } = step
  const isolated = await isolateStep({
    runner,
    workflow: run.workflow,
    installed: suitable,
    policy: inputs.isolation,
    scratch,
    signal,
  })
  step.awaitBeforeExit(isolated.sudoDropped)
  const transcript = new (job.isLocal ? TerminalTranscript : Transcript)(runner.workspace)
  const agent = new Agent(step, report, inputs, isolated, transcript)
  try {
    const result = await work(agent)
    await isolated.sudoDropped
    return result
  } finally {
    await agent.close()
  }
}

function requireFeatures({ isolation, thread }: AgentInputs, codex: Codex): Codex {
  const needs = [
    ['permission-profile', isolation.permissions.profile && SINCE.permissionProfiles],
    ['fork', thread?.verb === 'fork' && SINCE.fork],
  ] as const
  for (const [input, version] of needs) {
    if (!version || isAtLeast(codex.version, version)) continue
    throw new Failure('invalid-input', `\`${input}\` needs Codex ${version} or later. Raise \`codex-version\`.`)
  }
  return codex
}

/** An isolated Codex: one main thread, and any separate ones, under one budget. */
export class Agent {
  readonly isolation: Isolation
  readonly transcript: Transcript
  readonly #step: Step
  readonly #report: Report
  readonly #inputs: AgentInputs
  readonly #sudoDropped: Promise<void>
  readonly #observer: Observer
  readonly #eventsFile: string
  readonly #usageBefore: Usage
  readonly #main: Conversation
  readonly #separate: Conversation[] = []
  /** Settles once the Codex that was started last is up. */
  #lastStart: Promise<void> = Promise.resolve()
  #gateway: Gateway | undefined
  #probed: Promise<void> | undefined
  readonly #stop = (error: unknown) => this.#step.stop(asFailure(error))

  constructor(step: Step, report: Report, inputs: AgentInputs, isolated: IsolatedStep, transcript: Transcript) {
    this.isolation = isolated.isolation
    this.#sudoDropped = isolated.sudoDropped
    this.transcript = transcript
    this.#step = step
    this.#report = report
    report.progress = () => transcript.progress
    this.#inputs = inputs
    this.#observer = new Observer(transcript, inputs)
    this.#usageBefore = inputs.thread?.usage ?? NO_USAGE
    this.#main = { thread: inputs.thread, usage: this.#usageBefore }
    this.#eventsFile = join(step.outputFolder, 'events.jsonl')
    writeFileSync(this.#eventsFile, '')
  }

  /** The gateway's count includes failed turns and sub-agents. Codex's is a total for the thread. */
  get usage(): Usage {
    const own = addUsage(this.#main.usage, this.#usageBefore, -1)
    return this.#gateway?.usage() ?? this.#separate.reduce((total, { usage }) => addUsage(total, usage), own)
  }

  get choice(): ModelChoice {
    return this.#observer.choice
  }

  /** Runs one turn, after any that came before, and returns its final message. */
  async ask(prompt: string, options: AskOptions = {}): Promise<string> {
    const conversation = options.isSeparate ? { thread: undefined, usage: NO_USAGE } : this.#main
    if (options.isSeparate) this.#separate.push(conversation)
    // Codex sets up its databases as it starts, so only one may be starting at a time.
    const previousStart = this.#lastStart
    const { promise, resolve: onStarted } = Promise.withResolvers<void>()
    this.#lastStart = promise
    await previousStart
    return this.#runTurn(conversation, prompt, options, onStarted).finally(onStarted)
  }

  async #runTurn(
    conversation: Conversation,
    prompt: string,
    options: AskOptions,
    onThreadStarted: () => void,
  ): Promise<string> {
    const { isolation, transcript } = this
    const { signal } = this.#step
    this.#gateway ??= await this.#startGateway()
    // The gateway holds the first request until the probe has passed. Without one, Codex itself has to wait.
    if (!this.#gateway) await this.#probe()

    const args = this.#arguments(conversation.thread, options)
    log.debug(() => `Codex's arguments: ${JSON.stringify(args)}`)
    const gateway = this.#gateway && {
      url: this.#gateway.url,
      env: gatewayEnvironment(process.env, this.#gateway.token),
    }
    const turn: Turn = { diagnostics: [] }
    try {
      const running = transcript.withHeartbeat('the model', () =>
        runTurn((io) => isolation.runCodex(args, io, gateway), turn, {
          prompt,
          eventsFile: this.#eventsFile,
          transcript,
          login: isolation.login,
          signal,
          onThreadStarted,
        }),
      )
      await Promise.all([running, this.#probe().catch(this.#stop)])
      signal.throwIfAborted()
      const answer = await this.#observer.answerOf(turn, this.#gateway ? undefined : isolation.sessionsHome)
      return finalMessageOf({ ...turn, answer }, options.schema)
    } finally {
      conversation.usage = turn.threadUsage ?? conversation.usage
      if (turn.threadId) conversation.thread = { verb: 'resume', id: turn.threadId }
      if (turn.threadId && !options.isSeparate) this.#report.set({ 'thread-id': turn.threadId })
    }
  }

  async close(): Promise<void> {
    const report = this.#report
    this.#gateway?.close()
    await this.isolation.release()

    const { usage } = this
    report.set({
      model: this.choice.model,
      'events-file': this.#eventsFile,
      'input-tokens': usage.input,
      'cached-input-tokens': usage.cachedInput,
      'output-tokens': usage.output,
      'reasoning-output-tokens': usage.reasoningOutput,
    })
    report.details.push(...this.isolation.notices.map((notice) => alert('NOTE', notice)))
    report.model = describeModel(this.choice)
    const commands = this.transcript.summary()
    if (commands) report.details.push(commands)
    report.facts.push(describeUsage(usage))
    log.info(`Used ${describeUsage(usage)}.`)
  }

  #arguments(thread: Thread | undefined, { schema, untrustedFolders = [] }: AskOptions): string[] {
    const { model, effort, flags, home } = this.#inputs
    const { policy, sandboxFlags, instructions } = this.isolation
    const schemaFile = schema && join(this.#step.scratch, 'schema.json')
    if (schemaFile) writeFileSync(schemaFile, schema.json, { mode: 0o644 })
    return execArguments({
      version: this.isolation.codex.version,
      sandboxFlags,
      instructions: instructions && blocks(home.developerInstructions, instructions),
      workingDirectory: policy.files.workingDirectory,
      model,
      effort,
      extraArgs: flags.flatMap(({ words }) => words),
      schemaFile,
      untrustedFolders,
      thread,
      gatewayUrl: this.#gateway?.url,
      provider: this.#gateway?.provider,
    })
  }

  /** The first call starts it. */
  #probe(): Promise<void> {
    this.#probed ??= probeSandbox(this.isolation, this.#step.signal).then(() => this.#sudoDropped)
    this.#step.awaitBeforeExit(this.#probed)
    return this.#probed
  }

  async #startGateway(): Promise<Gateway | undefined> {
    const { access } = this.#inputs
    if (access.via !== 'gateway') return undefined
    const gateway = await startGateway(access, {
      deadline: this.#step.deadline,
      ready: () => this.#probe(),
      onFailure: this.#stop,
      observer: this.#observer,
    })
    secrets.add(gateway.token)
    return gateway
  }
}
