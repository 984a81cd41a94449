import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import type { Command, Streams } from './command.ts'
import { killTree, TREE_MARKER } from './kill.ts'
import { platform } from './platform.ts'

/** Runs a command to its exit code. When it exits or `signal` fires, all that it started is killed. */
export async function runProcess(command: Command, streams: Streams): Promise<number> {
  const { signal, input, onChannel, onStdout, onStderr } = streams
  signal.throwIfAborted()
  const [file = '', ...args] = command.argv
  const marker = command.killOrphans ? randomUUID() : undefined
  const child = spawn(file, args, {
    cwd: command.cwd,
    env: { ...command.env, [TREE_MARKER]: marker },
    ...command.identity,
    detached: platform.hasProcessGroups,
    stdio: [onChannel ? 'ipc' : 'pipe', 'pipe', 'pipe'],
  })
  const stop = async () => (command.stop ? command.stop() : killTree(child, marker))

  let reads = 0
  child.stdout?.on('data', onStdout).on('data', () => reads++)
  child.stderr?.on('data', onStderr).on('data', () => reads++)
  // A command that exits without reading its input reports its own error.
  child.stdin?.on('error', () => {}).end(input)
  onChannel?.(child)
  signal.addEventListener('abort', stop)
  try {
    const [code] = await once(child, 'exit')
    await stop()
    // A process that escaped could hold the pipes open for ever, so read only until they run dry.
    for (let rounds = 0, seen = -1; seen !== reads && rounds < 100; rounds++) {
      seen = reads
      await setImmediate()
      await setImmediate()
    }
    signal.throwIfAborted()
    return code ?? 128
  } finally {
    signal.removeEventListener('abort', stop)
    child.stdout?.destroy()
    child.stderr?.destroy()
  }
}

/** Runs a command on this process's own streams, and passes on a request to stop. */
export async function runAttached({ argv: [file = '', ...args], env, cwd, stop }: Command): Promise<number> {
  const child = spawn(file, args, { cwd, env, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => (stop ? stop() : child.kill(signal)))
  const [code] = await once(child, 'exit')
  return code ?? 128
}
