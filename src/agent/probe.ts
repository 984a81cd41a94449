import { sandboxArguments } from '../codex/arguments.ts'
import type { Codex } from '../codex/install.ts'
import { isAtLeast, SINCE } from '../codex/versions.ts'
import { Failure } from '../failure.ts'
import type { Reach } from '../inputs/permissions.ts'
import { platform } from '../runner/platform.ts'
import { capture } from '../runner/process.ts'
import type { Confinement } from '../safety/confinement.ts'
import { sandboxFailure } from '../safety/jail.ts'

/** The command line that runs `argv` in Codex's own sandbox. */
export function sandboxed(codex: Codex, { permissions, network }: Reach, argv: string[]): string[] {
  const word = isAtLeast(codex.version, SINCE.sandboxWithoutPlatformWord) ? undefined : platform.sandboxWord
  return [codex.executable, ...sandboxArguments(permissions, network, argv, word)]
}

/** With a broken sandbox every command fails, and Codex still answers and exits with 0. So try one first. */
export async function probeSandbox(
  confinement: Confinement,
  codex: Codex,
  reach: Reach,
  signal: AbortSignal,
): Promise<void> {
  if (!platform.probesSandbox) return
  const test = ['/bin/sh', '-c', 'if [ -w . ]; then echo writable; else echo read-only; fi']
  const argv = reach.sandbox === 'danger-full-access' ? test : sandboxed(codex, reach, test)
  // Only a profile of the user's own needs the config.
  const { exitCode, stdout, stderr } = await capture(
    reach.sandbox ? confinement.likeAgent(argv) : confinement.codex(argv),
    signal,
  )

  if (exitCode !== 0 && /permissions|profile/.test(stderr) && !stderr.includes('bwrap')) {
    const reason = stderr.split('\n\nStack backtrace')[0]
    throw new Failure(
      'invalid-input',
      `\`permission-profile\` can't be used: ${reason}\nName \`:read-only\`, \`:workspace\` or a profile from config.toml.`,
    )
  }
  // The sandbox itself has to write there, to make its mount points.
  const isDenied = /Can't (mkdir|create file).*Permission denied/.test(stderr)
  if (exitCode !== 0 && !isDenied) throw sandboxFailure(`Codex's sandbox can't run a command here: ${stderr}`)
  if (reach.sandbox === 'read-only' && stdout === 'writable')
    throw sandboxFailure('Codex’s read-only sandbox lets commands write here.')
  if (isDenied || (reach.sandbox && reach.sandbox !== 'read-only' && stdout !== 'writable')) {
    throw new Failure(
      'sandbox',
      'Codex can’t write to the working directory, which belongs to another user. In a container job as root, run `chown -R "$(id -u):$(id -g)" "$GITHUB_WORKSPACE"` first. For `codex-user`, let its group write there. If it only has to read, set `sandbox: read-only`.',
    )
  }
}
