import {
  availableStrategies,
  defaultStrategy,
  type IsolationPolicy,
  type ResolvedStrategy,
  resolveStrategy,
  STRATEGIES,
} from '../isolation/policy.ts'
import { platform } from '../process/platform.ts'
import { isReserved } from '../secrets/environment.ts'
import type { Flag } from './codex-args.ts'
import type { CodexHome } from './codex-home.ts'
import { existingFolder, existingPath, resolvePathInput } from './files.ts'
import type { ModelAccess } from './model-access.ts'
import { InputReader } from './reader.ts'
import { readSandbox, type SandboxDefaults, SETUP_SANDBOX } from './sandbox.ts'

interface Options {
  home: CodexHome
  access: ModelAccess
  flags: Flag[]
  /** Absent in `mode: setup`, where later scripts choose the sandbox and the folder. */
  defaults: SandboxDefaults | undefined
}

export function readIsolationPolicy(reader: InputReader, { home, access, flags, defaults }: Options): IsolationPolicy {
  const usesLogin = access.via === 'login'
  const strategy = readStrategy(reader)
  const account = readAccount(reader, strategy)
  if (account && usesLogin && home.hasLogin) {
    reader.reject(
      'codex-user',
      'can’t use the auth.json in `codex-home`, since the action could not read refreshed tokens to redact them. Use `openai-api-key`, or `safety-strategy: isolate`.',
    )
  }
  const passEnv = readPassEnv(reader)
  const workingDirectory =
    defaults && resolvePathInput(reader, 'working-directory', reader.text('working-directory'), existingFolder)
  const sandbox = defaults ? readSandbox(reader, { strategy, home, flags, defaults }) : SETUP_SANDBOX
  if (defaults && sandbox.network === 'all') requireDecisionOnGitHubToken(reader, passEnv)

  return {
    confinement: strategy.confinement,
    account,
    dropsSudo: strategy.dropsSudo,
    ...sandbox,
    usesGateway: access.via === 'gateway',
    extensions: home.extensions,
    files: {
      isReadOnly: strategy.isReadOnly,
      workingDirectory: workingDirectory ?? reader.workspace,
      addedFolders: flags.flatMap(({ name, value }) => (name === '--add-dir' && value ? [value] : [])),
      codexHome: home.path,
      usesLogin,
      usesWorktrees: flags.some(({ name }) => name === '--worktree'),
      resumesThread: reader.has('resume') || reader.has('fork'),
      passFiles: reader
        .list('pass-files')
        .flatMap((path) => resolvePathInput(reader, 'pass-files', path, existingPath) ?? []),
    },
    passEnv,
  }
}

/** Only the jail hides other processes. This is asked before the inputs are checked, so a mistake in them is passed over. */
export function canAgentSeeThisProcess(env: NodeJS.ProcessEnv, isLocal: boolean): boolean {
  return readStrategy(new InputReader(env, { workspace: '', isLocal })).confinement !== 'jail'
}

function readStrategy(reader: InputReader): ResolvedStrategy {
  const strategy = reader.choice('safety-strategy', STRATEGIES) ?? defaultStrategy(platform, reader)
  const available = availableStrategies(platform)
  if (!available.includes(strategy)) {
    reader.reject(
      'safety-strategy',
      `can't be \`${strategy}\` on ${platform.name}. Set it to one of: ${available.join(', ')}.`,
    )
  }
  return resolveStrategy(strategy, platform)
}

function readAccount(reader: InputReader, { needsAccount }: ResolvedStrategy): string | undefined {
  const account = reader.matching('codex-user', /^\w[\w.-]*\$?$/, 'the name of an account')
  if (reader.has('codex-user') !== needsAccount)
    reader.addError('`codex-user` and `safety-strategy: unprivileged-user` go together. Set both or neither.')
  return account
}

function readPassEnv(reader: InputReader): string[] {
  const names = reader.list('pass-env')
  // The error does not quote the entry, since a likely mistake is to give a secret's value.
  if (names.some((name) => !/^[A-Za-z_][\w.-]*$/.test(name)))
    reader.reject(
      'pass-env',
      'takes the names of variables, separated by commas or new lines. Set their values under `env:`.',
    )
  for (const name of names.filter(isReserved))
    reader.reject(
      'pass-env',
      `names ${name}, which is the action's or the runner's own and never reaches Codex. Remove it.`,
    )
  return names
}

function requireDecisionOnGitHubToken(reader: InputReader, passEnv: string[]): void {
  const passed = passEnv.map((name) => name.toUpperCase())
  for (const name of ['GH_TOKEN', 'GITHUB_TOKEN'].filter((name) => reader.env[name] && !passed.includes(name))) {
    reader.addError(
      `${name} is set and the network is on, but Codex would not get it, so a prompt that counts on \`gh\` would fail unnoticed. To hand it over, add \`pass-env: ${name}\`. To keep it from Codex, set \`${name}: ''\` under this step's \`env:\`.`,
    )
  }
}
