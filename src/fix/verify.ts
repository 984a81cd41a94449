import type { Agent } from '../agent/agent.ts'
import { sandboxed } from '../agent/probe.ts'
import type { AgentInputs } from '../inputs/agent.ts'
import * as log from '../report/log.ts'
import { excerpt } from '../report/transcript.ts'
import { platform } from '../runner/platform.ts'
import { run } from '../runner/process.ts'
import { secrets } from '../safety/secrets.ts'
import { withoutTerminalCodes } from '../text/unseen.ts'

const TAIL_LENGTH = 20_000
/** More is kept than is shown, so that a secret on the edge is whole when it is redacted. */
const KEPT_BYTES = 8 * TAIL_LENGTH

export interface Verification {
  exitCode: number
  /** The end of its output. */
  output: string
  offline: boolean
}

/** Runs `verify`, which runs the agent's code, with no more rights than the agent has. */
export async function runVerify(
  agent: Agent,
  inputs: AgentInputs,
  script: string,
  signal: AbortSignal,
): Promise<Verification> {
  const { confinement, codex, transcript } = agent
  const isConfined = inputs.strategy !== 'unsafe'
  const shell = platform.shell(script)
  const argv = isConfined && !confinement.isJailed ? sandboxed(codex, inputs, shell) : shell
  const offline = isConfined && !inputs.network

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
    exitCode = await transcript.during('`verify`', () =>
      run(confinement.likeAgent(argv, { offline }), { signal, onStdout: keep, onStderr: keep }),
    )
  } finally {
    confinement.removePlanted()
    output = secrets
      .redact(withoutTerminalCodes(Buffer.concat(chunks).toString()))
      .slice(-TAIL_LENGTH)
      .toWellFormed()
    log.group(`verify: ${script} (${exitCode === undefined ? 'stopped' : `exit ${exitCode}`})`, excerpt(output, 0, 200))
  }
  return { exitCode, output, offline }
}
