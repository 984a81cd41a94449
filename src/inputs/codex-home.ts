import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { parse } from 'smol-toml'
import { messageOf } from '../failure.ts'
import { realPath } from '../files/paths.ts'
import { decodeText } from '../text/decode.ts'
import type { Flag } from './codex-args.ts'
import { followLinks, resolvePathInput } from './files.ts'
import type { InputReader } from './reader.ts'

export interface CodexHome {
  path: string
  /** The machine's own, which other repositories' jobs may use too. */
  isDefault: boolean
  hasLogin: boolean
  /** The settings of config.toml that the action has to know about. */
  provider: string | undefined
  /** A profile inside config.toml sets the provider, which no flag can override. */
  pinsProvider: boolean
  network: boolean | undefined
}

interface Config {
  model_provider?: string
  sandbox_workspace_write?: { network_access?: boolean }
  profile?: string
  profiles?: Record<string, Config>
}

export function readCodexHome(reader: InputReader, flags: Flag[]): CodexHome {
  const given = reader.text('codex-home') ?? (reader.env.CODEX_HOME || undefined)
  const chosen = resolvePathInput(reader, 'codex-home', given, followLinks)
  const path = chosen ?? realPath(join(homedir(), '.codex'))

  function readConfig(name: string): Config {
    const file = join(path, name)
    if (!existsSync(file)) return {}
    try {
      return parse(decodeText(readFileSync(file)), { integersAsBigInt: 'asNeeded' })
    } catch (error) {
      // The rest of the message quotes the file, which may hold a secret.
      const line = error instanceof Error && 'line' in error ? ` on line ${error.line}` : ''
      reader.reject(
        'codex-home',
        `has a ${name} that can't be read${line}: ${messageOf(error).split('\n')[0]}. Correct that file.`,
      )
      return {}
    }
  }

  const base = flags.some(({ name }) => name === '--ignore-user-config') ? {} : readConfig('config.toml')
  const profile = flags.find(({ name }) => name === '--profile')?.value ?? base.profile
  const inline = profile ? base.profiles?.[profile] : undefined
  const config = { ...base, ...inline, ...(profile && readConfig(`${profile}.config.toml`)) }
  return {
    path,
    isDefault: !chosen,
    hasLogin: existsSync(join(path, 'auth.json')),
    provider: config.model_provider,
    pinsProvider: inline?.model_provider !== undefined,
    network: config.sandbox_workspace_write?.network_access,
  }
}
