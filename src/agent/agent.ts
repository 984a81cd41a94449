import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execArguments, type Thread } from '../codex/arguments.ts'
import type { Codex } from '../codex/install.ts'
import type { OutputSchema } from '../codex/schema.ts'
import { runTurn, type Turn } from '../codex/turn.ts'
import { addUsage, describeUsage, NO_USAGE, type Usage } from '../codex/usage.ts'
import { judge } from '../codex/verdict.ts'
import { isAtLeast, SINCE } from '../codex/versions.ts'
import { asFailure, Failure } from '../failure.ts'
import { type Gateway, startGateway } from '../gateway/gateway.ts'
import type { AgentInputs } from '../inputs/agent.ts'
import * as log from '../report/log.ts'
import { Transcript } from '../report/transcript.ts'
import type { Confinement } from '../safety/confinement.ts'
import { gatewayEnvironment } from '../safety/environment.ts'
import { secrets } from '../safety/secrets.ts'
import { confine, type Run, termsFor } from './host.ts'
import { probeSandbox } from './probe.ts'

interface Options {
  schema?: OutputSchema
  /** Folders whose own instructions to Codex are not to be obeyed. */
  distrusted?: string[]
}

/** Confines Codex, hands it to `work`, and afterwards leaves nothing of it running and reports what it used. */
export async function withAgent<T>(
  run: Run,
  inputs: AgentInputs,
  codex: Codex,
  work: (agent: Agent) => Promise<T>,
): Promise<T> {
  const { step } = run
  const { flags, workingDirectory } = inputs
  const needs = [
    ['permission-profile', inputs.permissions.profile && SINCE.permissionProfiles],
    ['fork', inputs.thread?.verb === 'fork' && SINCE.fork],
  ] as const
  for (const [input, version] of needs) {
    if (!version || isAtLeast(codex.version, version)) continue
    throw new Failure('invalid-input', `\`${input}\` needs Codex ${version} or later. Raise \`codex-version\`.`)
  }

  const terms = termsFor(inputs, workingDirectory)
  terms.addedFolders = flags.flatMap(({ name, value }) => (name === '--add-dir' && value ? [value] : []))
  terms.usesWorktrees = flags.some(({ name }) => name === '--worktree')

  const agent = new Agent(run, inputs, codex, await confine(step, codex, terms))
  try {
    return await work(agent)
  } finally {
    await agent.close()
  }
}

/** One thread with a confined Codex. */
export class Agent {
  readonly codex: Codex
  readonly confinement: Confinement
  readonly transcript: Transcript
  readonly #run: Run
  readonly #inputs: AgentInputs
  readonly #eventsFile: string
  readonly #usageBefore: Usage
  #thread: Thread | undefined
  #threadUsage: Usage
  #gateway: Gateway | undefined
  #probed: Promise<void> | undefined

  constructor(run: Run, inputs: AgentInputs, codex: Codex, confinement: Confinement) {
    this.codex = codex
    this.confinement = confinement
    this.transcript = new Transcript(run.step.job.workspace)
    this.#run = run
    this.#inputs = inputs
    this.#thread = inputs.thread
    this.#usageBefore = this.#threadUsage = inputs.thread?.usage ?? NO_USAGE
    this.#eventsFile = join(run.step.keptFolder, 'events.jsonl')
    writeFileSync(this.#eventsFile, '')
  }

  /** The gateway's count includes failed turns and sub-agents. Codex's is a total for the thread. */
  get usage(): Usage {
    return this.#gateway?.usage() ?? addUsage(this.#threadUsage, this.#usageBefore, -1)
  }

  /** Runs one turn, after any that came before, and returns its final message. */
  async ask(prompt: string, { schema, distrusted = [] }: Options = {}): Promise<string> {
    const { step, report } = this.#run
    await this.#open()

    const schemaFile = schema && join(step.scratch, 'schema.json')
    if (schemaFile) writeFileSync(schemaFile, schema.json, { mode: 0o644 })
    const extraArgs = this.#inputs.flags.flatMap(({ words }) => words)
    const args = execArguments({
      ...this.#inputs,
      version: this.codex.version,
      extraArgs,
      schemaFile,
      distrusted,
      thread: this.#thread,
      gatewayUrl: this.#gateway?.url,
    })
    const command = this.confinement.codex(
      [this.codex.executable, ...args],
      this.#gateway && gatewayEnvironment(process.env, this.#gateway.token),
    )

    const redact = (text: string) => {
      this.confinement.home.login?.catchUp()
      return secrets.redact(text)
    }
    const turn: Turn = { diagnostics: [] }
    try {
      const { transcript } = this
      await transcript.during('the model', () =>
        runTurn(command, turn, { prompt, eventsFile: this.#eventsFile, transcript, redact, signal: step.signal }),
      )
      await this.#probed
      step.signal.throwIfAborted()
      return secrets.redact(judge(turn, schema))
    } finally {
      this.confinement.removePlanted()
      this.#threadUsage = turn.threadUsage ?? this.#threadUsage
      if (turn.threadId) {
        this.#thread = { verb: 'resume', id: turn.threadId }
        report.set({ 'thread-id': turn.threadId })
      }
    }
  }

  async close(): Promise<void> {
    const { report } = this.#run
    this.#gateway?.close()
    await this.confinement.release()

    const { usage } = this
    report.set({
      'events-file': this.#eventsFile,
      'input-tokens': usage.input,
      'cached-input-tokens': usage.cachedInput,
      'output-tokens': usage.output,
      'reasoning-output-tokens': usage.reasoningOutput,
    })
    const commands = this.transcript.summary()
    if (commands) report.details.push(commands)
    report.facts.push(describeUsage(usage))
    log.info(`Used ${describeUsage(usage)}.`)
  }

  async #open(): Promise<void> {
    if (this.#probed) return
    const { step } = this.#run
    const { access } = this.#inputs
    const stop = (error: unknown) => step.stop(asFailure(error))
    const probe = probeSandbox(this.confinement, this.codex, this.#inputs, step.signal)
    this.#probed = probe.catch(stop)
    step.waitAtEnd(probe)

    // The gateway holds the first request back, so with one the probe can overlap Codex's start.
    if (access.via !== 'gateway') return probe
    this.#gateway = await startGateway(access, { deadline: step.deadline, opens: probe, onFailure: stop })
    secrets.add(this.#gateway.token)
  }
}
