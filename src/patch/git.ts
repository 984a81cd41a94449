import { devNull } from 'node:os'
import { Failure } from '../failure.ts'
import { type Command, run } from '../runner/process.ts'
import { findProgram } from '../runner/programs.ts'
import { clip } from '../text/wording.ts'

export interface GitOptions {
  input?: string | Buffer
  env?: NodeJS.ProcessEnv
  /** Takes the output as it comes, in place of the result's `stdout`. */
  onStdout?: (chunk: Buffer) => void
}

export interface GitResult {
  exitCode: number
  /** One character a byte, so that a path that is not UTF-8 survives the way back in. */
  stdout: string
  stderr: string
}

/** Keeps the user's settings, such as diff.noprefix or an external diff, out of what git produces. */
export const NO_USER_CONFIG = {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: process.platform === 'win32' ? 'NUL' : devNull,
  HOME: '',
  XDG_CONFIG_HOME: '',
}

/** A path or message from `stdout` as text. */
export function readable(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString()
}

export function fields(nulSeparated: string): string[] {
  return nulSeparated.split('\0').slice(0, -1)
}

/** Runs git on one repository. */
export class Git {
  readonly #prepare: (argv: string[], env: NodeJS.ProcessEnv) => Command
  readonly #signal: AbortSignal
  readonly #program: string

  constructor(prepare: (argv: string[], env: NodeJS.ProcessEnv) => Command, signal: AbortSignal) {
    const program = findProgram('git')
    if (!program)
      throw new Failure(
        'invalid-input',
        'The fix flow needs git, and there is none on PATH. Install it in an earlier step.',
      )
    this.#program = program
    this.#prepare = prepare
    this.#signal = signal
  }

  async attempt(args: string[], { input, env = {}, onStdout }: GitOptions = {}): Promise<GitResult> {
    const stdout: Buffer[] = []
    let stderr = ''
    const exitCode = await run(this.#prepare([this.#program, ...args], { ...env, LC_ALL: 'C' }), {
      signal: this.#signal,
      input: typeof input === 'string' ? Buffer.from(input, 'latin1') : input,
      onStdout: onStdout ?? ((chunk) => stdout.push(chunk)),
      onStderr: (chunk) => {
        if (stderr.length < 2 ** 20) stderr += chunk
      },
    })
    return { exitCode, stdout: Buffer.concat(stdout).toString('latin1'), stderr: stderr.trim() }
  }

  /** The output of a command that has to succeed, less its last line break. */
  async run(args: string[], options?: GitOptions): Promise<string> {
    const { exitCode, stdout, stderr } = await this.attempt(args, options)
    if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${clip(stderr, 2_000)}`)
    return stdout.replace(/\n$/, '')
  }
}

/** The mode of a submodule's entry. */
export const SUBMODULE = '160000'

export interface Change {
  /** One character a byte. */
  path: string
  status: 'added' | 'modified' | 'deleted'
  oldMode: string
  newMode: string
  oldId: string
  newId: string
}

/** A rename is a deletion and an addition, so both of its sides are here. */
export async function changesBetween(git: Git, from: string, to: string): Promise<Change[]> {
  if (from === to) return []
  const listing = await git.run(['diff-tree', '-r', '-z', '--no-renames', from, to])
  return [...listing.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]*)\0/g)].map(
    ([, oldMode = '', newMode = '', oldId = '', newId = '', letter, path = '']) => {
      const status = letter === 'A' ? 'added' : letter === 'D' ? 'deleted' : 'modified'
      return { path, status, oldMode, newMode, oldId, newId }
    },
  )
}

const IDENTITY = { NAME: 'github-actions[bot]', EMAIL: '41898282+github-actions[bot]@users.noreply.github.com' }

export function commitTree(git: Git, tree: string, parent: string | undefined, message: string): Promise<string> {
  const env = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) =>
      Object.entries(IDENTITY).map(([part, value]) => [`GIT_${role}_${part}`, value]),
    ),
  )
  return git.run(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], { env, input: Buffer.from(message) })
}

/** The commit of each ref under `prefix`, by the rest of its name. */
export async function tipsUnder(git: Git, prefix: string): Promise<Map<string, string>> {
  const listing = readable(await git.run(['for-each-ref', '--format=%(refname) %(objectname)', prefix]))
  return new Map(listing.split('\n').map((line) => line.slice(prefix.length).split(' ') as [string, string]))
}
