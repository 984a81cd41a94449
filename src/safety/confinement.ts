import { existsSync, lstatSync, mkdirSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Codex } from '../codex/install.ts'
import { Login } from '../codex/login.ts'
import { Failure } from '../failure.ts'
import type { Job } from '../runner/job.ts'
import { isInside } from '../runner/paths.ts'
import { platform, type Strategy } from '../runner/platform.ts'
import type { Command } from '../runner/process.ts'
import { type Checkouts, surveyCheckouts } from './checkouts.ts'
import { childEnvironment } from './environment.ts'
import { type Cell, Jail, type Launch } from './jail.ts'
import { codexHomeMounts, jailMounts } from './layout.ts'
import type { Mount } from './mounts.ts'
import { OtherUser } from './other-user.ts'
import { secrets } from './secrets.ts'

const STATE_FOLDER = 'codex-exec-state'

/** The folders in a Codex home that outlast a step. */
export const KEPT_FOLDERS = ['sessions', STATE_FOLDER]

export interface Terms {
  strategy: Strategy
  codexUser: string | undefined
  passEnv: string[]
  workingDirectory: string
  addedFolders: string[]
  codexHome: string
  keptFolders: string[]
  /** Codex signs in with auth.json, and may refresh it. */
  usesLogin: boolean
}

/** Builds every command that is the agent's, or that reads what the agent left, under the safety strategy. */
export class Confinement {
  readonly withheld: string[]
  login: Login | undefined
  readonly #terms: Terms
  readonly #env: NodeJS.ProcessEnv
  readonly #scratch: string
  #jail: Jail | undefined
  #user: OtherUser | undefined
  #homeMounts: Mount[] = []
  #codexEnv: NodeJS.ProcessEnv = {}
  #absent: string[] = []

  private constructor(terms: Terms, scratch: string) {
    const { env, withheld } = childEnvironment(process.env, terms.passEnv, secrets)
    this.withheld = withheld
    this.#env = env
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

    const confinement = new Confinement(terms, scratch)
    await confinement.#prepareHome(job, codex)
    if (platform.hasJail && terms.strategy !== 'unsafe') await confinement.#buildJail(job, codex, checkouts, signal)
    return confinement
  }

  get #loginFolder(): string {
    return join(this.#scratch, 'login')
  }

  get isJailed(): boolean {
    return this.#jail !== undefined
  }

  /** Codex, with its home. */
  codex(argv: string[], env: NodeJS.ProcessEnv = {}): Command {
    return this.#asAgent(argv, { ...env, ...this.#codexEnv }, { mounts: this.#homeMounts })
  }

  /** A command with the agent's rights, but an empty Codex home. */
  likeAgent(argv: string[], { offline = false } = {}): Command {
    const home = this.#jail ? this.#terms.codexHome : join(this.#scratch, 'empty-home')
    if (!this.#jail) mkdirSync(home, { recursive: true })
    return this.#asAgent(
      argv,
      { CODEX_HOME: home },
      {
        offline,
        mounts: [home, this.#loginFolder].filter((path) => existsSync(path)).map((path) => ({ kind: 'empty', path })),
      },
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
    this.login?.catchUp()
    await this.#user?.giveBack()
    this.removePlanted()
  }

  async #prepareHome(job: Job, codex: Codex): Promise<void> {
    const { codexUser, codexHome, keptFolders, usesLogin, workingDirectory } = this.#terms
    const folders = keptFolders.map((name) => join(codexHome, name))
    const kept = [...keptFolders, ...(usesLogin ? ['auth.json'] : [])]
    // Codex would write wherever such a link leads, and in these places anyone may have made it.
    const link = kept.find((name) => lstatSync(join(codexHome, name), { throwIfNoEntry: false })?.isSymbolicLink())
    if (link && [job.workspace, '/tmp'].some((folder) => isInside(folder, codexHome))) {
      throw new Failure('invalid-input', `\`codex-home\` has a link named ${link}. Make it a real folder or file.`)
    }

    if (codexUser) {
      if (!existsSync(codexHome)) mkdirSync(codexHome, { recursive: true })
      this.#user = await OtherUser.find(codexUser, this.#scratch, [codex.executable, workingDirectory, codexHome])
      await this.#user.borrow(folders)
    } else {
      for (const folder of folders) mkdirSync(folder, { recursive: true })
    }
    // Codex would index all the sessions again at each start. Releases do not read each other's databases.
    this.#codexEnv = { CODEX_HOME: codexHome, CODEX_SQLITE_HOME: join(codexHome, STATE_FOLDER, codex.version) }
    this.#codexEnv.PATH = [codex.toolFolder, process.env.PATH].filter(Boolean).join(delimiter)
    if (usesLogin) this.login = new Login(codexHome)
  }

  async #buildJail(job: Job, codex: Codex, checkouts: Checkouts, signal: AbortSignal): Promise<void> {
    const { strategy, workingDirectory, addedFolders, codexHome, keptFolders } = this.#terms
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
    const loginFolder = this.login && this.#loginFolder
    if (loginFolder) this.login?.copyTo(loginFolder)
    this.#homeMounts = codexHomeMounts(codexHome, keptFolders, loginFolder)
    // Another temporary folder would be read-only, and Codex's sandbox needs one.
    if (this.#env.TMPDIR && !isInside('/tmp', this.#env.TMPDIR)) this.#env.TMPDIR = '/tmp'

    const isWork = (path: string) => workFolders.some((folder) => isInside(folder, path))
    this.#absent = checkouts.obeyed.filter((path) => isWork(path) && !lstatSync(path, { throwIfNoEntry: false }))
    this.#jail = new Jail(codex.bwrap, mounts, asRoot)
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
