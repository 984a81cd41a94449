import * as log from '../actions/log.ts'
import type { Agent } from '../agent/agent.ts'
import { excerpt } from '../codex/transcript.ts'
import { secrets } from '../secrets/redactor.ts'
import { oneLine, truncate } from '../text/format.ts'
import { stripTerminalCodes } from '../text/invisible.ts'

const TAIL_LENGTH = 20_000
/** More is kept than is shown, so that a secret which spans the cut is still whole when it is redacted. */
const KEPT_BYTES = 8 * TAIL_LENGTH

export interface Verification {
  exitCode: number
  /** The end of its output. */
  output: string
  /** It could reach only what `network` lists. */
  offline: boolean
}

/** Runs `verify`, and logs the end of its output. */
export async function runVerify(
  { isolation, transcript }: Agent,
  script: string,
  signal: AbortSignal,
): Promise<Verification> {
  const chunks: Buffer[] = []
  let size = 0
  function keep(chunk: Buffer): void {
    chunks.push(chunk)
    size += chunk.length
    while (size - (chunks[0]?.length ?? 0) > KEPT_BYTES) size -= chunks.shift()?.length ?? 0
  }

  let exitCode: number | undefined
  let output: string
  try {
    exitCode = await transcript.withHeartbeat('`verify`', () =>
      isolation.runVerify(script, { signal, onStdout: keep, onStderr: keep }),
    )
  } finally {
    output = secrets
      .redact(stripTerminalCodes(Buffer.concat(chunks).toString()))
      .slice(-TAIL_LENGTH)
      .toWellFormed()
    log.group(
      `verify: ${truncate(oneLine(script), 150)} (${exitCode === undefined ? 'stopped' : `exit ${exitCode}`})`,
      excerpt(output, 0, 200),
    )
  }
  return { exitCode, output, offline: isolation.policy.confinement !== 'none' && isolation.policy.network !== 'all' }
}
