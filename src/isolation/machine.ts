import { lstatSync, mkdirSync, rmSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Runner } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { Codex } from '../codex/install.ts'
import { messageOf } from '../failure.ts'
import { isInside, isInsideAny, realPath } from '../files/paths.ts'
import { outputOf } from '../process/command.ts'
import { findProgram, pathFolders } from '../process/programs.ts'
import { formatList } from '../text/format.ts'
import { findHiddenCredentials } from './credentials/credentials.ts'
import { Jail, type Spawn } from './jail.ts'
import { jailMounts } from './layout.ts'
import { findPostActions } from './local-actions.ts'
import { Layer } from './overlays.ts'
import type { FileAccess } from './policy.ts'
import type { Repositories } from './repositories.ts'
import type { UnprivilegedUser } from './unprivileged-user.ts'

export interface MachineOptions {
  runner: Runner
  /** The path of the running workflow's file in its repository. */
  workflow: string
  codex: Codex
  files: FileAccess
  repositories: Repositories
  user: UnprivilegedUser | undefined
  hostEntries: string[]
  scratch: string
  privateFolder: string
  signal: AbortSignal
}

/** The files of the jail: what it shows, what it hides, and what becomes of writes. */
export class Machine {
  readonly jail: Jail
  readonly home: string
  readonly workFolders: string[]
  /** What `pass-files` could hand over. */
  readonly hiddenPaths: string[]
  readonly #options: MachineOptions
  readonly #absentGitFiles: string[]
  #layers = 0

  private constructor(options: MachineOptions, jail: Jail, home: string, workFolders: string[], hiddenPaths: string[]) {
    this.jail = jail
    this.home = home
    this.workFolders = workFolders
    this.hiddenPaths = hiddenPaths
    this.#options = options
    this.#absentGitFiles = options.repositories.protectedGitPaths.filter(
      (path) => isInsideAny(workFolders, path) && !lstatSync(path, { throwIfNoEntry: false }),
    )
  }

  static async survey(options: MachineOptions): Promise<Machine> {
    const { runner, codex, files, repositories, user, scratch, signal } = options
    const home = realPath(user?.home ?? homedir())
    const isRoot = !user && process.getuid?.() === 0
    const outside = isInside(runner.workspace, files.workingDirectory) ? [] : [files.workingDirectory]
    const workFolders = [runner.workspace, ...outside, ...files.addedFolders]
    const credentials = await findHiddenCredentials({
      runner,
      homes: [...new Set([realPath(homedir()), home])],
      checkouts: repositories.roots,
      toolConfigs: repositories.toolConfigs,
      excluded: [
        files.codexHome,
        ...outside,
        ...files.addedFolders,
        ...repositories.gitFolders.filter((path) => !isInside(runner.workspace, path)),
        runner.actionFolder,
        process.execPath,
        scratch,
      ],
      passFiles: files.passFiles,
      signal,
    })
    const workflowFiles = repositories.roots.map((root) => join(root, options.workflow))
    const git = findProgram('git')
    const trustedCode = [
      process.execPath,
      ...(git ? [realPath(git)] : []),
      ...findPostActions(runner.workspace, workflowFiles),
    ]
    const mounts = jailMounts({
      ...options,
      workFolders,
      isReadOnly: files.isReadOnly,
      home,
      isRoot,
      credentials,
      trustedCode,
    })
    const hidden = [...credentials.folders, ...credentials.files.map(({ path }) => path)]
    return new Machine(options, new Jail(codex.bwrap, mounts, { isRoot }), home, workFolders, hidden.sort())
  }

  /** Settings that git needs in the jail, as the variables that add them to `env`. */
  gitEnvironment(env: NodeJS.ProcessEnv, { isReadOnly }: { isReadOnly: boolean }): NodeJS.ProcessEnv {
    const { user, repositories } = this.#options
    const uid = user?.uid ?? process.getuid?.()
    const isOthers = repositories.gitFolders.some((folder) => statSync(folder).uid !== uid)
    const settings = [
      ...(isOthers ? [['safe.directory', '*']] : []),
      // The filter of Git LFS writes to its storage even for `git status`.
      ...(isOthers || isReadOnly ? [['lfs.storage', join(this.home, '.cache/git-lfs')]] : []),
    ]
    const first = Number(env.GIT_CONFIG_COUNT) || 0
    const variables = settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${first + index}`, key],
      [`GIT_CONFIG_VALUE_${first + index}`, value],
    ])
    return settings.length > 0
      ? { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(first + settings.length) }
      : {}
  }

  async createLayer(): Promise<Layer> {
    const folder = join(this.#options.privateFolder, `layer-${this.#layers++}`)
    mkdirSync(folder)
    const layer = new Layer(
      folder,
      this.jail.overlays.map(({ path }) => path),
    )
    await this.#options.user?.takeOwnership([folder])
    return layer
  }

  /** Proves that the jail can be built, and returns the layer for the agent's writes. */
  async start(spawn: Spawn): Promise<Layer> {
    const layer = await this.createLayer()
    await this.jail.check(spawn, layer).catch(async (error) => {
      await this.removeLayer(layer, { keepsTemporaryFiles: false })
      throw error
    })
    return layer
  }

  /** Throws a layer away, and says what was in it. Files in /tmp may be meant for a later step. */
  removeLayer(layer: Layer, { keepsTemporaryFiles }: { keepsTemporaryFiles: boolean }): Promise<void> {
    // The run has been paid for, so its result must not be lost to the clean-up.
    return this.#remove(layer, keepsTemporaryFiles).catch((error) =>
      log.warning(`The jail's temporary files were not all moved or removed: ${messageOf(error)}`),
    )
  }

  async #remove(layer: Layer, keepsTemporaryFiles: boolean): Promise<void> {
    await this.#options.user?.restoreOwnership([layer.folder])
    // The kernel's working folder has no permissions, and Go makes its cache read-only.
    await outputOf({ argv: ['/bin/chmod', '-R', 'u+rwX', layer.folder], env: {} })
    const overlays = this.jail.overlays
    const discarded = overlays
      .filter(({ path }) => isInside(this.home, path) && !isInside(this.#options.runner.temp, path))
      .flatMap(({ path }) => layer.listWrites(path, this.home, this.jail.mountPoints))
    for (const { path } of overlays.filter(({ keepsWrites }) => keepsWrites && keepsTemporaryFiles))
      discarded.push(...(await layer.keepWrites(path, pathFolders().map(realPath))))
    if (discarded.length > 0)
      log.info(`Changed in the jail, and thrown away (see \`--add-dir\`): ${formatList(discarded, 20)}`)
    rmSync(layer.folder, { recursive: true, force: true, maxRetries: 3 })
  }

  /** A mount can't protect a path that does not exist, so one that the agent has created is removed. */
  removePlantedGitFiles(): void {
    for (const path of this.#absentGitFiles) rmSync(path, { recursive: true, force: true })
  }
}
