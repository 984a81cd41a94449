import { lstatSync, mkdirSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Codex } from '../codex/install.ts'
import type { Job } from '../runner/job.ts'
import { isInside, isInsideAny } from '../runner/paths.ts'
import { platform, type Strategy } from '../runner/platform.ts'
import type { Command } from '../runner/process.ts'
import { type Checkouts, surveyCheckouts } from './checkouts.ts'
import { ConfinedHome, type HomeTerms } from './codex-home.ts'
import { childEnvironment } from './environment.ts'
import { type Cell, Jail, type Launch } from './jail.ts'
import { jailMounts } from './layout.ts'
import type { Mount } from './mounts.ts'
import { OtherUser } from './other-user.ts'
import { secrets } from './secrets.ts'

export interface Terms extends HomeTerms {
  strategy: Strategy
  codexUser: string | undefined
  passEnv: string[]
  workingDirectory: string
  addedFolders: string[]
}

/** Builds every command that is the agent's, or that reads what the agent left, under the safety strategy. */
export class Confinement {
  readonly withheld: string[]
  readonly home: ConfinedHome
  readonly #codex: Codex
  readonly #terms: Terms
  readonly #env: NodeJS.ProcessEnv
  readonly #scratch: string
  #jail: Jail | undefined
  #user: OtherUser | undefined
  #homeMounts: Mount[] = []
  #absent: string[] = []

  private constructor(job: Job, codex: Codex, terms: Terms, scratch: string) {
    this.home = new ConfinedHome(terms, job.workspace, scratch)
    const { env, withheld } = childEnvironment(process.env, terms.passEnv, secrets)
    this.withheld = withheld
    this.#env = env
    this.#codex = codex
    this.#terms = terms
    this.#scratch = scratch
  }

  static async create(
    job: Job,
    codex: Codex,
    terms: Terms,
    scratch: string,
    signal: AbortSignal,
  ): Promise<Confinement> {
    const checkouts = surveyCheckouts(job.workspace, terms.workingDirectory, job.temp)
    for (const credential of checkouts.credentials) secrets.add(credential)

    const confinement = new Confinement(job, codex, terms, scratch)
    try {
      await confinement.#settleIn()
      if (platform.hasJail && terms.strategy !== 'unsafe') await confinement.#buildJail(job, checkouts, signal)
    } catch (error) {
      await confinement.release()
      throw error
    }
    return confinement
  }

  get isJailed(): boolean {
    return this.#jail !== undefined
  }

  /** Codex, with its home. */
  codex(argv: string[], env: NodeJS.ProcessEnv = {}): Command {
    const PATH = [this.#codex.toolFolder, this.#env.PATH].filter(Boolean).join(delimiter)
    return this.#asAgent(
      argv,
      { ...env, ...this.home.environment(this.#codex.version), PATH },
      { mounts: this.#homeMounts },
    )
  }

  /** A command with the agent's rights, but an empty Codex home. */
  likeAgent(argv: string[], { offline = false } = {}): Command {
    const path = join(this.#scratch, 'empty-home')
    mkdirSync(path, { recursive: true })
    return this.#asAgent(
      argv,
      { CODEX_HOME: path },
      { offline, mounts: [...this.home.hide(), { kind: 'empty', path }] },
    )
  }

  /** A tool of the action's own that reads the workspace and writes to `store`. */
  tool(command: Command, store: string): Command {
    const cell: Cell = { cwd: command.cwd ?? store, mounts: [{ kind: 'writable', path: store }] }
    return this.#jail?.wrap(command.argv, cell, (argv) => ({ ...command, argv })) ?? command
  }

  /** A mount can't guard a path that does not exist, so one that the agent has created is removed. */
  removePlanted(): void {
    for (const path of this.#absent) rmSync(path, { recursive: true, force: true })
  }

  async release(): Promise<void> {
    this.home.login?.catchUp()
    await this.#user?.giveBack()
    this.removePlanted()
  }

  /** Makes the kept folders, for whoever Codex runs as. */
  async #settleIn(): Promise<void> {
    const { codexUser, codexHome, workingDirectory } = this.#terms
    const { keptFolders } = this.home
    for (const folder of codexUser ? [codexHome] : keptFolders) mkdirSync(folder, { recursive: true })
    if (!codexUser) return
    this.#user = await OtherUser.find(codexUser, this.#scratch, [this.#codex.executable, workingDirectory, codexHome])
    await this.#user.borrow(keptFolders)
  }

  async #buildJail(job: Job, checkouts: Checkouts, signal: AbortSignal): Promise<void> {
    const { strategy, workingDirectory, addedFolders } = this.#terms
    const asRoot = !this.#user && process.getuid?.() === 0
    const workFolders = [
      job.workspace,
      ...(isInside(job.workspace, workingDirectory) ? [] : [workingDirectory]),
      ...addedFolders,
    ]
    const mounts = jailMounts({
      job,
      scratch: this.#scratch,
      checkouts,
      workFolders,
      readOnly: strategy === 'read-only',
      userHome: this.#user?.home,
      asRoot,
    })
    this.#homeMounts = this.home.mount()
    // Another temporary folder would be read-only, and Codex's sandbox needs one.
    if (this.#env.TMPDIR && !isInside('/tmp', this.#env.TMPDIR)) this.#env.TMPDIR = '/tmp'

    this.#absent = checkouts.obeyed.filter(
      (path) => isInsideAny(workFolders, path) && !lstatSync(path, { throwIfNoEntry: false }),
    )
    this.#jail = new Jail(this.#codex.bwrap, mounts, asRoot)
    await this.#jail.check(this.#launcher({}), signal)
  }

  #asAgent(argv: string[], env: NodeJS.ProcessEnv, cell: Omit<Cell, 'cwd'>): Command {
    const launch = this.#launcher(env)
    return this.#jail?.wrap(argv, { ...cell, cwd: this.#terms.workingDirectory }, launch) ?? launch(argv)
  }

  #launcher(env: NodeJS.ProcessEnv): Launch {
    return (argv) => {
      const command = { argv, env: { ...this.#env, ...env }, cwd: this.#terms.workingDirectory, sweep: !this.#jail }
      return this.#user?.command(command) ?? command
    }
  }
}
