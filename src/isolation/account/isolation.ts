import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join, relative } from 'node:path'
import * as log from '../../actions/log.ts'
import { sandboxFlags } from '../../codex/arguments.ts'
import { configFlags } from '../../codex/config.ts'
import { WITHHOLD_TOKEN } from '../../codex/provider.ts'
import { Failure } from '../../failure.ts'
import { isInside, isInsideAny, realPath } from '../../files/paths.ts'
import type { Streams } from '../../process/command.ts'
import { platform } from '../../process/platform.ts'
import { pathFolders } from '../../process/programs.ts'
import { runProcess } from '../../process/run.ts'
import { formatList } from '../../text/format.ts'
import { gitEnvironment } from '../git-settings.ts'
import type { GatewayAccess, GitAccess, Isolation, IsolationParts } from '../isolation.ts'
import { Loan } from '../loan.ts'
import { requireAllowedSandbox } from '../managed-config.ts'
import { NO_JAIL_NOTICE } from '../notices.ts'
import type { IsolationPolicy } from '../policy.ts'
import { requireNoCredentialInCommandLines } from '../processes.ts'
import { containerEngineSockets, findRunnerSecrets, privateInTemp } from '../runner-files.ts'
import { pathsOf, type Survey, surveyMachine } from '../survey.ts'
import { Account } from './account.ts'
import { Locks } from './locks.ts'

/** For root where there are no user namespaces, as in a default container. File permissions alone hold the agent. */
export class AccountIsolation implements Isolation {
  readonly policy: IsolationPolicy
  readonly codex
  readonly login = undefined
  /** Codex's own sandbox needs user namespaces too. */
  readonly sandboxFlags = [...sandboxFlags({ sandbox: 'danger-full-access' }, true), ...configFlags(WITHHOLD_TOKEN)]
  readonly sessionsHome
  readonly notices = [NO_JAIL_NOTICE]
  readonly #parts: IsolationParts
  readonly #account: Account
  readonly #survey: Survey
  readonly #locks = new Locks()
  /** What stays as it is, although it may lie in a folder that the account gets. */
  readonly #pinned: string[]
  readonly #loan: Loan
  readonly #agentHome: string
  readonly #codexHome: string
  #running = 0
  /** Settles once files have changed hands, or processes been killed, for the last command that started or ended. */
  #ready: Promise<void> = Promise.resolve()

