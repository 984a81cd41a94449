import { appendFileSync, chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ciSettings, gatewaySettings } from '../codex/arguments.ts'
import type { Codex } from '../codex/install.ts'
import { messageOf } from '../failure.ts'
import { readJob } from '../runner/job.ts'
import { isInside, realPath } from '../runner/paths.ts'
import { runAttached } from '../runner/process.ts'
import { Confinement, type Terms } from '../safety/confinement.ts'
import { COMMAND_FILES, gatewayEnvironment, secretValues } from '../safety/environment.ts'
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
      addedFolders: writablePaths(args, job.workspace),
      usesWorktrees: args.includes('--worktree'),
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
  const last = flags.findLastIndex((arg) => /^(-c|--config(=|$))/.test(arg))
  return args.toSpliced(Math.max(last, 0), 0, ...settings)
}

/** What the caller's flags tell Codex to write to, which the jail must therefore allow. */
function writablePaths(args: string[], workspace: string): string[] {
  const list = { type: 'string', multiple: true } as const
  const options = { 'add-dir': list, cd: { ...list, short: 'C' }, 'output-last-message': { ...list, short: 'o' } }
  const { values } = parseArgs({ args, options, strict: false })
  const outside = (paths: unknown[] = []) =>
    paths
      .map((path) => resolve(String(path)))
      .filter((path) => !isInside('/dev', path))
      .map(realPath)
      .filter((path) => !isInside(workspace, path))
  const files = outside(values['output-last-message'])
  if (COMMAND_FILES.some((name) => process.env[name] && files.includes(realPath(process.env[name])))) {
    throw new Error(
      'Codex can’t write to the runner’s command files. Redirect its output instead: codex exec … >> "$GITHUB_STEP_SUMMARY"',
    )
  }
  for (const file of files) appendFileSync(file, '')
  return [...outside(values['add-dir']), ...outside(values.cd), ...files]
}
