import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { messageOf } from '../failure.ts'
import { realPath } from '../runner/paths.ts'
import { decodeText } from '../text/decode.ts'
import type { Flag } from './codex-args.ts'
import { followLinks, usePath } from './files.ts'
import type { InputReader } from './reader.ts'

export interface CodexHome {
  path: string
  /** The machine's own, which other repositories' jobs may use too. */
  isDefault: boolean
  /** The settings of config.toml that the action has to know about. */
  provider: string | undefined
  /** A profile inside config.toml names it. In the releases that have those, no flag overrides that. */
  pinsProvider: boolean
  network: boolean | undefined
}

interface Config {
  model_provider?: string
  sandbox_workspace_write?: { network_access?: boolean }
  profile?: string
  profiles?: Record<string, Config>
}

export async function readCodexHome(
  reader: InputReader,
  workspace: string,
  env: NodeJS.ProcessEnv,
  flags: Flag[],
): Promise<CodexHome> {
  const chosen = await usePath(
    reader,
    'codex-home',
    workspace,
    reader.text('codex-home') ?? (env.CODEX_HOME || undefined),
    followLinks,
  )
  const path = chosen ?? realPath(join(homedir(), '.codex'))

  async function readConfig(name: string): Promise<Config> {
    const file = join(path, name)
    if (!existsSync(file)) return {}
    try {
      const { parse } = await import('smol-toml')
      return parse(await decodeText(readFileSync(file)), { integersAsBigInt: 'asNeeded' })
    } catch (error) {
      // The rest of the message quotes the file, which may hold a secret.
      const line = error instanceof Error && 'line' in error ? ` on line ${error.line}` : ''
      reader.refuse(
        'codex-home',
        `has a ${name} that can't be read${line}: ${messageOf(error).split('\n')[0]}. Correct that file.`,
      )
      return {}
    }
  }

  const base = flags.some(({ name }) => name === '--ignore-user-config') ? {} : await readConfig('config.toml')
  const profile = flags.find(({ name }) => name === '--profile')?.value ?? base.profile
  const inline = profile ? base.profiles?.[profile] : undefined
  const config = { ...base, ...inline, ...(profile && (await readConfig(`${profile}.config.toml`))) }
  return {
    path,
    isDefault: !chosen,
    provider: config.model_provider,
    pinsProvider: inline?.model_provider !== undefined,
    network: config.sandbox_workspace_write?.network_access,
  }
}
