import { parse } from 'smol-toml'
import type { Sandbox } from '../codex/arguments.ts'
import { Failure } from '../failure.ts'
import { readIfFile } from '../files/listing.ts'

const MANAGED_CONFIG = '/etc/codex/managed_config.toml'
const REQUIREMENTS = '/etc/codex/requirements.toml'

/** The file in which the machine's administrator forbids a sandbox, if there is one. */
export function fileForbidding(sandbox: Sandbox): string | undefined {
  const allowed = readSettings(REQUIREMENTS).allowed_sandbox_modes
  if (Array.isArray(allowed)) return allowed.includes(sandbox) ? undefined : REQUIREMENTS
  const forced = readSettings(MANAGED_CONFIG).sandbox_mode
  return forced === undefined || forced === sandbox || sandbox === 'read-only' ? undefined : MANAGED_CONFIG
}

/** Codex would quietly run read-only instead. */
export function requireAllowedSandbox(sandbox: Sandbox | undefined): void {
  const file = sandbox && fileForbidding(sandbox)
  if (!file) return
  throw new Failure(
    'sandbox',
    `${file} does not allow the ${sandbox} sandbox on this machine. Set \`sandbox\` to one that it allows, or have that file changed.`,
  )
}

/** Codex itself reports a file that it can't parse. */
function readSettings(file: string): Record<string, unknown> {
  try {
    return parse(readIfFile(file))
  } catch {
    return {}
  }
}
