import { existsSync } from 'node:fs'
import { split } from 'shlex'
import { parse } from 'smol-toml'
import { messageOf } from '../failure.ts'
import { followLinks, resolvePathInput } from './files.ts'
import type { InputName } from './names.ts'
import type { InputReader } from './reader.ts'

const LONG_NAMES: Record<string, string> = {
  '-c': '--config',
  '-i': '--image',
  '-m': '--model',
  '-p': '--profile',
  '-s': '--sandbox',
  '-C': '--cd',
  '-o': '--output-last-message',
  '--dangerously-bypass-approvals-and-sandbox': '--yolo',
  '--experimental-json': '--json',
}

/** Flags and `-c` keys that act as an input. */
const INPUT_OF: Record<string, InputName> = {
  '--sandbox': 'sandbox',
  '--model': 'model',
  '--output-schema': 'output-schema-file',
  '--output-last-message': 'output-file',
  '--cd': 'working-directory',
  '-c sandbox_mode': 'sandbox',
  '-c model': 'model',
  '-c model_reasoning_effort': 'effort',
  '-c default_permissions': 'permission-profile',
  '-c sandbox_workspace_write.network_access': 'network',
}

const TAKES_VALUE =
  /^--(config|image|model|profile|sandbox|cd|output-last-message|output-schema|add-dir|enable|disable|color|local-provider)$/
const TAKES_NONE =
  /^--(yolo|json|skip-git-repo-check|full-auto|approve-for-me|worktree|ephemeral|oss|cloud|trust|strict-config|ignore-.*|dangerously-.*)$/
const SUBCOMMAND = /^(exec|resume|fork|review|help)$/

export interface Flag {
  /** The long name, or `-c key` for a setting. */
  name: string
  value: string | undefined
  /** The words to hand to Codex. */
  words: string[]
}

/** Reads `codex-args`. A flag that has an input of its own is handed to `reader`; the rest are returned. */
export function readCodexArgs(reader: InputReader): Flag[] {
  let flags: Flag[]
  try {
    flags = parseFlags(splitWords(reader.text('codex-args') ?? ''))
  } catch (error) {
    reader.reject('codex-args', `can't be used: ${messageOf(error)}`)
    return []
  }

  return flags.flatMap((flag) => {
    const { name, value = '' } = flag
    const input = Object.hasOwn(INPUT_OF, name) && INPUT_OF[name]
    if (input) reader.setFromFlag(input, name, value)
    else if (name === '--yolo') reader.setFromFlag('sandbox', name, 'danger-full-access')
    else if (name === '--full-auto')
      reader.reject(
        'codex-args',
        'has `--full-auto`, which Codex no longer takes. Remove it: `sandbox: workspace-write` is the default.',
      )
    else if (name === '--add-dir' || name === '--image') {
      const paths = (name === '--image' ? value.split(',') : [value]).flatMap(
        (path) => resolvePathInput(reader, 'codex-args', path, followLinks) ?? [],
      )
      for (const path of paths.filter((path) => !existsSync(path)))
        reader.reject('codex-args', `has \`${name} ${path}\`, which does not exist. Create it in an earlier step.`)
      return paths.map((path) => ({ name, value: path, words: [`${name}=${path}`] }))
    } else if (name !== '--json' && name !== '--skip-git-repo-check') return [flag]
    return []
  })
}

/** A `-c` flag as the config that it stands for, under `key`. As for Codex, a value that is not TOML is a string. */
export function configOf({ name, value, words }: Flag, key = name.slice('-c '.length)): Record<string, unknown> {
  for (const toml of [words.join('').replace(/^--config=[^=]*=/, ''), JSON.stringify(value)]) {
    try {
      return parse(`${key}=${toml}`)
    } catch {
      // Try the next reading.
    }
  }
  return {}
}

export function splitWords(text: string): string[] {
  const words: unknown = text.startsWith('[') ? JSON.parse(text) : split(text.replaceAll('\r\n', '\n'))
  if (!Array.isArray(words) || words.some((word) => typeof word !== 'string' || word.includes('\0'))) {
    throw new Error('a JSON array must hold strings only.')
  }
  return words
}

function parseFlags(words: string[]): Flag[] {
  const flags: Flag[] = []
  const rest = [...words]
  const nextIsValue = () => rest[0] !== undefined && !rest[0].startsWith('-') && !SUBCOMMAND.test(rest[0])

  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (SUBCOMMAND.test(word))
      throw new Error(
        `it has the subcommand \`${word}\`. Use the \`resume\` and \`fork\` inputs or \`mode: review\` instead.`,
      )
    const match = /^(--[\w-]+)(?:=(.*))?$|^(-[a-zA-Z])(?:=?(.+))?$/s.exec(word)
    if (!match) throw new Error(`"${word}" is not a flag. A prompt goes in \`prompt\`.`)
    const written = match[1] ?? match[3] ?? ''
    const name = LONG_NAMES[written] ?? written

    // A flag from a newer Codex keeps the word that follows it.
    const wantsValue = TAKES_VALUE.test(name) ? !rest[0]?.startsWith('-') : !TAKES_NONE.test(name) && nextIsValue()
    let value = match[2] ?? match[4] ?? (wantsValue ? rest.shift() : undefined)
    if (TAKES_VALUE.test(name) && !value) throw new Error(`\`${written}\` needs a value.`)
    while (name === '--image' && nextIsValue()) value += `,${rest.shift()}`

    const [, key, setting] = (name === '--config' && /^([^=]*)=(.*)$/s.exec(value ?? '')) || []
    const words = [value === undefined ? name : `${name}=${value}`]
    flags.push(
      key
        ? { name: `-c ${key.trim()}`, value: setting?.trim().replace(/^(["'])(.*)\1$/s, '$2'), words }
        : { name, value, words },
    )
  }
  return flags
}
