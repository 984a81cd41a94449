import { lstatSync, mkdirSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Runner } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import { sandboxArguments } from '../codex/arguments.ts'
import type { Codex } from '../codex/install.ts'
import type { Login } from '../codex/login.ts'
import { isInside, isInsideAny } from '../files/paths.ts'
import { type Command, type Output, runToEnd, type Streams } from '../process/command.ts'
import { platform } from '../process/platform.ts'
import { runAttached, runProcess } from '../process/run.ts'
import { childEnvironment } from '../secrets/environment.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatList } from '../text/format.ts'
import { JailedCodexHome } from './codex-home.ts'
import { Jail, type JailedCommand } from './jail.ts'
import { jailMounts } from './layout.ts'
import type { Mount } from './mounts.ts'
import type { IsolationPolicy } from './policy.ts'
import { type Repositories, scanRepositories } from './repositories.ts'
import { allowUserNamespaces, dropSudo } from './sudo.ts'
import { UnprivilegedUser } from './unprivileged-user.ts'

type AgentCommand = Omit<JailedCommand, 'cwd'> & { env: NodeJS.ProcessEnv }
type Execute = (command: Command, output: Output) => Promise<number>

/** Applies the policy to this machine. The jail is tried first, so that a machine that can't run Codex keeps its sudo. */
export async function isolateStep(
  runner: Runner,
  codex: Codex,
  policy: IsolationPolicy,
  scratch: string,
): Promise<Isolation> {
  if (runner.isHosted) await allowUserNamespaces()
  const isolation = await Isolation.create(runner, codex, policy, scratch)
  if (isolation.withheldVariables.length > 0)
    log.info(`Withheld from Codex (see \`pass-env\`): ${formatList(isolation.withheldVariables, 50)}`)
  if (policy.dropsSudo) await dropSudo(runner.jobPid)
  return isolation
}

/** Runs every command that is the agent's, or that reads what the agent left, as the policy has it. */
export class Isolation {
  readonly policy: IsolationPolicy
  readonly codex: Codex
  readonly withheldVariables: string[]
  readonly #home: JailedCodexHome
  readonly #env: NodeJS.ProcessEnv
  readonly #scratch: string
  #jail: Jail | undefined
  #user: UnprivilegedUser | undefined
  #homeMounts: Mount[] = []
  #absentGitFiles: string[] = []

  private constructor(workspace: string, codex: Codex, policy: IsolationPolicy, scratch: string) {
    this.policy = policy
    this.codex = codex
    this.#home = new JailedCodexHome(policy.files, workspace, scratch)
    const { env, withheld } = childEnvironment(process.env, policy.passEnv, secrets)
    this.withheldVariables = withheld
    this.#env = env
    this.#scratch = scratch
  }

  static async create(runner: Runner, codex: Codex, policy: IsolationPolicy, scratch: string): Promise<Isolation> {
    const repositories = scanRepositories(runner.workspace, policy.files.workingDirectory, runner.temp)
    for (const credential of repositories.credentials) secrets.add(credential)

    const isolation = new Isolation(runner.workspace, codex, policy, scratch)
    try {
      await isolation.#prepareCodexHome()
      if (policy.confinement === 'jail') await isolation.#buildJail(runner, repositories)
    } catch (error) {
      await isolation.release()
      throw error
    }
    return isolation
  }

  get login(): Login | undefined {
    return this.#home.login
  }

  get isVerifyOffline(): boolean {
    return this.policy.confinement !== 'none' && !this.policy.network
  }

  /** Runs Codex, with its home. */
  runCodex(args: string[], streams: Streams, env?: NodeJS.ProcessEnv): Promise<number> {
    return this.#runAsAgent(this.#codexCommand(args, env), killable(streams), streams)
  }

