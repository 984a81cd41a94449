import { randomUUID } from 'node:crypto'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Failure } from '../failure.ts'
import type { Command } from '../runner/process.ts'
import { findProgram } from '../runner/programs.ts'
import { sudo } from './sudo.ts'

// This user may not signal the other's processes, so a shell on that side ends them when a file or the step goes.
// sudo would reset PATH and drop some variables, so they are set again from copies.
const SUPERVISE = `
lifeline=$1 step=$2; shift 2
exec 3<&0
PATH=$CODEX_EXEC_PATH HOME=$CODEX_EXEC_HOME "$@" <&3 3<&- &
child=$!
exec >/dev/null 2>&1 <&- 3<&-
PATH=/usr/bin:/bin
while kill -0 $child && [ -e "$lifeline" ] && { [ -e /proc/$step ] || ps -p $step; }; do sleep 0.05; done
kill -9 $child
wait $child
`

/** The account of `safety-strategy: unprivileged-user`. */
export class OtherUser {
  readonly name: string
  readonly home: string
  readonly #scratch: string
  #lent: string[] = []

  private constructor(name: string, home: string, scratch: string) {
    this.name = name
    this.home = home
    this.#scratch = scratch
  }

  static async find(name: string, scratch: string, needs: string[]): Promise<OtherUser> {
    const script = 'id -u; echo "$HOME"; for path; do [ -r "$path" ] || echo "$path"; done'
    const { exitCode, stdout, stderr } = await sudo('-H', '-u', name, '/bin/sh', '-c', script, 'sh', scratch, ...needs)
    const [uid, home = '/', ...closed] = stdout.trim().split('\n')
    const refuse = (problem: string) => new Failure('sandbox', `Codex can't run as \`codex-user\` ${name}: ${problem}`)
    if (exitCode !== 0)
      throw refuse(`${stderr.trim()}. Create the account in an earlier step, and keep sudo for the job's own user.`)
    if (uid === '0') throw refuse('that is root. Name an ordinary account.')
    if (closed.length > 0)
      throw refuse(`it can't read ${closed.join(', ')}. Add it to the group of the job's user, and let that group in.`)
    return new OtherUser(name, home, scratch)
  }

  command({ argv, env, cwd }: Command): Command {
    const lifeline = join(this.#scratch, `lifeline-${randomUUID()}`)
    writeFileSync(lifeline, '')
    const program = findProgram('sudo') ?? '/usr/bin/sudo'
    const handed = { ...env, CODEX_EXEC_PATH: env.PATH, CODEX_EXEC_HOME: this.home }
    // Listed by name, because sudo-rs ignores the bare flag.
    const names = Object.keys(handed).filter((name) => /^(?!(PATH|HOME|USER|LOGNAME)$)\w+$/.test(name))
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
        lifeline,
        String(process.pid),
        ...argv,
      ],
      env: handed,
      cwd,
      end: () => rmSync(lifeline, { force: true }),
    }
  }

  /** Makes paths in the Codex home this user's for a while. */
  async borrow(folders: string[]): Promise<void> {
    this.#lent = folders
    await sudo('mkdir', '-p', ...folders)
    await sudo('chown', '-RPh', this.name, ...this.#lent)
  }

  async giveBack(): Promise<void> {
    for (const path of this.#lent) await sudo('chown', '-RPh', String(statSync(dirname(path)).uid), path)
  }
}
