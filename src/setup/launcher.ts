import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { ciSettings, gatewaySettings } from '../codex/arguments.ts'
import type { Codex } from '../codex/install.ts'
import { messageOf } from '../failure.ts'
import { readJob } from '../runner/job.ts'
import { realPath } from '../runner/paths.ts'
import { runAttached } from '../runner/process.ts'
import { Confinement, type Terms } from '../safety/confinement.ts'
import { gatewayEnvironment, secretValues } from '../safety/environment.ts'
import { secrets } from '../safety/secrets.ts'
import type { GatewayAddress } from './daemon.ts'

export interface LaunchSettings {
  codex: Codex
  terms: Terms
  gateway: GatewayAddress | undefined
}

/** The `codex` that `mode: setup` puts on PATH: the real one, confined and pointed at the gateway. */
export async function launch([settingsFile = '', ...args]: string[]): Promise<void> {
  const { codex, terms, gateway } = JSON.parse(readFileSync(settingsFile, 'utf8')) as LaunchSettings
  for (const value of secretValues(process.env)) secrets.add(value)
  const scratch = mkdtempSync(join(dirname(settingsFile), 'launch-'))
  chmodSync(scratch, 0o755)

  let confinement: Confinement | undefined
  try {
    const job = readJob(process.env, { local: false })
    const here = {
      ...terms,
      workingDirectory: process.cwd(),
      addedFolders: addedFolders(args),
      keptFolders: [...terms.keptFolders, 'worktrees'],
    }
    confinement = await Confinement.create(job, codex, here, scratch, new AbortController().signal)
    const settings = [...ciSettings(), ...(gateway ? gatewaySettings(gateway.url) : [])]
    const env = gateway && gatewayEnvironment(process.env, gateway.token)
    process.exitCode = await runAttached(confinement.codex([codex.executable, ...withSettings(args, settings)], env))
  } catch (error) {
    console.error(`codex: ${messageOf(error)}`)
    process.exitCode = 1
  } finally {
    await confinement?.release()
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** In older releases a subcommand's `-c` flags replace those before it, so ours go beside the caller's last. */
export function withSettings(args: string[], settings: string[]): string[] {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  return args.toSpliced(
    Math.max(
      flags.findLastIndex((arg) => /^(-c|--config(=|$))/.test(arg)),
      0,
    ),
    0,
    ...settings,
  )
}

function addedFolders(args: string[]): string[] {
  const values = args.flatMap((arg, index) =>
    args[index - 1] === '--add-dir' ? [arg] : (/^--add-dir=(.+)/.exec(arg)?.slice(1) ?? []),
  )
  return values.map((folder) => realPath(resolve(folder)))
}
