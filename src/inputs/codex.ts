import { EXACT_VERSION, isAtLeast, OLDEST_VERSION } from '../codex/versions.ts'
import type { AllowedActors } from '../github/actor.ts'
import type { IsolationPolicy } from '../isolation/policy.ts'
import type { Flag } from './codex-args.ts'
import { type CodexHome, readCodexHome } from './codex-home.ts'
import { readIsolationPolicy } from './isolation.ts'
import { readLogins } from './logins.ts'
import { type ModelAccess, readModelAccess } from './model-access.ts'
import type { InputReader } from './reader.ts'
import type { SandboxDefaults } from './sandbox.ts'

/** What it takes to have Codex ready on this machine, whatever it is then asked. */
export interface CodexInputs {
  actors: AllowedActors
  codexVersion: string | undefined
  home: CodexHome
  access: ModelAccess
  isolation: IsolationPolicy
}

export function readCodexInputs(reader: InputReader, flags: Flag[] = [], defaults?: SandboxDefaults): CodexInputs {
  const home = readCodexHome(reader, flags)
  const actors = readActors(reader)
  const codexVersion = readVersion(reader)
  const access = readModelAccess(reader, home, flags)
  const isolation = readIsolationPolicy(reader, { home, access, flags, defaults })
  return { actors, codexVersion, home, access, isolation }
}

function readActors(reader: InputReader): AllowedActors {
  const logins = (name: 'allow-users' | 'allow-bot-users') =>
    readLogins(reader, name, /^(\*|[\w-]+(\[bot\])?)$/i, 'a login, with a comma or a new line after it').map((login) =>
      login.toLowerCase(),
    )
  const bots = logins('allow-bot-users').map((login) => login.replace(/\[bot\]$/, ''))
  if (bots.includes('*')) reader.reject('allow-bot-users', 'can’t be `*`, since anyone can make a bot. Name each one.')
  return { users: logins('allow-users'), bots: reader.boolean('allow-bots') ? [...bots, 'github-actions'] : bots }
}

function readVersion(reader: InputReader): string | undefined {
  const version = reader.text('codex-version')?.replace(/^[v=](?=\d)/, '')
  if (version && EXACT_VERSION.test(version) && !isAtLeast(version, OLDEST_VERSION)) {
    reader.reject(
      'codex-version',
      `is ${version}, and the oldest that works is ${OLDEST_VERSION}. Leave it out to get the tested release.`,
    )
  }
  return version
}
