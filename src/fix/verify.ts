import * as log from '../actions/log.ts'
import type { Agent } from '../agent/agent.ts'
import { excerpt } from '../codex/transcript.ts'
import { Failure } from '../failure.ts'
import { secrets } from '../secrets/redactor.ts'
import { oneLine, truncate } from '../text/format.ts'
import { stripTerminalCodes } from '../text/invisible.ts'

const MAX_OUTPUT_LENGTH = 20_000
/** More is kept than is shown, so that a secret which spans the cut is still whole when it is redacted. */
const KEPT_BYTES = 8 * MAX_OUTPUT_LENGTH
/** From the shell that runs `verify`. The same from a script that it starts may be the very thing to fix. */
const NOT_FOUND =
  /^bash: line \d+: (.+): (?:command not found|No such file or directory)\s*$(?![\s\S])|The term '(.+)' is not recognized/m

export interface Verify {
  command: string
  timeoutMinutes: number
}

export interface Verification {
  /** Unset if it ran out of time. */
  exitCode: number | undefined
  /** How it ended, as in "`verify` …". */
  ending: string
  /** The end of its output. */
  output: string
  /** It could reach only what `network` lists. */
  offline: boolean
}

/** Runs `verify`, and logs the end of its output. */
export async function runVerify(
  { isolation, transcript }: Agent,
  { command, timeoutMinutes }: Verify,
  stepSignal: AbortSignal,
): Promise<Verification> {
  const chunks: Buffer[] = []
  let size = 0
  function keep(chunk: Buffer): void {
    chunks.push(chunk)
    size += chunk.length
    while (size - (chunks[0]?.length ?? 0) > KEPT_BYTES) size -= chunks.shift()?.length ?? 0
  }

  const timeout = AbortSignal.timeout(Math.ceil(timeoutMinutes * 60_000))
  const signal = AbortSignal.any([stepSignal, timeout])
  let exitCode: number | undefined
  let output: string
  try {
    exitCode = await transcript.withHeartbeat('`verify`', () =>
      isolation.runVerify(command, { signal, onStdout: keep, onStderr: keep }),
    )
  } catch (error) {
    if (stepSignal.aborted || !timeout.aborted) throw error
  } finally {
    output = secrets
      .redact(stripTerminalCodes(Buffer.concat(chunks).toString()))
      .slice(-MAX_OUTPUT_LENGTH)
      .toWellFormed()
    log.group(
      `verify: ${truncate(oneLine(command), 150)} (${exitCode === undefined ? 'stopped' : `exit ${exitCode}`})`,
      excerpt(output, 0, 200),
    )
  }
  return {
    exitCode,
    ending:
      exitCode === undefined ? `hung, and was stopped after ${timeoutMinutes} minutes` : `exited with ${exitCode}`,
    output,
    offline: isolation.policy.confinement !== 'none' && isolation.policy.network !== 'all',
  }
}

/** No change of Codex's would install a missing program, or correct a typo in the workflow. */
export function requireRunnable({ exitCode, output }: Verification): void {
  const [, inBash, inPowerShell] = NOT_FOUND.exec(output) ?? []
  const missing = exitCode === 127 ? inBash : exitCode && inPowerShell
  if (!missing) return
  throw new Failure(
    'verify',
    `\`verify\` can't run, because ${truncate(missing, 200)} was not found, so Codex was not started. Correct the command or \`working-directory\`, or install the program in an earlier step. If the fix is to create that file, start with \`test -e FILE &&\`.`,
  )
}
