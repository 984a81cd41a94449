import { existsSync } from 'node:fs'
import { Failure } from '../failure.ts'
import { type Command, capture } from '../runner/process.ts'
import { ROOT_INSIDE } from './layout.ts'
import { type Mount, mountArguments } from './mounts.ts'

const REMEDIES = [
  'On a self-hosted machine, allow user namespaces: `sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`, and `user.max_user_namespaces` above 0.',
  'For a container job, set `options: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`.',
  'Where the machine is itself the sandbox, set `safety-strategy: unsafe` and `sandbox: danger-full-access`.',
]

export function sandboxFailure(problem: string): Failure {
  return new Failure('sandbox', [problem, ...REMEDIES].join('\n'))
}

export type Launch = (argv: string[]) => Command

export interface Cell {
  cwd: string
  /** Mounts for this command only. */
  mounts?: Mount[]
  /** Gives the command a loopback of its own, and no other network. */
  offline?: boolean
}

/** New user, PID and mount namespaces, by the bwrap that ships with Codex. All in it dies with its first process. */
export class Jail {
  readonly #bwrap: string
  readonly #asRoot: boolean
  #mounts: Mount[]

  constructor(bwrap: string, mounts: Mount[], asRoot: boolean) {
    this.#bwrap = bwrap
    this.#mounts = mounts
    this.#asRoot = asRoot
  }

  /** `launch` turns bwrap's command line into the command to run. */
  wrap(argv: string[], cell: Cell, launch: Launch): Command {
    const { cwd, mounts = [], offline } = cell
    // Other programs' sockets come and go, and bwrap can't cover one that has gone.
    const isGone = ({ kind, path }: Mount) => kind === 'cover' && !existsSync(path)
    const current = this.#mounts.filter((mount) => !isGone(mount))
    return {
      ...launch(
        this.#command([...current, ...mounts], [...(offline ? ['--unshare-net'] : []), '--chdir', cwd, '--', ...argv]),
      ),
      afterFalseStart: () => (current.some(isGone) ? this.wrap(argv, cell, launch) : undefined),
    }
  }

  /** Proves that the jail can be built, leaving out what this machine can't mount. */
  async check(launch: Launch, signal: AbortSignal): Promise<void> {
    const attempt = () => capture(this.wrap(['/bin/sh', '-c', ':'], { cwd: '/' }, launch), signal)
    if ((await attempt()).exitCode === 0) return

    // A path that the jail's user can't reach can't be mounted on, and needs no cover.
    const system = this.#mounts.filter(({ path }) => ['/', '/dev', '/proc'].includes(path))
    const script = 'for path; do [ -e "$path" ] || [ -w "${path%/*}" ] || printf "%s\\0" "$path"; done'
    const bare = await capture(
      launch(this.#command(system, ['--', '/bin/sh', '-c', script, 'sh', ...this.#mounts.map(({ path }) => path)])),
      signal,
    )
    if (bare.exitCode !== 0) throw sandboxFailure(`This machine can't make the jail that Codex runs in: ${bare.stderr}`)
    const unreachable = new Set(bare.stdout.split('\0'))
    this.#mounts = this.#mounts.filter(({ path }) => !unreachable.has(path))
    if ((await attempt()).exitCode === 0) return

    // An old kernel, or a home with mounts inside it, can't have an overlay.
    this.#mounts = this.#mounts.map((mount) =>
      mount.kind === 'disposable' ? { kind: 'read-only', path: mount.path } : mount,
    )
    const last = await attempt()
    if (last.exitCode !== 0) throw sandboxFailure(`The jail that Codex runs in could not be built: ${last.stderr}`)
  }

  #command(mounts: Mount[], rest: string[]): string[] {
    const identity = this.#asRoot ? ['--uid', `${ROOT_INSIDE}`, '--gid', `${ROOT_INSIDE}`, '--cap-drop', 'ALL'] : []
    const namespaces = ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--die-with-parent', '--new-session']
    return [this.#bwrap, ...namespaces, ...identity, ...mountArguments(mounts), ...rest]
  }
}
