import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CODEX_VERSION, codexFolder, TARGET } from './codex.ts'

/**
 * For what the real Codex can't be made to do, such as printing 500 MB of events: a tool cache in which
 * `codex exec` is the given JavaScript. The jail and the sandbox stay real.
 */
export function withStandInCodex(job, script) {
  const real = codexFolder()
  job.env.RUNNER_TOOL_CACHE = join(job.home, 'tools')
  const folder = join(job.env.RUNNER_TOOL_CACHE, 'codex', CODEX_VERSION, TARGET)
  mkdirSync(join(folder, 'bin'), { recursive: true })
  copyFileSync(join(real, 'codex-package.json'), join(folder, 'codex-package.json'))
  for (const name of ['codex-resources', 'bin/codex-code-mode-host']) symlinkSync(join(real, name), join(folder, name))
  writeFileSync(
    join(folder, 'exec.cjs'),
    `const emit = (event) => require('node:fs').writeFileSync(1, JSON.stringify(event) + '\\n')\n${script}`,
  )
  const launcher = `#!/bin/sh\n[ "$1" = exec ] || exec ${real}/bin/codex "$@"\nexec ${process.execPath} ${folder}/exec.cjs\n`
  writeFileSync(join(folder, 'bin/codex'), launcher, { mode: 0o755 })
  return job
}

export const FINISHING = `
  emit({ type: 'item.completed', item: { type: 'agent_message', text: 'Done.' } })
  emit({ type: 'turn.completed' })`

export const printingEvents = ({ commands, bytes }) => `
  const aggregated_output = 'a line of output, of which there are many more'.padEnd(49).concat('\\n').repeat(${bytes / 50})
  for (let index = 0; index < ${commands}; index++) {
    emit({ type: 'item.completed', item: { type: 'command_execution', command: 'step ' + index, aggregated_output, exit_code: 0 } })
  }
  ${FINISHING}`
