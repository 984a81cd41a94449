import { parseArgs } from 'node:util'
import type { Definition } from './definitions.ts'

const USAGE = `Usage: codex-exec-action [--<input> <value>]...

Runs one step of the action on the current repository, and prints its final message.
It posts nothing, and leaves sudo as it is.

The key comes from CODEX_API_KEY or OPENAI_API_KEY, or else from your Codex login.
To fetch context it reads GH_TOKEN or GITHUB_TOKEN. Each flag is an input of the action:`

export function help(inputs: Record<string, Definition>): string {
  const entries = Object.entries(inputs).map(
    ([name, { description }]) =>
      `  --${name}\n${description
        .trim()
        .replace(/(.{1,90})(\s+|$)/g, '      $1\n')
        .trimEnd()}`,
  )
  return [USAGE, ...entries].join('\n\n')
}

/** The inputs that `args` set, or nothing for `--help`. A flag that is repeated makes a list. */
export function parseFlags(args: string[], inputs: Record<string, Definition>): Record<string, string> | undefined {
  const options = Object.fromEntries(Object.keys(inputs).map((name) => [name, { type: 'string' } as const]))
  // Not strict, because a value may start with a dash, as those of --codex-args do.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true })
  const values: Record<string, string> = {}
  for (const token of tokens) {
    if (token.kind !== 'option') throw new Error(`"${args[token.index]}" is not a flag. A prompt goes after --prompt.`)
    const { name, rawName, value } = token
    if (name === 'help' || name === 'h') return undefined
    if (!Object.hasOwn(inputs, name)) throw new Error(`There is no flag ${rawName}. See --help.`)
    if (value === undefined) throw new Error(`${rawName} needs a value.`)
    values[name] = Object.hasOwn(values, name) ? `${values[name]}\n${value}` : value
  }
  return values
}
