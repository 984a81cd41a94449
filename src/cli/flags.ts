import { closest, distance } from 'fastest-levenshtein'
import { INPUTS, type InputName } from '../inputs/names.ts'

/** These steer what is posted, or who may start a run. They are taken, so that a workflow's inputs can be copied. */
export const WITHOUT_EFFECT: InputName[] = [
  'trigger',
  'identity-provider-id',
  'service-account-id',
  'oidc-audience',
  'allow-users',
  'allow-bots',
  'allow-bot-users',
  'comment',
  'release',
  'handover',
  'name',
  'delivery',
  'branch',
  'title',
  'body',
  'reviewers',
  'assignees',
  'draft',
  'sign-commits',
]
export const FLAGS = INPUTS.filter((name) => !WITHOUT_EFFECT.includes(name))
const MODES = ['exec', 'review', 'generate-fix', 'release-notes', 'triage']

const SWITCHES = ['help', 'help-all', 'version', 'json'] as const
const SHORT_NAMES: Record<string, string> = { '-h': '--help', '-V': '--version', '-v': '--version' }
/** Each stands for `true` if no value follows. */
const BOOLEANS = ['only-if-failing', 'allow-bots', 'comment', 'release', 'handover', 'draft', 'sign-commits']
const REPEATABLE = /^(prompt|context(-file)?|codex-args|network|pass-.*|.*-paths|allow-.*|labels|reviewers|assignees)$/

export type Inputs = Partial<Record<InputName, string>>

export interface CommandLine {
  inputs: Inputs
  switches: Set<(typeof SWITCHES)[number]>
  /** Flags that were given, and are left out of `inputs`. */
  ignored: InputName[]
}

/** A mistake in the command line. */
export class UsageError extends Error {}

/** A flag that is repeated makes a list. A value may start with a dash, as those of --codex-args do. */
export function parseFlags(args: string[]): CommandLine {
  const { inputs, switches, ignored }: CommandLine = { inputs: {}, switches: new Set(), ignored: [] }
  const rest = MODES.includes(args[0] ?? '') ? ['--mode', ...args] : [...args]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, written, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(SHORT_NAMES[word] ?? word) ?? []
    if (!written)
      throw new UsageError(
        `"${word}" is not a flag. A mode (${MODES.join(', ')}) comes first, and a prompt goes after --prompt, in quotes.`,
      )
    const asSwitch = SWITCHES.find((name) => name === written)
    if (asSwitch) {
      switches.add(asSwitch)
      continue
    }
    const name = INPUTS.find((name) => name === written)
    if (!name) throw new UsageError(`There is no flag --${written}. ${suggestionFor(written)}`)

    const isBare = BOOLEANS.includes(name) && (rest[0] ?? '-').startsWith('-')
    const value = attached ?? (isBare ? 'true' : name !== 'codex-args' && isFlag(rest[0]) ? undefined : rest.shift())
    if (value === undefined) throw new UsageError(`--${name} needs a value.`)
    if (name in inputs && !REPEATABLE.test(name)) throw new UsageError(`--${name} is given twice. Keep one.`)
    if (name === 'prompt' && name in inputs && [inputs.prompt, value].includes('-'))
      throw new UsageError('`--prompt -` must be the only prompt. To add piped text to one, use --context-file -.')
    if (WITHOUT_EFFECT.includes(name)) ignored.push(name)
    else inputs[name] = name in inputs ? `${inputs[name]}\n${value}` : value
  }
  if (/^\s*drop[-_]sudo\s*$/i.test(inputs['safety-strategy'] ?? ''))
    throw new UsageError('--safety-strategy drop-sudo would take away your own sudo. Leave the flag out.')
  return { inputs, switches, ignored }
}

function isFlag(word: string | undefined): boolean {
  return [...INPUTS, ...SWITCHES].some((name) => word?.split('=')[0] === `--${name}`)
}

function suggestionFor(written: string): string {
  const nearest = closest(written, [...FLAGS, ...SWITCHES])
  return distance(written, nearest) <= 2 ? `Did you mean --${nearest}?` : '--help-all lists them.'
}
