#!/usr/bin/env node
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { constants, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { messageOf } from '../failure.ts'
import { requireSupportedNode } from '../process/node-version.ts'
import { platform } from '../process/platform.ts'
import { LineSplitter } from '../text/lines.ts'
import { readDefinitions } from './definitions.ts'
import { stepEnvironment } from './environment.ts'
import { summariseFix } from './fix-summary.ts'
import { parseFlags, UsageError } from './flags.ts'
import { HELP, helpForAll } from './help.ts'
import { parseOutputs } from './runner-protocol.ts'
import { StepLog, showAnswer, showError, showNote, showWarning } from './screen.ts'
import { readStandardInput, withStandardInput } from './standard-input.ts'

const MAX_LINE_BYTES = 2 ** 26
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

const EXIT = { success: 0, checkFailed: 1, usage: 2, runFailed: 3 }
const EXIT_BY_CONCLUSION: Record<string, number> = {
  success: EXIT.success,
  skipped: EXIT.success,
  findings: EXIT.checkFailed,
  verify: EXIT.checkFailed,
  policy: EXIT.checkFailed,
  'invalid-input': EXIT.usage,
}

/** Does the runner's part for one step, on the repository in the current folder. */
async function main(): Promise<number> {
  const dist = dirname(realpathSync(process.argv[1] ?? ''))
  const { inputs, switches, ignored } = parseFlags(process.argv.slice(2))
  const information =
    (switches.has('help-all') && helpForAll(readDefinitions(join(dist, '../action.yml')).inputs)) ||
    (switches.has('help') && HELP) ||
    (switches.has('version') && JSON.parse(readFileSync(join(dist, '../package.json'), 'utf8')).version)
  if (information) {
    console.log(information)
    return EXIT.success
  }
  requireSupportedNode(true)
  if (ignored.length > 0)
    showWarning(`Without effect here, where nothing is posted: ${ignored.map((name) => `--${name}`).join(', ')}`)

  const piped = await readStandardInput(inputs)
  const temp = mkdtempSync(join(tmpdir(), 'codex-exec-action-'))
  const outputFile = join(temp, 'outputs')
  writeFileSync(outputFile, '')
  const env = await stepEnvironment(piped ? withStandardInput(inputs, piped, temp) : inputs, temp, outputFile)
  const { log, signal } = await runStep(join(dist, 'index.js'), env)
  const outputs = parseOutputs(readFileSync(outputFile, 'utf8'))

  const answer = (!switches.has('json') && log.result) || outputs['final-message']
  if (answer) showAnswer(answer)
  else if (log.reply) showNote(`Codex's last message:\n${log.reply}`)

  const patchFile = outputs['changed-files'] !== '[]' && outputs['patch-file']
  if (patchFile) showNote(`\n${summariseFix(patchFile, JSON.parse(outputs['changed-files'] ?? '[]'))}`)
  for (const error of log.errors) showError(error)
  if (!outputs.conclusion && log.errors.length === 0) showError('The run was killed before it could finish.')

  const exitCode = EXIT_BY_CONCLUSION[outputs.conclusion ?? ''] ?? EXIT.runFailed
  const eventsFile = exitCode === EXIT.runFailed && !signal && outputs['events-file']
  if (eventsFile) showNote(`Codex's events: ${eventsFile}`)
  if (!patchFile && !eventsFile) rmSync(temp, { recursive: true, force: true })
  return signal ? 128 + constants.signals[signal] : exitCode
}

async function runStep(entry: string, env: NodeJS.ProcessEnv) {
  // In a group of its own, the step is always left to clean up, also when the terminal closes.
  const step = spawn(process.execPath, [entry, 'local'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: platform.hasProcessGroups,
  })
  let signal: (typeof SIGNALS)[number] | undefined
  for (const name of SIGNALS) {
    process.on(name, () => {
      signal = name
      showNote('\nStopping…')
      step.kill('SIGINT')
    })
  }
  const log = new StepLog()
  const lines = new LineSplitter(MAX_LINE_BYTES, ({ text }) => log.add(text.replace(/\r$/, '')))
  step.stdout.on('data', (chunk) => lines.push(chunk))
  await once(step, 'close')
  return { log, signal }
}

// A reader that has gone, such as `head`, must not cut the clean-up short.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
main()
  .catch((error) => {
    showError(messageOf(error))
    return error instanceof UsageError ? EXIT.usage : EXIT.runFailed
  })
  .then((exitCode) => {
    process.exitCode = exitCode
  })
