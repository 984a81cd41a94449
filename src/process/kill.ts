import type { ChildProcess } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { outputOf } from './command.ts'
import { platform } from './platform.ts'

/** A variable that a process's descendants inherit, so that one which left the process group can still be found. */
export const TREE_MARKER = 'CODEX_EXEC_TREE'

/** Kills a child and its descendants. `marker` is its value of TREE_MARKER, if it has one. */
export async function killTree({ pid, exitCode }: ChildProcess, marker: string | undefined): Promise<void> {
  if (pid === undefined) return
  if (!platform.hasProcessGroups) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    if (exitCode === null) await outputOf({ argv: [taskkill, '/pid', String(pid), '/t', '/f'], env: process.env })
    return
  }
  kill(-pid)
  // Search again after each kill, in case one of them forked meanwhile.
  for (let round = 0; marker && round < 10; round++) {
    if ((await findByVariable(`${TREE_MARKER}=${marker}`)).filter(kill).length === 0) return
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

function kill(pid: number): boolean {
  try {
    return process.kill(pid, 'SIGKILL')
  } catch {
    return false
  }
}

async function findByVariable(assignment: string): Promise<number[]> {
  if (!platform.hasProcFileSystem) {
    const { stdout } = await outputOf({ argv: ['/bin/ps', '-AEww', '-o', 'pid=,command='], env: {} })
    return stdout.split('\n').flatMap((row) => (row.includes(assignment) ? [Number.parseInt(row, 10)] : []))
  }
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => {
      try {
        return pid > 0 && readFileSync(`/proc/${pid}/environ`).includes(assignment)
      } catch {
        return false
      }
    })
}
