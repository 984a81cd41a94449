import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const ENVIRONMENT_FILE = 'CODEX_EXEC_HANDOVER'
const READ_AT_START =
  /^(NODE_(EXTRA_CA_CERTS|USE_SYSTEM_CA|OPTIONS)|SSL_CERT_\w+|OPENSSL_CONF|LD_LIBRARY_PATH|RUNNER_TRACKING_ID)$/i

/** What Node and the runner need to find in a process's first environment. None of it is secret. */
export function startupEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => READ_AT_START.test(name)))
}

/** After a restart, takes the variables back. Returns whether this process is a restarted one. */
export function restoreEnvironment(): boolean {
  const saved = process.env[ENVIRONMENT_FILE]
  if (!saved) return false
  Object.assign(process.env, JSON.parse(readFileSync(saved, 'utf8')))
  rmSync(saved)
  delete process.env[ENVIRONMENT_FILE]
  return true
}

/**
 * A process's first environment stays in /proc/PID/environ and `ps eww` whatever it deletes later.
 * So the process replaces itself, and the new image takes its variables from a file instead.
 */
export function restartWithCleanEnvironment(): void {
  if (process.platform === 'win32') return

  const file = join(
    process.env.RUNNER_TEMP || tmpdir(),
    `codex-exec-handover-${process.pid}-${process.hrtime.bigint()}`,
  )
  writeFileSync(file, JSON.stringify(process.env), { mode: 0o600, flag: 'wx' })
  // SIGUSR1 would open a debugger on a process that holds the key.
  const argv = [process.execPath, '--disable-sigusr1', ...process.argv.slice(1)]
  process.execve?.(process.execPath, argv, { ...startupEnvironment(), [ENVIRONMENT_FILE]: file })
}