  /** The same, on this process's own streams. */
  attachCodex(args: string[], env?: NodeJS.ProcessEnv): Promise<number> {
    const output = { onStdout: () => {}, onStderr: (chunk: Buffer) => process.stderr.write(chunk) }
    const execute: Execute = (command, { onStderr }) => runAttached(command, this.#jail && onStderr)
    return this.#runAsAgent(this.#codexCommand(args, env), execute, output)
  }

  /** Runs a command as Codex would run one of the agent's. */
  runSandboxed(argv: string[], streams: Streams): Promise<number> {
    const { sandbox } = this.policy
    // Only a profile of the user's own needs the config.
    if (!sandbox) return this.runCodex(this.#sandboxArguments(argv), streams)
    return this.#runWithoutCodexHome({ argv: sandbox === 'danger-full-access' ? argv : this.#inSandbox(argv) }, streams)
  }

  /** `verify` runs the agent's code, so it gets no more rights than the agent has. */
  runVerify(script: string, streams: Streams): Promise<number> {
    const shell = platform.shell(script)
    const argv = this.policy.confinement === 'codex-sandbox' ? this.#inSandbox(shell) : shell
    return this.#runWithoutCodexHome({ argv, offline: this.isVerifyOffline }, streams)
  }

  /** How the action's own git is to read a workspace that the agent has written to. It may write to `store`. */
  forGit(store: string) {
    const run = (command: Command, streams: Streams): Promise<number> => {
      if (!this.#jail) return runProcess(command, streams)
      const mounts: Mount[] = [{ kind: 'writable', path: store }]
      const spawn = (argv: string[], output: Output) => killable(streams)({ ...command, argv }, output)
      return this.#jail.run({ argv: command.argv, cwd: command.cwd ?? store, mounts }, spawn, streams)
    }
    // Codex's sandbox does not hold our git, and so not what that starts either.
    return { run, mayEnterNested: this.policy.confinement !== 'codex-sandbox' }
  }

  /** A mount can't protect a path that does not exist, so one that the agent has created is removed. */
  removePlantedGitFiles(): void {
    for (const path of this.#absentGitFiles) rmSync(path, { recursive: true, force: true })
  }

  async release(): Promise<void> {
    this.login?.sync()
    await this.#user?.restoreOwnership()
    this.removePlantedGitFiles()
  }

  /** Makes the folders that Codex writes to, for whoever it runs as. */
  async #prepareCodexHome(): Promise<void> {
    const { account, files } = this.policy
    const { persistentFolders } = this.#home
    for (const folder of account ? [files.codexHome] : persistentFolders) mkdirSync(folder, { recursive: true })
    if (!account) return
    const mustRead = [this.codex.executable, files.workingDirectory, files.codexHome]
    this.#user = await UnprivilegedUser.find(account, this.#scratch, mustRead)
    await this.#user.takeOwnership(persistentFolders)
  }

  async #buildJail(runner: Runner, repositories: Repositories): Promise<void> {
    const { isReadOnly, workingDirectory, addedFolders } = this.policy.files
    const isRoot = !this.#user && process.getuid?.() === 0
    const workFolders = [
      runner.workspace,
      ...(isInside(runner.workspace, workingDirectory) ? [] : [workingDirectory]),
      ...addedFolders,
    ]
    const mounts = jailMounts({
      runner,
      scratch: this.#scratch,
      repositories,
      workFolders,
      isReadOnly,
      userHome: this.#user?.home,
      isRoot,
    })
    this.#homeMounts = this.#home.mount()
    // Any other temporary folder is read-only in the jail, and Codex's sandbox needs a writable one.
    if (this.#env.TMPDIR && !isInside('/tmp', this.#env.TMPDIR)) this.#env.TMPDIR = '/tmp'

    this.#absentGitFiles = repositories.protectedGitPaths.filter(
      (path) => isInsideAny(workFolders, path) && !lstatSync(path, { throwIfNoEntry: false }),
    )
    this.#jail = new Jail(this.codex.bwrap, mounts, { isRoot })
    await this.#jail.check((argv, output) => runToEnd(this.#asAccount(argv, {}), output))
  }

  #codexCommand(args: string[], env: NodeJS.ProcessEnv = {}): AgentCommand {
    log.debug(() => `Codex's arguments: ${JSON.stringify(args)}`)
    const PATH = [this.codex.toolFolder, this.#env.PATH].filter(Boolean).join(delimiter)
    return {
      argv: [this.codex.executable, ...args],
      env: { ...env, ...this.#home.environment(this.codex.version), PATH },
      mounts: this.#homeMounts,
    }
  }

  #sandboxArguments(argv: string[]): string[] {
    return sandboxArguments({ ...this.policy, version: this.codex.version }, argv)
  }

  #inSandbox(argv: string[]): string[] {
    return [this.codex.executable, ...this.#sandboxArguments(argv)]
  }

  #runWithoutCodexHome(command: Pick<AgentCommand, 'argv' | 'offline'>, streams: Streams): Promise<number> {
    const path = join(this.#scratch, 'empty-home')
    mkdirSync(path, { recursive: true })
    const mounts: Mount[] = [...this.#home.hide(), { kind: 'tmpfs', path }]
    return this.#runAsAgent({ ...command, env: { CODEX_HOME: path }, mounts }, killable(streams), streams)
  }

  #runAsAgent(command: AgentCommand, execute: Execute, output: Output): Promise<number> {
    const spawn = (argv: string[], output: Output) => execute(this.#asAccount(argv, command.env), output)
    if (!this.#jail) return spawn(command.argv, output)
    return this.#jail.run({ ...command, cwd: this.policy.files.workingDirectory }, spawn, output)
  }

  #asAccount(argv: string[], env: NodeJS.ProcessEnv): Command {
    const cwd = this.policy.files.workingDirectory
    const command = { argv, env: { ...this.#env, ...env }, cwd, killOrphans: !this.#jail }
    return this.#user?.wrap(command) ?? command
  }
}

function killable(streams: Streams): Execute {
  return (command, { onStdout, onStderr }) => runProcess(command, { ...streams, onStdout, onStderr })
}
