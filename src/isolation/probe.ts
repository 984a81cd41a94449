import { readlinkSync } from 'node:fs'
import { Failure } from '../failure.ts'
import { capture } from '../process/command.ts'
import { platform } from '../process/platform.ts'
import { sandboxFailure } from './advice.ts'
import { UNSEEN_BY_COMMANDS } from './codex-home.ts'
import type { Isolation } from './isolation.ts'

const TEST = `
if [ -w . ]; then echo writable; else echo read-only; fi
readlink /proc/self/ns/net
[ -e ${UNSEEN_BY_COMMANDS} ] && echo sees-sessions
[ -z "$1" ] || "$1" --help > /dev/null || echo no-code-mode`

/** With a broken sandbox every command fails, and Codex still answers and exits with 0. So try a command first. */
export async function probeSandbox(isolation: Isolation, signal: AbortSignal): Promise<void> {
  if (!platform.hasReliableSandbox) return
  const { sandbox, confinement, network } = isolation.policy
  const test = ['/bin/sh', '-c', TEST, 'probe', isolation.codex.codeModeHost ?? '']
  const { exitCode, stdout, stderr } = await capture((output) => isolation.runProbe(test, { ...output, signal }))
  const findings = stdout.split('\n')
  const failure = (problem: string) => sandboxFailure(problem, isolation.codex, isolation.policy)

  if (exitCode !== 0 && /permissions|profile/.test(stderr) && !stderr.includes('bwrap')) {
    const reason = stderr.split('\n\nStack backtrace')[0]
    throw new Failure(
      'invalid-input',
      `\`permission-profile\` can't be used: ${reason}\nName \`:read-only\`, \`:workspace\` or a profile from config.toml.`,
    )
  }
  // The sandbox itself has to write to the working directory, to make its mount points.
  const isDenied = /Can't (mkdir|create file).*Permission denied/.test(stderr)
  if (exitCode !== 0 && !isDenied) throw await failure(`Codex's sandbox can't run a command here: ${stderr}`)
  if (sandbox === 'read-only' && findings.includes('writable'))
    throw new Failure(
      'sandbox',
      'Commands can write to the working directory, although the sandbox is read-only. Let only its owner write there.',
    )
  if (isDenied || (sandbox && sandbox !== 'read-only' && !findings.includes('writable'))) {
    throw new Failure(
      'sandbox',
      'Codex can’t write to the working directory, which belongs to another user. Give it to the job’s user with `chown -R`, or for `codex-user`, let its group write there. If it only has to read, set `sandbox: read-only`.',
    )
  }
  if (findings.includes('no-code-mode')) {
    throw new Failure(
      'sandbox',
      `codex-code-mode-host, through which the model calls its tools, can't start: ${stderr}\nDelete Codex from the tool cache, so that it is installed again.`,
    )
  }
  if (findings.includes('sees-sessions') && sandbox !== 'danger-full-access') {
    throw new Failure(
      'sandbox',
      'The sandbox of this Codex would show commands the earlier sessions. Leave `codex-version` out, and use a profile that restricts something.',
    )
  }
  if (confinement === 'jail' && network !== 'all' && !hasOwnNetwork(findings))
    throw await failure('The jail has no network of its own here, so it could not keep commands offline.')
}

function hasOwnNetwork(findings: string[]): boolean {
  const namespace = findings.find((line) => line.startsWith('net:'))
  return namespace !== undefined && namespace !== readlinkSync('/proc/self/ns/net')
}
