import { Failure } from '../../failure.ts'
import { type Command, capture, outputOf } from '../../process/command.ts'
import { runProcess } from '../../process/run.ts'
import { formatList } from '../../text/format.ts'
import { listProcesses } from '../processes.ts'
import { findSudo, SYSTEM_PATH } from '../sudo.ts'

const LOOK_UP = 'id -u -- "$1" && id -g -- "$1"'
const TEST_EACH = 'flag=$1; shift; for path; do [ "$flag" "$path" ] && printf "%s\\0" "$path"; done'

export function accountFailure(name: string, problem: string): Failure {
  return new Failure('sandbox', `Codex can't run as \`codex-user\` ${name}: ${problem}`)
}

/** An account that root starts commands as, with none of its extra groups. All its processes are the agent's. */
export class Account {
  readonly name: string
  readonly uid: number
  readonly #gid: number

  private constructor(name: string, uid: number, gid: number) {
    this.name = name
    this.uid = uid
    this.#gid = gid
  }

  static async find(name: string): Promise<Account> {
    const found = await outputOf({ argv: ['/bin/sh', '-c', LOOK_UP, 'sh', name], env: { PATH: SYSTEM_PATH } })
    const [uid, gid] = found.stdout.split('\n').map(Number)
    if (found.exitCode !== 0 || uid === undefined || gid === undefined)
      throw accountFailure(name, 'there is no such account. Create it in an earlier step, or name `nobody`.')
    const account = new Account(name, uid, gid)
    if (uid === 0 || gid === 0) throw account.#refuse('that is root, or in root’s group.')
    if (listProcesses().some((process) => process.uid === uid))
      throw account.#refuse('it runs other processes, whose memory the agent could read.')
    const sudo = findSudo()
    if (sudo && (await account.#run([sudo, '-n', '-l'])).exitCode === 0) throw account.#refuse('it has sudo.')
    return account
  }

  /** The same command, run as this account. */
  wrap(command: Command): Command {
    const env = { ...command.env, USER: this.name, LOGNAME: this.name }
    return { ...command, env, identity: { uid: this.uid, gid: this.#gid } }
  }

  async requireReadable(paths: string[]): Promise<void> {
    const readable = await this.#filter('-r', paths)
    const closed = paths.filter((path) => !readable.includes(path))
    if (closed.length > 0)
      throw accountFailure(this.name, `it can't read ${formatList(closed)}. Let all users into the folders above.`)
  }

  async requireUnwritable(paths: string[]): Promise<void> {
    const writable = await this.#filter('-w', paths)
    if (writable.length > 0) throw this.#refuse(`it can write to ${formatList(writable)}, and so take over the job.`)
  }

  /** One call reaches every process at once, so none escapes by forking. */
  async killAll(): Promise<void> {
    await this.#run(['/bin/sh', '-c', 'kill -s KILL -- -1'])
  }

  async #filter(test: '-r' | '-w', paths: string[]): Promise<string[]> {
    return (await this.#run(['/bin/sh', '-c', TEST_EACH, 'sh', test, ...paths])).stdout.split('\0').filter(Boolean)
  }

  /** It takes no signal, since it also has to work once the step has been stopped. */
  #run(argv: string[]) {
    const { signal } = new AbortController()
    return capture((output) => runProcess(this.wrap({ argv, env: {}, cwd: '/' }), { ...output, signal }))
  }

  #refuse(reason: string): Failure {
    return accountFailure(this.name, `${reason} Name an account that has nothing of its own, such as a new one.`)
  }
}