  private constructor(parts: IsolationParts, account: Account, survey: Survey) {
    const { policy, codex, home, runner, repositories } = parts
    this.policy = { ...policy, confinement: 'account' }
    this.codex = codex
    this.sessionsHome = policy.files.codexHome
    this.#parts = parts
    this.#account = account
    this.#survey = survey
    this.#agentHome = this.#createHome(this.#passedInHome)
    this.#codexHome = this.#createHome([])
    home.linkInto(this.#codexHome)
    const pinned = [
      ...pathsOf(survey.credentials),
      ...survey.trustedCode,
      ...repositories.protectedGitPaths,
      ...home.config,
      runner.actionFolder,
      runner.toolCache,
      parts.scratch,
    ]
    const lent = [...home.persistentFolders, ...(policy.sandbox === 'read-only' ? [] : survey.workFolders)]
    this.#pinned = pinned.filter((path) => existsSync(path)).map(realPath)
    this.#loan = new Loan(lent, account.uid, this.#pinned)
  }

  static async create(parts: IsolationParts, name: string): Promise<AccountIsolation> {
    requireSuitable(parts.policy)
    requireNoCredentialInConfig(parts)
    requireNoCredentialInCommandLines()
    const account = await Account.find(name)
    const isolation = new AccountIsolation(parts, account, await surveyMachine(parts))
    await isolation.#lock().catch(async (error) => {
      await isolation.release()
      throw error
    })
    log.info(NO_JAIL_NOTICE)
    return isolation
  }

  get instructions(): string | undefined {
    return this.policy.sandbox === 'read-only' ? 'The workspace is read-only. You can write to /tmp.' : undefined
  }

  runCodex(args: string[], streams: Streams, gateway: GatewayAccess | undefined): Promise<number> {
    const { env } = this.#parts
    return this.#run([this.codex.executable, ...args], this.#agentHome, streams, {
      ...gateway?.env,
      // Codex's index of the sessions would hold paths in this folder, so it goes with it.
      CODEX_HOME: this.#codexHome,
      PATH: [this.codex.toolFolder, env.PATH].filter(Boolean).join(delimiter),
    })
  }

  attachCodex(): Promise<number> {
    throw new Error('`mode: setup` is refused where there is no jail.')
  }

  runProbe(argv: string[], streams: Streams): Promise<number> {
    return this.#run(argv, this.#agentHome, streams)
  }

  runVerify(script: string, streams: Streams): Promise<number> {
    return this.#run(platform.shell(script), this.#createHome(this.#passedInHome), streams)
  }

  forGit(_checkout: string, store: string): GitAccess {
    // Snapshots have copies of the files that are closed to the account.
    mkdirSync(store, { mode: 0o700 })
    return { run: runProcess, mayEnterNested: false, reclaimFiles: () => this.#ready }
  }

  async release(): Promise<void> {
    await this.#ready.catch(() => {})
    await this.#stopAll()
    await this.#loan.takeBack()
    this.#locks.release()
  }

  async #lock(): Promise<void> {
    const { runner, codex, policy, repositories, home, scratch } = this.#parts
    const { credentials, workFolders } = this.#survey
    const ofRunner = findRunnerSecrets(runner)
    const closed = [
      ...pathsOf(credentials),
      join(policy.files.codexHome, 'auth.json'),
      ...ofRunner.files,
      ...ofRunner.folders,
      ...privateInTemp(runner.temp, scratch).map(({ path }) => path),
    ]
    const guarded = [...closed, ...this.#pinned, runner.temp, homedir(), codex.executable]
    this.#locks.close(closed)
    this.#locks.replace(repositories.sanitisedConfigs)
    this.#locks.forbidWrites([...guarded, ...programFolders(workFolders)])
    await this.#account.requireUnwritable([...guarded, ...containerEngineSockets()])
    await this.#loan.lend()
    const { workingDirectory, passFiles } = policy.files
    const passed = passFiles.filter((path) => existsSync(path) && !this.#passedInHome.includes(path))
    await this.#account.requireReadable([
      codex.executable,
      scratch,
      workingDirectory,
      ...home.persistentFolders,
      ...passed,
    ])
  }

  async #run(argv: string[], HOME: string, streams: Streams, variables: NodeJS.ProcessEnv = {}): Promise<number> {
    const { env, policy } = this.#parts
    const git = gitEnvironment(env, { home: HOME, isOthers: true, isReadOnly: policy.sandbox === 'read-only' })
    const command = {
      argv,
      env: { ...env, ...git, HOME, TMPDIR: '/tmp', ...variables },
      cwd: policy.files.workingDirectory,
    }
    // Between commands, root's git may have written files.
    if (this.#running++ === 0) this.#ready = this.#ready.then(() => this.#loan.lend())
    try {
      await this.#ready
      return await runProcess(this.#account.wrap(command), streams)
    } finally {
      if (--this.#running === 0) this.#ready = this.#ready.then(() => this.#stopAll())
      await this.#ready
    }
  }

  async #stopAll(): Promise<void> {
    await this.#account.killAll()
    this.#survey.removePlantedGitFiles()
  }

  /** Those of `pass-files` that tools look for under `~`. */
  get #passedInHome(): string[] {
    const { passFiles, codexHome } = this.policy.files
    const elsewhere = [...this.#survey.workFolders, codexHome, this.#parts.runner.temp]
    return passFiles.filter(
      (path) => existsSync(path) && isInside(realPath(homedir()), path) && !isInsideAny(elsewhere, path),
    )
  }

  /** A folder of the account's, with copies of those files of the real home folder. It goes when the step ends. */
  #createHome(files: string[]): string {
    const folder = mkdtempSync(join(this.#parts.scratch, 'home-'))
    for (const path of files) cpSync(path, join(folder, relative(realPath(homedir()), path)), { recursive: true })
    // A link in a copied folder must not be followed.
    execFileSync('/bin/chown', ['-RPh', String(this.#account.uid), folder])
    return folder
  }
}

/** Codex has to read its config, and its commands run as the same account. */
function requireNoCredentialInConfig({ home, policy }: IsolationParts): void {
  const exposed = home.privateFiles.filter((path) => !isInsideAny(policy.files.passFiles, path))
  if (exposed.length === 0) return
  throw new Failure(
    'sandbox',
    `With no jail, the agent could read the credential in ${formatList(exposed)}. Take it out, or to hand it over, name that file in \`pass-files\`.`,
  )
}

/** The step must not go on with less than its inputs say. */
function requireSuitable({ sandbox, network, isSelfApproving }: IsolationPolicy): void {
  const refuse = (consequence: string) =>
    new Failure('sandbox', `This machine has no user namespaces, so \`codex-user\` runs with no jail, ${consequence}`)
  if (!sandbox || isSelfApproving)
    throw refuse('and with no sandbox of Codex’s. Remove `permission-profile` and `--approve-for-me`.')
  if (network !== 'all') throw refuse('and nothing can limit its network. To accept that, set `network: true`.')
  requireAllowedSandbox('danger-full-access')
}

/** On GitHub's machines all may write to the tool cache, where root would find a planted `git`. */
function programFolders(workFolders: string[]): string[] {
  const folders = pathFolders().filter((folder) => !isInsideAny(workFolders, realPath(folder)))
  for (const folder of folders) if (isInside('/tmp', folder)) mkdirSync(folder, { recursive: true })
  return folders
}
