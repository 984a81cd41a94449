import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseOutputs } from '../../src/cli/runner-protocol.ts'
import { onCleanUp } from './cleanup.ts'

/** The workflow commands that the runner would find in a log, by the rules in its source. */
export function commandsIn(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, data] = /^\s*::([\w-]+).*?::(.*)/s.exec(line) ?? /##\[([\w-]+).*?\](.*)/s.exec(line) ?? []
    return name ? [{ name, data: data.replace(/%(0A|0D|25)/g, decodeURIComponent) }] : []
  })
}

/** Starts a step's process. The promise has the `child`, and resolves to what the runner would have of it. */
export function startStep([command, ...args], { env, cwd, files }) {
  const child = spawn(command, args, { env, cwd, stdio: ['ignore', 'pipe', 'pipe'] })
  onCleanUp(() => child.kill('SIGKILL'))
  const start = performance.now()
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text
    })
  }
  const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '')

  const result = once(child, 'close').then(([exitCode]) => {
    const milliseconds = performance.now() - start
    const commands = commandsIn(output)
    const named = (wanted) => commands.filter(({ name }) => name === wanted).map(({ data }) => data)
    const inLog = [...output.matchAll(/^::set-output name=([\w-]+)::(.*)/gm)].map(([, name, data]) => [
      name,
      data.replace(/%(0A|0D|25)/g, decodeURIComponent),
    ])
    const outputs = { ...Object.fromEntries(inLog), ...parseOutputs(read(files.GITHUB_OUTPUT)) }
    // The runner does not print this command.
    const log = output.replace(/^::add-mask::.*\n/gm, '')
    const summary = read(files.GITHUB_STEP_SUMMARY)
    return {
      exitCode,
      milliseconds,
      log,
      commands,
      outputs,
      summary,
      errors: named('error'),
      warnings: named('warning'),
      exported: read(files.GITHUB_ENV),
      addedPath: read(files.GITHUB_PATH).trim(),
      /** All that left the step. */
      get published() {
        return [log, summary, JSON.stringify(outputs), read(outputs['events-file'] ?? '')].join('\n')
      },
    }
  })
  return Object.assign(result, { child })
}

export async function waitFor(condition, milliseconds = 20_000) {
  const deadline = Date.now() + milliseconds
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`)
    await sleep(20)
  }
}
