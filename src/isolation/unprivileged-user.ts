import { randomUUID } from 'node:crypto'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Failure } from '../failure.ts'
import type { Command } from '../process/command.ts'
import { findProgram } from '../process/programs.ts'
import { sudo } from './sudo.ts'

// The job's user may not signal the other account's processes. So a shell under that account kills them
// once the sentinel file is deleted or the step's process is gone.
// sudo would reset PATH and drop some variables, so they are set again from copies.
const SUPERVISE = `
sentinel=$1 step=$2; shift 2
exec 3<&0
PATH=$CODEX_EXEC_PATH HOME=$CODEX_EXEC_HOME "$@" <&3 3<&- &
child=$!
exec >/dev/null 2>&1 <&- 3<&-
PATH=/usr/bin:/bin
while kill -0 $child && [ -e "$sentinel" ] && { [ -e /proc/$step ] || ps -p $step; }; do sleep 0.05; done
kill -9 $child
wait $child
`

/** The account of `safety-strategy: unprivileged-user`. */
export class UnprivilegedUser {
  readonly name: string
  readonly uid: number
  readonly home: string
  readonly #scratch: string
  readonly #ownedFolders = new Set<string>()

  private constructor(name: string, uid: number, home: string, scratch: string) {
    this.name = name
    this.uid = uid
    this.home = home
    this.#scratch = scratch
  }

  static async find(name: string, scratch: string, mustRead: string[]): Promise<UnprivilegedUser> {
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
    const refuse = (problem: string) => new Failure('sandbox', `Codex can't run as \`codex-user\` ${name}: ${problem}`)
    if (exitCode !== 0)
      throw refuse(`${stderr.trim()}. Create the account in an earlier step, and keep sudo for the job's own user.`)
    if (uid === '0') throw refuse('that is root. Name an ordinary account.')
    if (unreadable.length > 0)
      throw refuse(
        `it can't read ${unreadable.join(', ')}. Add it to the group of the job's user, and let that group in.`,
      )
    return new UnprivilegedUser(name, Number(uid), home, scratch)
  }

  /** The same command, run as this user. */
  wrap({ argv, env, cwd }: Command): Command {
    const sentinel = join(this.#scratch, `sentinel-${randomUUID()}`)
    writeFileSync(sentinel, '')
    const program = findProgram('sudo') ?? '/usr/bin/sudo'
    const variables = { ...env, CODEX_EXEC_PATH: env.PATH, CODEX_EXEC_HOME: this.home }
    // Listed by name, because sudo-rs ignores the bare flag.
    const names = Object.keys(variables).filter((name) => /^(?!(PATH|HOME|USER|LOGNAME)$)\w+$/.test(name))
    return {
      argv: [
        program,
        '-n',
        `--preserve-env=${names}`,
        '-u',
        this.name,
        '/bin/sh',
        '-c',
        SUPERVISE,
        'sh',
        sentinel,
        String(process.pid),
        ...argv,
      ],
      env: variables,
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
