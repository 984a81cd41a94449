import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isatty } from 'node:tty'
import { MAX_PROMPT_BYTES, PROMPT_LIMIT } from '../codex/prompt.ts'
import { formatNumber } from '../text/format.ts'
import { type Inputs, UsageError } from './flags.ts'

/** Reads standard input only if a flag asks for it or the prompt is missing, since an idle pipe never ends. */
export async function readStandardInput(inputs: Inputs): Promise<Buffer | undefined> {
  const named = [inputs.prompt, inputs['prompt-file'], ...contextFiles(inputs)].filter((value) => value === '-')
  if (named.length > 1) throw new UsageError('Only one flag can be `-`, for standard input.')
  const needsPrompt = /^(exec|generate.fix)$/i.test(inputs.mode ?? 'exec')
  const lacksPrompt = needsPrompt && inputs.prompt === undefined && inputs['prompt-file'] === undefined
  if (named.length === 0 && (!lacksPrompt || isatty(0))) return undefined

  if (isatty(0)) console.error('Type the text, then Ctrl-D on a line of its own.')
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of process.stdin) {
    chunks.push(chunk)
    size += chunk.length
    if (size > MAX_PROMPT_BYTES)
      throw new UsageError(
        `Standard input is too long: Codex takes ${formatNumber(PROMPT_LIMIT)} characters. Save it in the repository, and name the file in the prompt.`,
      )
  }
  const bytes = Buffer.concat(chunks)
  if (bytes.toString().trim()) return bytes
  if (named.length > 0) throw new UsageError('A flag is `-`, and standard input is empty.')
  return undefined
}

/** Hands `bytes` over as a file in `folder`, since a variable is limited to 128 KiB. */
export function withStandardInput(inputs: Inputs, bytes: Buffer, folder: string): Inputs {
  const file = join(folder, 'standard-input')
  writeFileSync(file, bytes)
  const files = contextFiles(inputs)
  if (files.includes('-'))
    return { ...inputs, 'context-file': files.map((name) => (name === '-' ? JSON.stringify(file) : name)).join('\n') }
  if (inputs.prompt === '-' && inputs['prompt-file']) return inputs
  return { ...inputs, prompt: inputs.prompt === '-' ? undefined : inputs.prompt, 'prompt-file': file }
}

function contextFiles(inputs: Inputs): string[] {
  return inputs['context-file']?.split('\n') ?? []
}
