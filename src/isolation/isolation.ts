import type { Runner } from '../actions/job.ts'
import type { Codex } from '../codex/install.ts'
import type { Login } from '../codex/login.ts'
import type { Command, Streams } from '../process/command.ts'
import type { CodexHome } from './codex-home.ts'
import type { IsolationPolicy } from './policy.ts'
import type { Repositories } from './repositories.ts'
import type { UnprivilegedUser } from './unprivileged-user.ts'

export interface GatewayAccess {
  url: string
  /** The variables that let Codex call it. */
  env: NodeJS.ProcessEnv
}

/** How the action's own git is to work in a checkout that the agent has written to. */
export interface GitAccess {
  run: (command: Command, streams: Streams) => Promise<number>
  /** Whether git may look inside nested repositories, where it would run programs that the agent put in their config. */
  mayEnterNested: boolean
  /** Lets this user change the files that another account has made there. */
  reclaimFiles: () => Promise<void>
}

/** Runs every command that is the agent's, or that reads what the agent left, as the policy has it. */
export interface Isolation {
  readonly policy: IsolationPolicy
  readonly codex: Codex
  readonly login: Login | undefined
  /** The flags that set up Codex's own sandbox, and the environment of its commands. */
  readonly sandboxFlags: string[]
  /** The folder whose `sessions` Codex writes to during the step. */
  readonly sessionsHome: string
  /** What the model should know about its surroundings. */
  readonly instructions: string | undefined
  /** What the user should know about them, as Markdown for the summary. */
  readonly notices: string[]

  runCodex(args: string[], streams: Streams, gateway: GatewayAccess | undefined): Promise<number>
  /** Runs Codex on this process's own streams, with the sandbox that `args` choose. */
  attachCodex(args: string[], gateway: GatewayAccess | undefined): Promise<number>
  /** Runs a short command as Codex would run one of the agent's. */
  runProbe(argv: string[], streams: Streams): Promise<number>
  /** `verify` runs the agent's code, so it gets the agent's rights and reach. */
  runVerify(script: string, streams: Streams): Promise<number>
  /** Git may write to `checkout` and to `store`. */
  forGit(checkout: string, store: string): GitAccess
  release(): Promise<void>
}

export interface IsolationOptions {
  runner: Runner
  /** The path of the running workflow's file in its repository. */
  workflow: string
  /** Awaited as late as possible, so that a download overlaps the rest. */
  installed: Promise<Codex>
  policy: IsolationPolicy
  scratch: string
  signal: AbortSignal
}

/** What each kind of isolation is built from. */
export interface IsolationParts extends IsolationOptions {
  codex: Codex
  env: NodeJS.ProcessEnv
  home: CodexHome
  user: UnprivilegedUser | undefined
  repositories: Repositories
}
