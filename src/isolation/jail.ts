import { existsSync, readlinkSync } from 'node:fs'
import * as log from '../actions/log.ts'
import { capture, type Output } from '../process/command.ts'
import { formatList } from '../text/format.ts'
import { ROOT_UID_IN_JAIL } from './layout.ts'
import { describeMounts, type Mount, mountArguments, resolveMounts } from './mounts.ts'
import type { Layer } from './overlays.ts'

const NAMESPACES = ['--unshare-user', '--unshare-ipc', '--die-with-parent', '--new-session']
const NO_OP = ['/bin/sh', '-c', ':']
const ERROR_PREFIX = 'bwrap:'
/** bwrap writes an error in a few pieces. More than this is the command's own output. */
const MAX_ERROR_CHUNKS = 8

/** Root could change the kernel's settings through these, even with no capabilities. */
const KERNEL_CONTROLS = ['/proc/sys', '/proc/sysrq-trigger', '/proc/irq', '/proc/bus']

/** Runs a command line that starts with bwrap, and returns its exit code. */
export type Spawn = (argv: string[], output: Output) => Promise<number>

type Overlay = Extract<Mount, { kind: 'overlay' }>

export interface JailedCommand {
  argv: string[]
  cwd: string
  /** Mounts for this command only. */
  mounts?: Mount[]
  /** Where its writes to the overlays go. Without one, to memory. */
  layer?: Layer
  /** Gives the command a loopback of its own, and no other network. */
  hasOwnNetwork?: boolean
  /** It starts Codex's sandbox. */
  nestsSandbox?: boolean
}

/** New user, PID and mount namespaces, made by the bwrap that ships with Codex. All in it dies with its first process. */
export class Jail {
  readonly #bwrap: string
  readonly #isRoot: boolean
  #mounts: Mount[]
  #overlays: Overlay[] | undefined
  #sharesProc = false

  constructor(bwrap: string, mounts: Mount[], { isRoot }: { isRoot: boolean }) {
    this.#bwrap = bwrap
    this.#mounts = mounts
    this.#isRoot = isRoot
  }

  /** The kernel gives no new /proc to a container that masks part of its own. */
  get sharesProc(): boolean {
    return this.#sharesProc
  }

  get overlays(): Overlay[] {
    this.#overlays ??= resolveMounts(this.#mounts).filter((mount) => mount.kind === 'overlay')
    return this.#overlays
  }

  get mountPoints(): string[] {
    return this.#mounts.map(({ path }) => path)
  }

  /** The folders outside the workspace that take writes. */
  get temporaryFolders(): string[] {
    return [...new Set([...this.overlays.map(({ path }) => path), '/tmp'])]
  }

  /** Other programs' sockets come and go, and bwrap fails if one that it is to mask has gone. It then starts again. */
  async run(command: JailedCommand, spawn: Spawn, output: Output): Promise<number> {
    const isGone = ({ kind, path }: Mount) => (kind === 'socket' || kind === 'mask') && !existsSync(path)
    const shared = this.#mounts.map(whereItIsNow).filter((mount) => !isGone(mount))
    const mounts = [...shared, ...(command.mounts ?? [])]
    // A nested bwrap looks its child up in /proc, so their ids have to agree. It makes a PID namespace of its own.
    const sharesPids = this.#sharesProc && command.nestsSandbox
    const namespaces = [...(sharesPids ? [] : ['--unshare-pid']), ...(command.hasOwnNetwork ? ['--unshare-net'] : [])]
    const options = [...namespaces, '--chdir', command.cwd]
    log.debug(() => `The jail's mounts for ${command.argv[0]}:\n${describeMounts(mounts)}`)

    const startup = holdBackStartupError(output)
    const exitCode = await spawn(this.#commandLine(mounts, options, command.argv, command.layer), startup.output)
    if (startup.sawError() && shared.some(isGone)) return this.run(command, spawn, output)
    startup.release()
    return exitCode
  }

  /** Returns why the jail can't be built, if so. It settles for less where this machine can't mount something. */
  async check(spawn: Spawn, layer: Layer): Promise<string | undefined> {
    const trial = () => capture((output) => this.run({ argv: NO_OP, cwd: '/', layer }, spawn, output))
    if ((await trial()).exitCode === 0) return undefined

    const bare = await this.#runBare(NO_OP, spawn)
    if (bare.exitCode !== 0 && !(await this.#shareProc(spawn)))
      return `This machine can't make the jail that Codex runs in: ${bare.stderr}`
    await this.#dropUnreachableMounts(spawn)
    for (const overlay of this.overlays.filter(({ startsEmpty }) => !startsEmpty)) {
      const possible = await this.#bestFormOf(overlay, spawn, layer)
      this.#setMounts(this.#mounts.map((mount) => (mount === overlay ? possible : mount)))
    }
    const last = await trial()
    return last.exitCode === 0 ? undefined : `The jail that Codex runs in could not be built: ${last.stderr}`
  }

  #setMounts(mounts: Mount[]): void {
    this.#mounts = mounts
    this.#overlays = undefined
  }

  /** Returns whether the jail starts with the container's own /proc, and still can't look into this process. */
  async #shareProc(spawn: Spawn): Promise<boolean> {
    this.#sharesProc = true
    this.#setMounts([
      ...this.#mounts,
      { kind: 'writable', path: '/proc' },
      ...KERNEL_CONTROLS.filter((path) => existsSync(path)).map((path): Mount => ({ kind: 'read-only', path })),
    ])
    const isClosed = `[ -e /proc/${process.pid} ] && ! (: < /proc/${process.pid}/environ) 2> /dev/null`
    return (await this.#runBare(['/bin/sh', '-c', isClosed], spawn)).exitCode === 0
  }

