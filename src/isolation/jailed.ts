import { mkdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import * as log from '../actions/log.ts'
import { sandboxArguments, sandboxFlags } from '../codex/arguments.ts'
import { configFlags, toToml } from '../codex/config.ts'
import { WITHHOLD_TOKEN } from '../codex/provider.ts'
import { messageOf } from '../failure.ts'
import { isInside } from '../files/paths.ts'
import type { Command, Output, Streams } from '../process/command.ts'
import { platform } from '../process/platform.ts'
import { runAttached, runProcess } from '../process/run.ts'
import { UNSEEN_BY_COMMANDS } from './codex-home.ts'
import { watchOutput } from './hints.ts'
import type { GatewayAccess, GitAccess, Isolation, IsolationParts } from './isolation.ts'
import type { JailedCommand } from './jail.ts'
import { privateFolderIn } from './layout.ts'
import { Loan } from './loan.ts'
import { Machine } from './machine.ts'
import type { Mount } from './mounts.ts'
import { withListeners } from './network/listeners.ts'
import { JailNetwork } from './network/network.ts'
import { GIT_LOGIN_NOTICE, refusalNotice, SHARED_PROC_NOTICE } from './notices.ts'
import type { Layer } from './overlays.ts'
import { profileFlags } from './profile.ts'
import { prepareSearchPaths, type SearchPaths } from './programs.ts'
import { pathsOf, type Survey } from './survey.ts'

type Launch = Pick<JailedCommand, 'argv' | 'mounts' | 'layer' | 'nestsSandbox'> & { env: NodeJS.ProcessEnv }

/** The agent and `verify` in the same jail, each with its own throwaway writes. */
export class JailIsolation implements Isolation {
  readonly policy
  readonly codex
  readonly login
  readonly #parts: IsolationParts
  readonly #machine: Machine
  /** Absent when the jail shares the runner's. */
  readonly #network: JailNetwork | undefined
  readonly #agentLayer: Layer
  /** Two jails can't mount one layer at once, so Codex processes that run side by side get one each. */
  readonly #idleLayers: Layer[]
  readonly #extraLayers: Layer[] = []
  /** Snapshots have copies of files that a permission profile may deny. */
  readonly #hiddenStores: Mount[] = []
  #connected = 0
  readonly #homeMounts: Mount[]
  /** For the agent's commands. Codex's own process differs in `#codexVariables`. */
  readonly #env: NodeJS.ProcessEnv
  readonly #paths: SearchPaths
  /** Root has no capabilities in the jail, and a container job's workspace is the host's user's. */
  readonly #loan: Loan | undefined
  #hasGitLoginFailed = false

  private constructor(parts: IsolationParts, machine: Machine, network: JailNetwork | undefined, layer: Layer) {
    const { policy, codex, home, env, scratch } = parts
    this.policy = policy
    this.codex = codex
    this.login = home.login
    this.#parts = parts
    this.#machine = machine
    this.#network = network
    const isRootThatWrites = !parts.user && process.getuid?.() === 0 && policy.sandbox !== 'read-only'
    this.#loan = isRootThatWrites ? new Loan([parts.runner.workspace], 0) : undefined
    this.#agentLayer = layer
    this.#idleLayers = [layer]
    this.#homeMounts = home.mount(privateFolderIn(scratch), {
      hidesSessions: this.#hasFullAccess && !policy.files.resumesThread,
    })
    this.#paths = prepareSearchPaths(codex, join(scratch, 'bin'), {
      writable: [...machine.survey.workFolders, ...machine.jail.overlays.map(({ path }) => path)],
      secret: home.privateFiles,
      hasExtensions: policy.extensions.exist,
    })
    this.#env = {
      ...env,
      ...machine.gitEnvironment(),
      ...network?.commandEnvironment(env),
      // Any other temporary folder is read-only in the jail, and Codex's sandbox needs a writable one.
      ...(env.TMPDIR && !isInside('/tmp', env.TMPDIR) && { TMPDIR: '/tmp' }),
      PATH: this.#paths.commands,
    }
  }

  static async create(parts: IsolationParts, survey: Survey): Promise<JailIsolation> {
    const { policy, scratch, env, user, signal } = parts
    const codexNeedsNetwork = policy.extensions.exist || !policy.usesGateway
    const network = policy.network === 'all' ? undefined : new JailNetwork(policy.network, { codexNeedsNetwork })
    const privateFolder = privateFolderIn(scratch)
    mkdirSync(privateFolder, { recursive: true })
    const hostEntries = network?.hostEntries ?? []
    const machine = new Machine({ ...parts, hostEntries, privateFolder }, survey)

    if (network && policy.extensions.exist)
      log.info(
        'MCP servers and hooks reach the network through HTTP_PROXY. For another protocol, list the host and port in `network`.',
      )

    const layer = await machine.start((argv, output) => {
      const command = { argv, env, cwd: '/' }
      return runProcess(user?.wrap(command) ?? command, { ...output, signal })
    })
    const isolation = new JailIsolation(parts, machine, network, layer)
    await isolation.#loan?.lend()
    if (parts.home.newSessions) await user?.takeOwnership([parts.home.newSessions])
    return isolation
  }

  get sandboxFlags(): string[] {
    const { mcpServers } = this.policy.extensions
    // Codex gives an MCP server only the variables that are named. Their values stay off the command line, which all can read.
    const proxyNames = Object.keys(this.#network?.codexEnvironment() ?? {})
    const settings = Object.entries(mcpServers).map(
      ([server, names]) => `mcp_servers.${server}.env_vars=${toToml([...names, ...proxyNames])}`,
    )
    return [...this.#innerSandboxFlags(this.#parts.home.privateFiles), ...configFlags(WITHHOLD_TOKEN, ...settings)]
  }

  get sessionsHome(): string {
    const { newSessions } = this.#parts.home
    return newSessions ? dirname(newSessions) : this.policy.files.codexHome
  }

  get instructions(): string | undefined {
    return this.#network?.description
  }

  get notices(): string[] {
    const refusals =
      this.policy.network !== 'all' && refusalNotice(this.policy.network, [...(this.#network?.refused ?? [])])
    const all = [
      this.#machine.jail.sharesProc && SHARED_PROC_NOTICE,
      refusals,
      this.#hasGitLoginFailed && GIT_LOGIN_NOTICE,
    ]
    return all.filter((notice) => notice !== false)
  }

  async runCodex(args: string[], streams: Streams, gateway: GatewayAccess | undefined): Promise<number> {
    const layer = this.#idleLayers.pop() ?? (await this.#createExtraLayer())
    const launch = { ...this.#codexLaunch(args, gateway), layer }
    const gatewayPort = gateway && Number(new URL(gateway.url).port)
    // With a login, Codex may connect before it reads the prompt.
    return this.#runConnected(launch, streams, { gatewayPort, readsInputFirst: gateway !== undefined }).finally(() =>
      this.#idleLayers.push(layer),
    )
  }

  attachCodex(args: string[], gateway: GatewayAccess | undefined): Promise<number> {
    const { env, ...launch } = this.#codexLaunch(args, gateway)
    const PATH = [this.codex.toolFolder, this.#parts.env.PATH].filter(Boolean).join(delimiter)
    const command = { ...launch, layer: this.#agentLayer, cwd: this.policy.files.workingDirectory }
    const spawn = (argv: string[]) => runAttached(this.#asAccount(argv, { ...env, PATH }))
    return this.#machine.jail.run(command, spawn, { onStdout: () => {}, onStderr: () => {} })
  }

  runProbe(argv: string[], streams: Streams): Promise<number> {
    const launch = this.#commandLaunch(argv)
    const mounts: Mount[] = [...(launch.mounts ?? []), { kind: 'tmpfs', path: UNSEEN_BY_COMMANDS }]
    return this.#run({ ...launch, mounts }, streams)
  }

  async runVerify(script: string, streams: Streams): Promise<number> {
    const layer = await this.#machine.createLayer()
    try {
      const launch = { ...this.#commandLaunch(platform.shell(script)), layer }
      return await this.#runConnected(launch, streams, { gatewayPort: undefined, readsInputFirst: false })
    } finally {
      await this.#machine.removeLayer(layer, { keepsTemporaryFiles: true })
    }
  }

  forGit(checkout: string, store: string): GitAccess {
    this.#hiddenStores.push({ kind: 'mask', path: store })
    const run = (command: Command, streams: Streams): Promise<number> => {
      const mounts: Mount[] = [...this.#parts.home.hide(), { kind: 'writable', path: store }]
      const spawn = (argv: string[], output: Output) => runProcess({ ...command, argv }, { ...streams, ...output })
      const jailed = { argv: command.argv, cwd: command.cwd ?? store, mounts, hasOwnNetwork: true }
      return this.#machine.jail.run(jailed, spawn, streams)
    }
    return { run, mayEnterNested: true, reclaimFiles: async () => this.#parts.user?.shareFiles(checkout) }
  }

  async release(): Promise<void> {
    const { home, user } = this.#parts
    this.#machine.survey.removePlantedGitFiles()
    this.login?.sync()
    await user?.restoreOwnership()
    // After `mode: setup`, another `codex` may still be at work.
    if (!this.policy.isForScripts) await this.#loan?.takeBack()
    await this.#machine.removeLayer(this.#agentLayer, { keepsTemporaryFiles: this.policy.sandbox !== 'read-only' })
    for (const layer of this.#extraLayers) await this.#machine.removeLayer(layer, { keepsTemporaryFiles: false })
    try {
      home.keepNewSessions()
    } catch (error) {
      log.warning(`The session was not saved in \`codex-home\`: ${messageOf(error)}`)
    }
  }

  async #createExtraLayer(): Promise<Layer> {
    const layer = await this.#machine.createLayer()
    this.#extraLayers.push(layer)
    return layer
  }

  get #hasFullAccess(): boolean {
    return this.policy.sandbox === 'danger-full-access'
  }

  get #codexVariables(): Record<string, string> {
    return { ...this.#network?.codexEnvironment(), PATH: this.#paths.codex }
  }

  /** Codex's sandbox, in which commands get back the variables that differ for Codex itself. */
  #innerSandboxFlags(denied: string[]): string[] {
    const { jail } = this.#machine
    const { workFolders } = this.#machine.survey
    const { gitFolders } = this.#parts.repositories
    const temporaryFolders = jail.temporaryFolders
    const restored = Object.keys(this.#codexVariables).map(
      (name) => `shell_environment_policy.set.${name}=${toToml(this.#env[name] ?? '')}`,
    )
    const sandbox = this.#hasFullAccess
      ? sandboxFlags(this.policy.permissions, true)
      : profileFlags(this.policy, { workFolders, gitFolders, temporaryFolders, denied })
    return [...sandbox, ...configFlags(...restored)]
  }

  #codexLaunch(args: string[], gateway?: GatewayAccess): Launch {
    const env = { ...gateway?.env, ...this.#parts.home.environment(this.codex.version), ...this.#codexVariables }
    return { argv: [this.codex.executable, ...args], env, mounts: this.#homeMounts, nestsSandbox: !this.#hasFullAccess }
  }

  /** A command in the same sandbox as the agent's. */
  #commandLaunch(argv: string[]): Launch {
    const { home, scratch } = this.#parts
    const inSandbox = (denied: string[]) => sandboxArguments(this.codex.version, this.#innerSandboxFlags(denied), argv)
    // Only a profile of the user's own needs the config.
    if (!this.policy.sandbox) return this.#codexLaunch(inSandbox(home.privateFiles))

    const path = join(scratch, 'empty-home')
    mkdirSync(path, { recursive: true })
    const mounts: Mount[] = [...home.hide(), { kind: 'tmpfs', path }]
    if (this.#hasFullAccess) return { argv, env: { CODEX_HOME: path }, mounts }
    return {
      argv: [this.codex.executable, ...inSandbox([])],
      env: { CODEX_HOME: path, PATH: this.#paths.codex },
      mounts,
      nestsSandbox: true,
    }
  }

  /** Runs a command with the ways out of the jail's network open, and watches what it prints. */
  async #runConnected(
    launch: Launch,
    streams: Streams,
    { gatewayPort, readsInputFirst }: { gatewayPort: number | undefined; readsInputFirst: boolean },
  ): Promise<number> {
    const network = this.#network
    const output = watchOutput(streams, {
      onGitLoginFailed: () => this.#noteGitLoginFailure(),
      onServiceRefused: (port) => network?.noteClosedPort(port),
    })
    const input = String(streams.input ?? '')
    const wrapped = network && withListeners(launch.argv, network.listeners(gatewayPort), { input, readsInputFirst })
    this.#connected++
    try {
      return await this.#run(
        { ...launch, argv: wrapped?.argv ?? launch.argv, mounts: [...(launch.mounts ?? []), ...this.#hiddenStores] },
        { ...streams, ...output, onChannel: wrapped?.connect },
      )
    } finally {
      if (--this.#connected === 0) network?.close()
      this.#machine.survey.removePlantedGitFiles()
    }
  }

  #run({ env, ...launch }: Launch, streams: Streams): Promise<number> {
    const command = { ...launch, cwd: this.policy.files.workingDirectory, hasOwnNetwork: this.#network !== undefined }
    const spawn = (argv: string[], output: Output) => runProcess(this.#asAccount(argv, env), { ...streams, ...output })
    return this.#machine.jail.run(command, spawn, streams)
  }

  #asAccount(argv: string[], env: NodeJS.ProcessEnv): Command {
    const cwd = this.policy.files.workingDirectory
    const command = { argv, env: { ...this.#env, ...env }, cwd, killOrphans: this.#machine.jail.sharesProc }
    return this.#parts.user?.wrap(command) ?? command
  }

  #noteGitLoginFailure(): void {
    const hasHidden =
      this.#parts.repositories.sanitisedConfigs.size > 0 || pathsOf(this.#machine.survey.credentials).length > 0
    if (this.#hasGitLoginFailed || !hasHidden) return
    this.#hasGitLoginFailed = true
    log.info(GIT_LOGIN_NOTICE)
  }
}
