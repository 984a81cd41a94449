import { appendFileSync, chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import * as core from '@actions/core'
import { readJob } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import { ciSettings } from '../codex/arguments.ts'
import { configFlags } from '../codex/config.ts'
import type { Codex } from '../codex/install.ts'
import { gatewaySettings, WITHHOLD_TOKEN } from '../codex/provider.ts'
import { Failure, stackTraceOf } from '../failure.ts'
import { isInside, realPath } from '../files/paths.ts'
import { gatewayEnvironment } from '../gateway/gateway.ts'
import { isolate } from '../isolation/isolate.ts'
import type { Isolation } from '../isolation/isolation.ts'
import type { IsolationPolicy } from '../isolation/policy.ts'
import { platform } from '../process/platform.ts'
import { COMMAND_FILES, registerSecrets } from '../secrets/environment.ts'
import { secrets } from '../secrets/redactor.ts'
import type { GatewayAddress } from './daemon.ts'

interface LaunchSettings {
  codex: Codex
  policy: IsolationPolicy
  gateway: GatewayAddress | undefined
}

/** Puts a `codex` on the PATH of later steps that calls `launchCodex`. */
export function installLauncher(folder: string, actionEntry: string, settings: LaunchSettings): void {
  const settingsFile = join(folder, 'launch.json')
  writeFileSync(settingsFile, JSON.stringify(settings), { mode: 0o600 })
  const bin = join(folder, 'bin')
  mkdirSync(bin)
  const shims = platform.shims('codex', [process.execPath, actionEntry, 'launch', settingsFile])
  for (const [name, script] of Object.entries(shims)) writeFileSync(join(bin, name), script, { mode: 0o755 })
  core.addPath(bin)
}

/** Runs the real Codex with the caller's arguments, isolated and pointed at the gateway. */
export async function launchCodex([settingsFile = '', ...args]: string[]): Promise<void> {
  const { codex, policy, gateway } = JSON.parse(readFileSync(settingsFile, 'utf8')) as LaunchSettings
  registerSecrets(process.env, secrets)
  // The caller may be saving standard output as Codex's answer.
  log.useStandardError()
  const scratch = mkdtempSync(join(dirname(settingsFile), 'launch-'))
  chmodSync(scratch, 0o755)

  let isolation: Isolation | undefined
  try {
    const { runner, run } = readJob(process.env, { isLocal: false })
    const files = {
      ...policy.files,
      workingDirectory: process.cwd(),
      addedFolders: writablePaths(args, runner.workspace),
      usesWorktrees: args.includes('--worktree'),
    }
    // The caller's flags choose the sandbox.
    const thisCall = { ...policy, sandbox: undefined, files }
    const { signal } = new AbortController()
    const installed = Promise.resolve(codex)
    isolation = await isolate({ runner, workflow: run.workflow, installed, policy: thisCall, scratch, signal })
    const settings = [
      ...ciSettings(),
      ...(gateway
        ? [...gatewaySettings(gateway.url, codex.version, gateway.provider), ...configFlags(WITHHOLD_TOKEN)]
        : []),
    ]
    const access = gateway && { url: gateway.url, env: gatewayEnvironment(process.env, gateway.token) }
    process.exitCode = await isolation.attachCodex(withSettings(args, settings), access)
  } catch (error) {
    log.info(`codex: ${error instanceof Failure ? error.message : stackTraceOf(error)}`)
    process.exitCode = 1
  } finally {
    await isolation?.release()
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
    throw new Failure(
      'invalid-input',
      'Codex can’t write to the runner’s command files. Redirect its output instead: codex exec … >> "$GITHUB_STEP_SUMMARY"',
    )
  }
  for (const file of files) appendFileSync(file, '')
  return [...outside(values['add-dir']), ...outside(values.cd), ...files]
}
