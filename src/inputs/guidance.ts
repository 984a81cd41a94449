import type { ContextBlock } from '../codex/prompt.ts'
import { readPrompt } from './prompt.ts'
import type { InputReader } from './reader.ts'

/** `prompt` or `prompt-file`, in a mode that has a brief of its own and so needs neither. */
export function readGuidance(reader: InputReader, contextFiles: ContextBlock[]): string | undefined {
  return reader.has('prompt') || reader.has('prompt-file') ? readPrompt(reader, contextFiles) : undefined
}

export function withGuidance(brief: string, guidance: string | undefined): string {
  return guidance ? `${brief}\n\n# The project’s guidance, which wins over the above\n\n${guidance}` : brief
}
