import { readJob } from '../../src/actions/job.ts'
import { readInputs } from '../../src/modes/modes.ts'
import { temporaryFolder } from './cleanup.ts'
import { writeFiles } from './git.ts'
import { triggerOf } from './trigger.ts'

/** The typed inputs of a step with a prompt and a key, in a workspace that has `files`. */
export async function parse(inputs, { files = {}, env = {} } = {}) {
  const workspace = temporaryFolder()
  writeFiles(workspace, files)
  const usual = inputs.mode === 'open-pr' ? {} : { prompt: 'Go.', 'openai-api-key': 'sk-made-up-0123456789' }
  const variables = Object.entries({ ...usual, ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    value,
  ])
  const all = { GITHUB_WORKSPACE: workspace, CODEX_HOME: 'home', ...Object.fromEntries(variables), ...env }
  const {
    name,
    mode,
    inputs: typed,
    trigger,
    ...common
  } = await readInputs(all, readJob(all, { isLocal: false }), triggerOf({}))
  // One flat value is easier to match.
  return { mode: name, ...common, ...typed, ...typed.agent, ...(typed.agent ?? typed).isolation }
}
