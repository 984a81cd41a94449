import { mkdirSync, rmSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import * as log from '../actions/log.ts'
import { messageOf } from '../failure.ts'
import { isInside, realPath } from '../files/paths.ts'
import { outputOf } from '../process/command.ts'
import { pathFolders } from '../process/programs.ts'
import { formatList } from '../text/format.ts'
import { sandboxFailure } from './advice.ts'
import { gitEnvironment } from './git-settings.ts'
import type { IsolationParts } from './isolation.ts'
import { Jail, type Spawn } from './jail.ts'
import { jailMounts } from './layout.ts'
import { SHARED_PROC_NOTICE } from './notices.ts'
import { Layer } from './overlays.ts'
import { requireNoCredentialInCommandLines } from './processes.ts'
import type { Survey } from './survey.ts'

interface MachineOptions extends IsolationParts {
  hostEntries: string[]
  privateFolder: string
}

/** The files of the jail: what it shows, what it hides, and what becomes of writes. */
export class Machine {
  readonly jail: Jail
  readonly home: string
  readonly survey: Survey
  readonly #options: MachineOptions
  #layers = 0

  constructor(options: MachineOptions, survey: Survey) {
    const { codex, policy, user } = options
    const home = realPath(user?.home ?? homedir())
    const isRoot = !user && process.getuid?.() === 0
    const mounts = jailMounts({ ...options, ...survey, isReadOnly: policy.files.isReadOnly, home, isRoot })
    this.jail = new Jail(codex.bwrap, mounts, { isRoot })
    this.home = home
    this.survey = survey
    this.#options = options
  }

  gitEnvironment(): NodeJS.ProcessEnv {
    const { env, user, repositories, policy } = this.#options
    const uid = user?.uid ?? process.getuid?.()
    const isOthers = [...repositories.roots, ...repositories.gitFolders].some((folder) => statSync(folder).uid !== uid)
    return gitEnvironment(env, { home: this.home, isOthers, isReadOnly: policy.sandbox === 'read-only' })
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
    try {
      const problem = await this.jail.check(spawn, layer)
      if (problem) throw await sandboxFailure(problem, this.#options.codex, this.#options.policy)
      if (this.jail.sharesProc) prepareToBeSeen()
    } catch (error) {
      await this.removeLayer(layer, { keepsTemporaryFiles: false })
      throw error
    }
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
}

function prepareToBeSeen(): void {
  requireNoCredentialInCommandLines()
  // Without a listener, this signal opens a debugger on the process that holds the key.
  process.on('SIGUSR1', () => {})
  log.info(SHARED_PROC_NOTICE)
}
