import type { ChildProcess } from 'node:child_process'
import { exec } from '@actions/exec'

export interface Command {
  argv: string[]
  env: NodeJS.ProcessEnv
  cwd?: string
  /** No jail will end what this leaves running, so search for it afterwards. */
  killOrphans?: boolean
  /** Root may start it as another account. */
  identity?: { uid: number; gid: number }
  /** Ends a command that this user may not signal. */
  stop?: () => void
}

export interface Output {
  onStdout: (chunk: Buffer) => void
  onStderr: (chunk: Buffer) => void
}

export interface Streams extends Output {
  signal: AbortSignal
  input?: string | Buffer
  /** Makes standard input a channel for Node's messages, in place of `input`. */
  onChannel?: (child: ChildProcess) => void
}

export interface CapturedOutput {
  exitCode: number
  stdout: string
  stderr: string
}

/** Collects the output of `run` as trimmed text. It is for commands that print little. */
export async function capture(run: (output: Output) => Promise<number>): Promise<CapturedOutput> {
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  const exitCode = await run({ onStdout: (chunk) => stdout.push(chunk), onStderr: (chunk) => stderr.push(chunk) })
  return { exitCode, stdout: Buffer.concat(stdout).toString().trim(), stderr: Buffer.concat(stderr).toString().trim() }
}

/** Runs a command that is sure to end by itself. One that may have to be killed needs `runProcess`. */
function runToEnd({ argv: [file, ...args], env, cwd }: Command, { onStdout, onStderr }: Output): Promise<number> {
  // `exec` splits its first argument at spaces, unless it is in quotes.
  return exec(`"${file}"`, args, {
    env: env as Record<string, string>,
    cwd,
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: onStdout, stderr: onStderr },
  })
}

export function outputOf(command: Command): Promise<CapturedOutput> {
  return capture((output) => runToEnd(command, output))
}
