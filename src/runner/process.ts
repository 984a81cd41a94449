import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { platform } from './platform.ts'

/** Marks a process and its descendants, so that one that left the process group can still be found. */
const TREE_MARK = 'CODEX_EXEC_TREE'

const BWRAP = Buffer.from('bwrap:')

export interface Command {
  argv: string[]
  env: NodeJS.ProcessEnv
  cwd?: string
  /** No jail will end what this leaves running, so look for it afterwards. */
  sweep?: boolean
  /** Ends a command that this user may not signal. */
  end?: () => void
  /** If bwrap fails before the command has started, gives one to try in its place. */
  afterFalseStart?: () => Command | undefined
}

export interface Streams {
  signal: AbortSignal
  input?: string | Buffer
  onStdout: (chunk: Buffer) => void
  onStderr: (chunk: Buffer) => void
}

/** Runs a command to its exit code. When it ends or `signal` fires, so does all that it started. */
export async function run(command: Command, streams: Streams): Promise<number> {
  let started = false
  const complaint: Buffer[] = []
  const exitCode = await runOnce(command, {
    ...streams,
    onStdout(chunk) {
      started = true
      streams.onStdout(chunk)
    },
    onStderr(chunk) {
      started ||= complaint.length > 0 ? complaint.length > 8 : !chunk.subarray(0, 6).equals(BWRAP)
      complaint.push(chunk)
      if (started) complaint.splice(0).forEach(streams.onStderr)
    },
  })
  const next = !started && complaint.length > 0 && command.afterFalseStart?.()
  if (next) return run(next, streams)
  complaint.forEach(streams.onStderr)
  return exitCode
}

async function runOnce(command: Command, { signal, input, onStdout, onStderr }: Streams): Promise<number> {
  signal.throwIfAborted()
  const [file = '', ...args] = command.argv
  const mark = command.sweep ? randomUUID() : undefined
  const child = spawn(file, args, {
    cwd: command.cwd,
    env: { ...command.env, [TREE_MARK]: mark },
    detached: platform.strays !== 'taskkill',
  })
  const endTree = () => (command.end ?? killTree)(child, mark)

  let reads = 0
  child.stdout.on('data', onStdout).on('data', () => reads++)
  child.stderr.on('data', onStderr).on('data', () => reads++)
  // A command that exits without reading its input says why by itself.
  child.stdin.on('error', () => {}).end(input)
  signal.addEventListener('abort', endTree)
  try {
    const [code] = await once(child, 'exit')
    endTree()
    // A survivor could hold the pipes open for ever, so take only what is in them now.
    for (let turns = 0, seen = -1; seen !== reads && turns < 100; turns++) {
      seen = reads
      await nextTurn()
      await nextTurn()
    }
    signal.throwIfAborted()
    return code ?? 128
  } finally {
    signal.removeEventListener('abort', endTree)
    child.stdout.destroy()
    child.stderr.destroy()
  }
}

interface Captured {
  exitCode: number
  stdout: string
  stderr: string
}

/** Runs a command whose output is small. */
export async function capture(command: Command, signal: AbortSignal): Promise<Captured> {
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  const exitCode = await run(command, {
    signal,
    onStdout: (chunk) => stdout.push(chunk),
    onStderr: (chunk) => stderr.push(chunk),
  })
  return { exitCode, stdout: Buffer.concat(stdout).toString().trim(), stderr: Buffer.concat(stderr).toString().trim() }
}

/** Runs a command on this process's own streams, and passes on a request to stop. */
export async function runAttached({ argv: [file = '', ...args], env, cwd, end }: Command): Promise<number> {
  const child = spawn(file, args, { cwd, env, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => (end ? end() : child.kill(signal)))
  const [code] = await once(child, 'exit')
  return code ?? 128
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

function killTree({ pid, exitCode }: ChildProcess, mark: string | undefined): void {
  if (pid === undefined) return
  if (platform.strays === 'taskkill') {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    if (exitCode === null) spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'])
    return
  }
  kill(-pid)
  // Again, in case one of them forked meanwhile.
  for (let round = 0; mark && round < 10; round++) {
    if (markedProcesses(`${TREE_MARK}=${mark}`).filter(kill).length === 0) return
  }
}

function kill(pid: number): boolean {
  try {
    return process.kill(pid, 'SIGKILL')
  } catch {
    return false
  }
}

function markedProcesses(variable: string): number[] {
  if (platform.strays === 'ps') {
    const listing = spawnSync('/bin/ps', ['-AEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: 2 ** 28 })
    return listing.stdout.split('\n').flatMap((row) => (row.includes(variable) ? [Number.parseInt(row, 10)] : []))
  }
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => {
      try {
        return pid > 0 && readFileSync(`/proc/${pid}/environ`).includes(variable)
      } catch {
        return false
      }
    })
}
