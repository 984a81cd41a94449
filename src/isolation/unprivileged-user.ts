import { randomUUID } from 'node:crypto'
import { chmodSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { quote } from 'shlex'
import type { Command } from '../process/command.ts'
import { accountFailure } from './account/account.ts'
import { privateFolderIn } from './layout.ts'
import { findSudo, SYSTEM_PATH, sudo } from './sudo.ts'

// The job's user may not signal the other account's processes. So a shell under that account kills them
// once the sentinel file is deleted or the step's process is gone.
// sudo drops variables, and sudo-rs can't be told to keep them, so they come in that file.
const SUPERVISE = `
sentinel=$1 step=$2 mark=$3; shift 3
exec 3<&0
(. "$sentinel" && exec "$@") <&3 3<&- &
child=$!
exec >/dev/null 2>&1 <&- 3<&-
PATH=${SYSTEM_PATH}
while kill -0 $child && [ -e "$sentinel" ] && { [ -e /proc/$step ] || ps -p $step; }; do sleep 0.05; done
kill -9 $child
[ -z "$mark" ] || kill -9 $(grep -lF "CODEX_EXEC_COMMAND=$mark" /proc/[0-9]*/environ | cut -d / -f 3)
wait $child
`

/** The account of `safety-strategy: unprivileged-user`. */
export class UnprivilegedUser {
  readonly name: string
  readonly uid: number
  readonly home: string
  /** Only this user and the job's can enter it. */
  readonly #exchange: string
  readonly #ownedFolders = new Set<string>()

  private constructor(name: string, uid: number, home: string, exchange: string) {
    this.name = name
    this.uid = uid
    this.home = home
    this.#exchange = exchange
  }

  static async find(name: string, scratch: string, mustRead: string[]): Promise<UnprivilegedUser> {
    const refuse = (problem: string) => accountFailure(name, problem)
    if (!findSudo())
      throw refuse('that takes sudo, which is not installed. Install it, or remove `codex-user` and `safety-strategy`.')
    const script = 'id -u; echo "$HOME"; for path; do [ -r "$path" ] || echo "$path"; done'
    const { exitCode, stdout, stderr } = await sudo(
      '-H',
      '-u',
      name,
      '/bin/sh',
      '-c',
      script,
      'sh',
      scratch,
      ...mustRead,
    )
    const [uid, home = '/', ...unreadable] = stdout.trim().split('\n')
    if (exitCode !== 0)
      throw refuse(`${stderr.trim()}. Create the account in an earlier step, and keep sudo for the job's own user.`)
    if (uid === '0') throw refuse('that is root. Name an ordinary account.')
    if (unreadable.length > 0)
      throw refuse(
        `it can't read ${unreadable.join(', ')}. Add it to the group of the job's user, and let that group in.`,
      )
    const exchange = join(privateFolderIn(scratch), 'exchange')
    mkdirSync(exchange, { recursive: true })
    await sudo('/bin/sh', '-c', 'chgrp "$(id -g "$0")" "$1" && chmod 2750 "$1"', name, exchange)
    return new UnprivilegedUser(name, Number(uid), home, exchange)
  }

  /** The same command, run as this user. */
  wrap({ argv, env, cwd, killOrphans }: Command): Command {
    const id = randomUUID()
    const sentinel = join(this.#exchange, id)
    const variables = Object.entries({ ...env, HOME: this.home, CODEX_EXEC_COMMAND: id })
      .filter(([name]) => /^(?!(USER|LOGNAME|SHELLOPTS|BASHOPTS|E?UID|PPID)$)[A-Za-z_]\w*$/.test(name))
      .flatMap(([name, value]) => (value === undefined ? [] : `export ${name}=${quote(value)}\n`))
    writeFileSync(sentinel, variables.join(''))
    chmodSync(sentinel, 0o640)
    const supervisor = ['/bin/sh', '-c', SUPERVISE, 'sh', sentinel, String(process.pid), killOrphans ? id : '']
    return {
      argv: [findSudo() ?? 'sudo', '-n', '-u', this.name, ...supervisor, ...argv],
      env: { PATH: SYSTEM_PATH },
      cwd,
      stop: () => rmSync(sentinel, { force: true }),
    }
  }

  /** Gives this user's files in `folder` to the job's user. The folder's group, and so this user, can still write to them. */
  async shareFiles(folder: string): Promise<void> {
    const owner = `${process.getuid?.()}:${statSync(folder).gid}`
    const actions = ['-exec', 'chmod', 'g+rwX', '{}', '+', '-exec', 'chown', '-h', owner, '{}', '+']
    await sudo('find', folder, '-xdev', '-user', this.name, '!', '-type', 'l', ...actions)
    // The same goes for the files that the action's git writes there next.
    process.umask(0o002)
  }

  /** Makes folders this user's until `restoreOwnership`. */
  async takeOwnership(folders: string[]): Promise<void> {
    for (const folder of folders) this.#ownedFolders.add(folder)
    await sudo('/bin/sh', '-c', 'mkdir -p "$@" && chown -RPh "$0" "$@"', this.name, ...folders)
  }

  /** Gives folders, by default all that were taken, to the owner of the folder that they are in. */
  async restoreOwnership(folders = [...this.#ownedFolders]): Promise<void> {
    for (const path of folders.filter((folder) => this.#ownedFolders.delete(folder)))
      await sudo('chown', '-RPh', String(statSync(dirname(path)).uid), path)
  }
}