  /** A path that the jail's user can't reach can't be mounted on, and needs no mask. */
  async #dropUnreachableMounts(spawn: Spawn): Promise<void> {
    const script = 'for path; do [ -e "$path" ] || [ -w "${path%/*}" ] || printf "%s\\0" "$path"; done'
    const paths = this.#mounts.flatMap((mount) => (mount.kind === 'overlay' && mount.startsEmpty ? [] : mount.path))
    const { stdout } = await this.#runBare(['/bin/sh', '-c', script, 'sh', ...paths], spawn)
    const unreachable = new Set(stdout.split('\0').filter(Boolean))
    this.#setMounts(this.#mounts.filter(({ path }) => !unreachable.has(path)))
    if (unreachable.size > 0)
      log.info(`The jail leaves out what Codex's account can't reach anyway: ${formatList([...unreachable])}`)
  }

  /** Not every file system can hold a layer. An old kernel has no overlay for an ordinary user. */
  async #bestFormOf(overlay: Overlay, spawn: Spawn, layer: Layer): Promise<Mount> {
    const { path, keepsWrites } = overlay
    const works = async (layer?: Layer) => (await this.#runBare(NO_OP, spawn, [overlay], layer)).exitCode === 0
    if (await works(layer)) return overlay
    if (!keepsWrites && (await works())) {
      log.info(`RUNNER_TEMP can't hold the jail's writes to ${path}, so they go to memory and last for one turn.`)
      return { ...overlay, isInMemory: true }
    }
    const kind = keepsWrites ? 'writable' : 'read-only'
    log.info(`This machine can't put an overlay on ${path}, so it is ${kind} in the jail.`)
    return { kind, path }
  }

  #runBare(argv: string[], spawn: Spawn, mounts: Mount[] = [], layer?: Layer) {
    const system = this.#mounts.filter(({ path }) => ['/', '/dev', '/proc'].includes(path))
    return capture((output) => spawn(this.#commandLine([...system, ...mounts], ['--unshare-pid'], argv, layer), output))
  }

  #commandLine(mounts: Mount[], options: string[], argv: string[], layer?: Layer): string[] {
    const id = String(ROOT_UID_IN_JAIL)
    const identity = this.#isRoot ? ['--uid', id, '--gid', id, '--cap-drop', 'ALL'] : []
    return [this.#bwrap, ...NAMESPACES, ...identity, ...mountArguments(mounts, layer), ...options, '--', ...argv]
  }
}

/** The agent can move the folder that holds a hidden file, and the mask has to follow it. */
function whereItIsNow(mount: Mount): Mount {
  if (mount.kind !== 'mask' || mount.descriptor === undefined) return mount
  return { ...mount, path: readlinkSync(`/proc/self/fd/${mount.descriptor}`) }
}

/** Passes output on, except while all that has come so far could be bwrap's own error. */
function holdBackStartupError({ onStdout, onStderr }: Output) {
  const held: Buffer[] = []
  let hasStarted = false
  function release(): void {
    hasStarted = true
    for (const chunk of held.splice(0)) onStderr(chunk)
  }
  const output: Output = {
    onStdout(chunk) {
      release()
      onStdout(chunk)
    },
    onStderr(chunk) {
      held.push(chunk)
      const isError = held[0]?.toString('latin1', 0, ERROR_PREFIX.length) === ERROR_PREFIX
      if (hasStarted || !isError || held.length > MAX_ERROR_CHUNKS) release()
    },
  }
  return { output, release, sawError: () => held.length > 0 }
}
