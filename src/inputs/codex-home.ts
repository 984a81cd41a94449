import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { parse } from 'smol-toml'
import { messageOf } from '../failure.ts'
import { realPath } from '../files/paths.ts'
import type { Extensions } from '../isolation/policy.ts'
import { decodeText } from '../text/decode.ts'
import { configOf, type Flag } from './codex-args.ts'
import { followLinks, resolvePathInput } from './files.ts'
import type { InputReader } from './reader.ts'

const SYSTEM_CONFIG = '/etc/codex/config.toml'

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
  model: string | undefined
  effort: string | undefined
  developerInstructions: string | undefined
  extensions: Extensions
  /** Whether a permission profile turns the network on. */
  profileHasNetwork: (name: string) => boolean
}

interface Config {
  model?: string
  model_reasoning_effort?: string
  model_provider?: string
  sandbox_workspace_write?: { network_access?: boolean }
  developer_instructions?: string
  mcp_servers?: Record<string, { command?: string; env_vars?: unknown[] }>
  permissions?: Record<string, { extends?: string; network?: { enabled?: boolean } }>
  hooks?: unknown
  notify?: unknown
  otel?: unknown
  profile?: string
  profiles?: Record<string, Config>
}

export function readCodexHome(reader: InputReader, flags: Flag[]): CodexHome {
  const given = reader.text('codex-home') ?? (reader.env.CODEX_HOME || undefined)
  const chosen = resolvePathInput(reader, 'codex-home', given, followLinks)
  const path = chosen ?? realPath(join(homedir(), '.codex'))
  return { ...inspectCodexHome(path, flags, (reason) => reader.reject('codex-home', reason)), isDefault: !chosen }
}

export function inspectCodexHome(
  path: string,
  flags: Flag[],
  reject: (reason: string) => void,
): Omit<CodexHome, 'isDefault'> {
  function readConfig(name: string): Config {
    const file = resolve(path, name)
    if (!existsSync(file)) return {}
    try {
      return parse(decodeText(readFileSync(file)), { integersAsBigInt: 'asNeeded' })
    } catch (error) {
      // The rest of the message quotes the file, which may hold a secret.
      const line = error instanceof Error && 'line' in error ? ` on line ${error.line}` : ''
      reject(`has a ${name} that can't be read${line}: ${messageOf(error).split('\n')[0]}. Correct that file.`)
      return {}
    }
  }

  const base = flags.some(({ name }) => name === '--ignore-user-config') ? {} : readConfig('config.toml')
  const profile = flags.find(({ name }) => name === '--profile')?.value ?? base.profile
  const inline = profile ? base.profiles?.[profile] : undefined
  const files = [base, inline ?? {}, profile ? readConfig(`${profile}.config.toml`) : {}]
  const config: Config = Object.assign({}, ...files)
  const layers = [
    readConfig(SYSTEM_CONFIG),
    ...files,
    ...flags.filter(({ name }) => name.startsWith('-c ')).map((flag): Config => configOf(flag)),
  ]
  return {
    path,
    hasLogin: existsSync(join(path, 'auth.json')),
    provider: config.model_provider,
    pinsProvider: inline?.model_provider !== undefined,
    network: config.sandbox_workspace_write?.network_access,
    model: layers.findLast((layer) => layer.model)?.model,
    effort: layers.findLast((layer) => layer.model_reasoning_effort)?.model_reasoning_effort,
    developerInstructions: layers.findLast((layer) => layer.developer_instructions)?.developer_instructions,
    extensions: extensionsIn(layers, path),
    profileHasNetwork: (name) => profileHasNetwork(layers, name),
  }
}

function extensionsIn(layers: Config[], home: string): Extensions {
  const servers = layers.flatMap(({ mcp_servers = {} }) => Object.entries(mcp_servers))
  const hasOthers =
    layers.some(({ hooks, notify, otel }) => hooks ?? notify ?? otel) || existsSync(join(home, 'hooks.json'))
  const mcpServers: Extensions['mcpServers'] = {}
  for (const [name, { command, env_vars }] of servers) {
    if (!/^[\w-]+$/.test(name) || !(command || Object.hasOwn(mcpServers, name))) continue
    mcpServers[name] = Array.isArray(env_vars) ? env_vars : (mcpServers[name] ?? [])
  }
  return { exist: servers.length > 0 || hasOthers, mcpServers }
}

function profileHasNetwork(layers: Config[], name: string): boolean {
  const chain = new Set([name])
  for (const link of chain) {
    const definitions = layers.flatMap(({ permissions }) => permissions?.[link] ?? []).reverse()
    const isEnabled = definitions.find(({ network }) => network?.enabled !== undefined)?.network?.enabled
    if (isEnabled !== undefined) return isEnabled
    const parent = definitions.find((definition) => definition.extends)?.extends
    if (parent) chain.add(parent)
  }
  return false
}
