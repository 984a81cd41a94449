import type { Thread } from '../codex/arguments.ts'
import { findThread } from '../codex/sessions.ts'
import type { Usage } from '../codex/usage.ts'
import { Failure, messageOf } from '../failure.ts'
import { type CodexInputs, readCodexInputs } from './codex.ts'
import { type Flag, readCodexArgs } from './codex-args.ts'
import { inspectCodexHome } from './codex-home.ts'
import { resolvePathInput, writableFile } from './files.ts'
import { isProviderFlag } from './provider.ts'
import type { InputReader } from './reader.ts'
import type { SandboxDefaults } from './sandbox.ts'

const THREAD_ID = /^(last|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$/i

/** The inputs of every mode that runs the agent. */
export interface AgentInputs extends CodexInputs {
  model: string | undefined
  effort: string | undefined
  flags: Flag[]
  thread: (Thread & { usage: Usage }) | undefined
  outputFile: string | undefined
}

/** Call this before reading any other input, since a flag in `codex-args` can stand for one. */
export async function readAgentInputs(reader: InputReader, defaults: SandboxDefaults): Promise<AgentInputs> {
  const flags = readCodexArgs(reader)
  if (reader.isLocal) reader.setDefault('working-directory', '.')
  const codex = readCodexInputs(reader, flags, defaults)
  return {
    ...codex,
    model: reader.text('model'),
    effort: reader.text('effort'),
    // The gateway's provider has taken these in.
    flags: codex.access.via === 'gateway' ? flags.filter((flag) => !isProviderFlag(flag)) : flags,
    thread: await readThread(reader, codex),
    outputFile: resolvePathInput(reader, 'output-file', reader.text('output-file'), writableFile),
  }
}

/** The inputs with another Codex home, so that nothing of the first one's config is left in them. */
export function withCodexHome(inputs: AgentInputs, codexHome: string): AgentInputs {
  const { isolation, flags } = inputs
  if (codexHome === inputs.home.path) return inputs
  const found = inspectCodexHome(codexHome, flags, (reason) => {
    throw new Failure('invalid-input', `\`codex-home\` ${reason}`)
  })
  const { sandbox, permissions } = isolation
  const losesNetwork = isolation.network === 'all' && !sandbox && !found.profileHasNetwork(permissions.profile ?? '')
  return {
    ...inputs,
    home: { ...inputs.home, ...found },
    isolation: {
      ...isolation,
      network: losesNetwork ? [] : isolation.network,
      extensions: found.extensions,
      files: { ...isolation.files, codexHome },
    },
  }
}

/** The inputs with Codex working in another folder. */
export function withWorkingDirectory(inputs: AgentInputs, workingDirectory: string): AgentInputs {
  const { isolation } = inputs
  return { ...inputs, isolation: { ...isolation, files: { ...isolation.files, workingDirectory } } }
}

async function readThread(reader: InputReader, { home, isolation }: CodexInputs): Promise<AgentInputs['thread']> {
  reader.mutuallyExclusive('resume', 'fork')
  const [thread] = (['resume', 'fork'] as const).flatMap((verb) => {
    const id = reader.matching(verb, THREAD_ID, '`last`, or the `thread-id` output of an earlier step')
    return id ? [{ verb, id: id.toLowerCase() }] : []
  })
  if (!thread) return undefined
  return findThread(home.path, thread, home.isDefault ? isolation.files.workingDirectory : undefined).catch((error) =>
    reader.reject(thread.verb, messageOf(error)),
  )
}

/** With one more `-c` flag of the action's own, if `words` has one. */
export function withFlag(inputs: AgentInputs, words: string[]): AgentInputs {
  return words.length > 0 ? { ...inputs, flags: [...inputs.flags, { name: '-c', value: words[1], words }] } : inputs
}
