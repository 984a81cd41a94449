import { mkdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { sandboxArguments, sandboxFlags } from '../codex/arguments.ts'
import type { Command, Streams } from '../process/command.ts'
import { platform } from '../process/platform.ts'
import { runAttached, runProcess } from '../process/run.ts'
import type { GatewayAccess, GitAccess, Isolation, IsolationParts } from './isolation.ts'

/** For macOS, where Codex's own sandbox is the only layer, and for `safety-strategy: unsafe`. */
export class UnjailedIsolation implements Isolation {
  readonly policy
  readonly codex
  readonly login
  readonly sandboxFlags
  readonly sessionsHome
  readonly instructions = undefined
  readonly notices = []
  readonly #parts: IsolationParts

  constructor(parts: IsolationParts) {
    this.policy = parts.policy
    this.codex = parts.codex
    this.login = parts.home.login
    this.sandboxFlags = sandboxFlags(parts.policy.permissions, parts.policy.network === 'all')
    this.sessionsHome = parts.policy.files.codexHome
    this.#parts = parts
  }

  runCodex(args: string[], streams: Streams, gateway?: GatewayAccess): Promise<number> {
    return runProcess(this.#codexCommand(args, gateway), streams)
  }

  attachCodex(args: string[], gateway: GatewayAccess | undefined): Promise<number> {
    return runAttached(this.#codexCommand(args, gateway))
  }

  runProbe(argv: string[], streams: Streams): Promise<number> {
    return runProcess(this.#sandboxed(argv), streams)
  }

  runVerify(script: string, streams: Streams): Promise<number> {
    const shell = platform.shell(script)
    return runProcess(this.policy.confinement === 'none' ? this.#withEmptyHome(shell) : this.#sandboxed(shell), streams)
  }

  forGit(checkout: string): GitAccess {
    const reclaimFiles = async () => this.#parts.user?.shareFiles(checkout)
    // Codex's sandbox does not hold our git, and so not what that starts either.
    return { run: runProcess, mayEnterNested: this.policy.confinement === 'none', reclaimFiles }
  }

  async release(): Promise<void> {
    this.login?.sync()
    await this.#parts.user?.restoreOwnership()
  }

  #sandboxed(argv: string[]): Command {
    const { sandbox } = this.policy
    if (sandbox === 'danger-full-access') return this.#withEmptyHome(argv)
    const args = sandboxArguments(this.codex.version, this.sandboxFlags, argv)
    // Only a profile of the user's own needs the config.
    return sandbox ? this.#withEmptyHome([this.codex.executable, ...args]) : this.#codexCommand(args)
  }

  #codexCommand(args: string[], gateway?: GatewayAccess): Command {
    const { env, home } = this.#parts
    const PATH = [this.codex.toolFolder, env.PATH].filter(Boolean).join(delimiter)
    return this.#command([this.codex.executable, ...args], {
      ...gateway?.env,
      ...home.environment(this.codex.version),
      PATH,
    })
  }

  #withEmptyHome(argv: string[]): Command {
    const CODEX_HOME = join(this.#parts.scratch, 'empty-home')
    mkdirSync(CODEX_HOME, { recursive: true })
    return this.#command(argv, { CODEX_HOME })
  }

  #command(argv: string[], variables: NodeJS.ProcessEnv): Command {
    const { env, user } = this.#parts
    const command = { argv, env: { ...env, ...variables }, cwd: this.policy.files.workingDirectory, killOrphans: true }
    return user?.wrap(command) ?? command
  }
}
