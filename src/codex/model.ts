import { inlineCode } from '../markdown/build.ts'

/** The model that Codex asked for. With no `effort`, that was left to the model's default. */
export interface ModelChoice {
  model?: string | undefined
  effort?: string | undefined
}

/** For a footer. Both names may be outside text. */
export function describeModel({ model, effort }: ModelChoice): string | undefined {
  if (!model) return undefined
  return effort ? `${inlineCode(model, 100)} at ${inlineCode(effort, 20)} effort` : inlineCode(model, 100)
}
