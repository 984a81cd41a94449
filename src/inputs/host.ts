import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { EXACT_VERSION, isAtLeast, OLDEST_VERSION } from '../codex/versions.ts'
import type { ActorPolicy } from '../github/actor.ts'
import type { Job } from '../runner/job.ts'
import { platform, STRATEGIES, type Strategy } from '../runner/platform.ts'
import { isReserved } from '../safety/environment.ts'
import { type Access, readAccess } from './access.ts'
import type { Flag } from './codex-args.ts'
import { type CodexHome, readCodexHome } from './codex-home.ts'
import type { InputReader } from './reader.ts'

/** What it takes to have Codex ready on this machine, whatever it is then asked. */
export interface HostInputs {
  actors: ActorPolicy
  codexVersion: string | undefined
  home: CodexHome
  access: Access
  strategy: Strategy
  codexUser: string | undefined
  passEnv: string[]
}

export async function readHostInputs(
  reader: InputReader,
  job: Job,
  env: NodeJS.ProcessEnv,
  flags: Flag[],
): Promise<HostInputs> {
  const home = await readCodexHome(reader, job.workspace, env, flags)
  const inputs = {
    actors: readActors(reader),
    codexVersion: readVersion(reader),
    home,
    access: readAccess(reader, env, home, flags),
    ...readStrategy(reader, job),
    passEnv: readPassEnv(reader),
  }
  if (inputs.codexUser && inputs.access.via === 'login' && existsSync(join(home.path, 'auth.json'))) {
    reader.refuse(
      'codex-user',
      'can’t use the auth.json in `codex-home`, since the action could not read refreshed tokens to redact them. Use `openai-api-key`, or `safety-strategy: isolate`.',
    )
  }
  return inputs
}

function readActors(reader: InputReader): ActorPolicy {
  const logins = (name: 'allow-users' | 'allow-bot-users') =>
    reader.list(name).map((login) => login.toLowerCase().replace(/^@/, ''))
  const bots = logins('allow-bot-users').map((login) => login.replace(/\[bot\]$/, ''))
  if (bots.includes('*')) reader.refuse('allow-bot-users', 'can’t be `*`, since anyone can make a bot. Name each one.')
  return { users: logins('allow-users'), bots: reader.boolean('allow-bots') ? [...bots, 'github-actions'] : bots }
}

function readVersion(reader: InputReader): string | undefined {
  const version = reader.text('codex-version')?.replace(/^[v=](?=\d)/, '')
  if (version && EXACT_VERSION.test(version) && !isAtLeast(version, OLDEST_VERSION)) {
    reader.refuse(
      'codex-version',
      `is ${version}, and the oldest that works is ${OLDEST_VERSION}. Leave it out to get the tested release.`,
    )
  }
  return version
}

function readStrategy(reader: InputReader, job: Job): Pick<HostInputs, 'strategy' | 'codexUser'> {
  const strategy = reader.choice('safety-strategy', STRATEGIES) ?? (job.local ? platform.gentleStrategy : 'drop-sudo')
  if (!platform.strategies.includes(strategy)) {
    reader.refuse(
      'safety-strategy',
      `can't be \`${strategy}\` on ${platform.name}. Set it to one of: ${platform.strategies.join(', ')}.`,
    )
  }
  const codexUser = reader.matching('codex-user', /^\w[\w.-]*\$?$/, 'the name of an account')
  if (reader.has('codex-user') !== (strategy === 'unprivileged-user')) {
    reader.problem('`codex-user` and `safety-strategy: unprivileged-user` go together. Set both or neither.')
  }
  return { strategy, codexUser }
}

function readPassEnv(reader: InputReader): string[] {
  const names = reader.list('pass-env')
  // The entry is not quoted, since a likely mistake is to give a secret's value.
  if (names.some((name) => !/^[A-Za-z_][\w.-]*$/.test(name)))
    reader.refuse(
      'pass-env',
      'takes the names of variables, separated by commas or new lines. Set their values under `env:`.',
    )
  for (const name of names.filter(isReserved))
    reader.refuse(
      'pass-env',
      `names ${name}, which is the action's or the runner's own and never reaches Codex. Remove it.`,
    )
  return names
}
