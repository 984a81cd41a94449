#!/usr/bin/env node
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { isAtLeast } from '../codex/versions.ts'
import { messageOf } from '../failure.ts'
import { outputOf } from '../process/command.ts'
import { readDefinitions } from './definitions.ts'
import { help, parseFlags } from './flags.ts'
import { parseOutputs, renderLogLine } from './runner-protocol.ts'

const OLDEST_NODE = '24.14.0'

/** Does the runner's part for one step, on the repository in the current folder. */
async function main(): Promise<number> {
  const dist = dirname(realpathSync(process.argv[1] ?? ''))
  const { inputs: definitions } = readDefinitions(join(dirname(dist), 'action.yml'))
  const inputs = parseFlags(process.argv.slice(2), definitions)
  if (!inputs) {
    console.log(help(definitions))
    return 0
  }
  if (!isAtLeast(process.versions.node, OLDEST_NODE))
    throw new Error(`This needs Node ${OLDEST_NODE} or later, and is running on ${process.versions.node}.`)

  const temp = mkdtempSync(join(tmpdir(), 'codex-exec-action-'))
  const outputFile = join(temp, 'outputs')
  writeFileSync(outputFile, '')
  const step = spawn(process.execPath, [join(dist, 'index.js'), 'local'], {
    env: await stepEnvironment(inputs, temp, outputFile),
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => step.kill(signal))
  createInterface(step.stdout).on('line', (line) => {
    const shown = renderLogLine(line)
    if (shown !== undefined) console.error(shown)
  })
  const [exitCode] = await once(step, 'close')

  const outputs = parseOutputs(readFileSync(outputFile, 'utf8'))
  if (outputs['final-message']) console.log(outputs['final-message'])
  const kept = [
    outputs['changed-files']?.includes('"') && outputs['patch-file'],
    exitCode !== 0 && outputs['events-file'],
  ]
  for (const file of kept.filter(Boolean)) console.error(`Kept: ${file}`)
  if (!kept.some(Boolean)) rmSync(temp, { recursive: true, force: true })
  return exitCode ?? 1
}

async function stepEnvironment(
  inputs: Record<string, string>,
  temp: string,
  outputFile: string,
): Promise<NodeJS.ProcessEnv> {
  const { env } = process
  // A GitHub token becomes the step's own, and reaches Codex only if --pass-env names it.
  const isDropped = (name: string) =>
    /^(GH|GITHUB)_TOKEN$/.test(name)
      ? !inputs['pass-env']?.includes(name)
      : /^(INPUT_|GITHUB_(EVENT|STEP_SUMMARY))/.test(name)
  const given = { 'github-token': env.GH_TOKEN ?? env.GITHUB_TOKEN, ...inputs }
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !isDropped(name))),
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    CODEX_API_KEY: env.CODEX_API_KEY || env.OPENAI_API_KEY,
    GITHUB_WORKSPACE: process.cwd(),
    GITHUB_REPOSITORY: /[^/:]+\/[^/]+?(?=(\.git)?\/?$)/.exec(await git('remote', 'get-url', 'origin'))?.[0],
    GITHUB_SHA: await git('rev-parse', 'HEAD'),
    GITHUB_OUTPUT: outputFile,
    RUNNER_TEMP: temp,
    RUNNER_ENVIRONMENT: undefined,
    RUNNER_TOOL_CACHE:
      env.RUNNER_TOOL_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'codex-exec-action'),
  }
}

/** Empty outside a repository, or without git. */
function git(...args: string[]): Promise<string> {
  return outputOf({ argv: ['git', ...args], env: process.env }).then(
    ({ stdout }) => stdout,
    () => '',
  )
}

main()
  .catch((error) => {
    console.error(`Error: ${messageOf(error)}`)
    return 2
  })
  .then((exitCode) => {
    process.exitCode = exitCode
  })
