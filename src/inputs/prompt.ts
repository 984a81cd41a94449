import type { Trigger } from '../actions/trigger.ts'
import { type ContextBlock, composePrompt } from '../codex/prompt.ts'
import { messageOf } from '../failure.ts'
import { readExactTextFile, resolvePathInput } from './files.ts'
import type { InputReader } from './reader.ts'

/** Exactly one of `prompt` and `prompt-file`. Beside a request they are standing guidance, and may be left out. */
export function readPrompt(reader: InputReader, contextFiles: ContextBlock[], trigger?: Trigger): string {
  reader.mutuallyExclusive('prompt', 'prompt-file')
  if (!trigger?.request && !reader.has('prompt') && !reader.has('prompt-file')) {
    reader.addError(
      'Set `prompt` or `prompt-file`: both are empty. To install Codex without running it, use `mode: setup`.',
    )
  }
  const fromFile = resolvePathInput(reader, 'prompt-file', reader.text('prompt-file'), readExactTextFile)
  const prompt = reader.raw('prompt') ?? fromFile ?? ''
  try {
    composePrompt(prompt, contextFiles)
  } catch (error) {
    reader.reject(contextFiles.length > 0 ? 'context-file' : 'prompt-file', `is too long. ${messageOf(error)}`)
  }
  return prompt
}

/** The text of the output schema, and the input that gave it. */
export function readSchemaText(reader: InputReader) {
  reader.mutuallyExclusive('output-schema', 'output-schema-file')
  const fromFile = resolvePathInput(reader, 'output-schema-file', reader.text('output-schema-file'), readExactTextFile)
  const text = reader.text('output-schema') ?? fromFile
  return text === undefined ? undefined : ({ text, input: fromFile ? 'output-schema-file' : 'output-schema' } as const)
}
