import { randomUUID } from 'node:crypto'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { Failure } from '../failure.ts'
import type { Command, Streams } from '../process/command.ts'
import { findProgram } from '../process/programs.ts'
import { runProcess } from '../process/run.ts'
import { truncate } from '../text/format.ts'

export interface GitOptions {
  input?: string | Buffer
  env?: NodeJS.ProcessEnv
  /** Takes the output as it comes, in place of the result's `stdout`. */
  onStdout?: (chunk: Buffer) => void
}

export interface GitResult {
  exitCode: number
  /** Raw bytes as a latin1 string, so that a path that is not UTF-8 can be passed back to git unchanged. */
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

/** Settings as the variables that give them to git, after `first` that its environment has already. */
export function configVariables(settings: string[][], first = 0): NodeJS.ProcessEnv {
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ])
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(first + settings.length) }
}

/** A path or message from `stdout` as text. */
export function decodeBytes(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString()
}

export function encodeBytes(text: string): string {
  return Buffer.from(text).toString('latin1')
}

export function splitOnNul(nulSeparated: string): string[] {
  return nulSeparated.split('\0').slice(0, -1)
}

interface GitContext {
  cwd: string
  env: NodeJS.ProcessEnv
  /** Git can hang, on the network or on a pipe that an agent left, so every command has to be killable. */
  signal: AbortSignal
  /** Come before each subcommand. */
  flags?: string[]
  run?: (command: Command, streams: Streams) => Promise<number>
}

/** Runs git on one repository. */
export class Git {
  readonly #context: GitContext
  readonly #program: string

  constructor(context: GitContext) {
    const program = findProgram('git')
    if (!program)
      throw new Failure(
        'invalid-input',
        'The fix flow needs git, and there is none on PATH. Install it in an earlier step.',
      )
    this.#program = program
    this.#context = context
  }

  /** An unused path in the repository's own folder. */
  newScratchFile(): string {
    return join(this.#context.env.GIT_DIR ?? '', `scratch-${randomUUID()}`)
  }

  async attempt(args: string[], { input, env = {}, onStdout }: GitOptions = {}): Promise<GitResult> {
    const stdout: Buffer[] = []
    let stderr = ''
    const { cwd, signal, flags = [], run = runProcess } = this.#context
    const command = {
      argv: [this.#program, ...flags, ...args],
      env: { ...this.#context.env, ...env, LC_ALL: 'C' },
      cwd,
    }
    const exitCode = await run(command, {
      signal,
      input: typeof input === 'string' ? Buffer.from(input, 'latin1') : input,
      onStdout: onStdout ?? ((chunk) => stdout.push(chunk)),
      onStderr: (chunk) => {
        if (stderr.length < 2 ** 20) stderr += chunk
      },
    })
    return { exitCode, stdout: Buffer.concat(stdout).toString('latin1'), stderr: stderr.trim() }
  }

  /** The output of a command that has to succeed, without its last line break. */
  async run(args: string[], options?: GitOptions): Promise<string> {
    const { exitCode, stdout, stderr } = await this.attempt(args, options)
    if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${truncate(stderr, 2_000)}`)
    return stdout.replace(/\n$/, '')
  }
}

/** The folders above a path, each with its trailing slash: `a/b/c` gives `a/` and `a/b/`. */
export function parentFolders(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))
}
