import { closest, distance } from 'fastest-levenshtein'
import { Failure, messageOf } from '../failure.ts'
import { realPath } from '../files/paths.ts'
import { secrets } from '../secrets/redactor.ts'
import { truncate } from '../text/format.ts'
import { toGlob } from './globs.ts'
import { type ListKind, parseList } from './list.ts'
import { INPUTS, type InputName } from './names.ts'

const ALIASES: Record<string, InputName> = {
  'api-key': 'openai-api-key',
  'openai-key': 'openai-api-key',
  'codex-api-key': 'openai-api-key',
  token: 'github-token',
  timeout: 'timeout-minutes',
}

/** In every other list, a space ends an entry too. */
const KIND_OF_LIST: Partial<Record<InputName, ListKind>> = {
  'context-file': 'paths',
  'pass-files': 'paths',
  labels: 'names',
  // A person's full name must not let in two strangers.
  'allow-users': 'paths',
  'allow-bot-users': 'paths',
}

const normalise = (text: string) => text.trim().toLowerCase().replaceAll('_', '-')

/** Turns the text of inputs into typed values. It notes each mistake and goes on, so that all are reported at once. */
export class InputReader {
  readonly env: NodeJS.ProcessEnv
  readonly workspace: string
  /** Where relative paths start: the workspace, or the folder that the command-line tool was started in. */
  readonly startFolder: string
  /** Under the command-line tool, some defaults differ. */
  readonly isLocal: boolean
  readonly #values = new Map<string, string>()
  readonly #used = new Set<string>()
  readonly #errors = new Set<string>()
  /** For an input that came through `codex-args`, the flag that gave it. */
  readonly #flags = new Map<string, string>()

  constructor(env: NodeJS.ProcessEnv, { workspace, isLocal }: { workspace: string; isLocal: boolean }) {
    this.env = env
    this.workspace = workspace
    this.startFolder = isLocal ? realPath(process.cwd()) : workspace
    this.isLocal = isLocal
    for (const [variable, value = ''] of Object.entries(env)) {
      if (!variable.startsWith('INPUT_') || !value.trim()) continue
      const name = variable.slice('INPUT_'.length).toLowerCase()
      if (/(key|token)$/.test(name)) secrets.add(value)
      if ((INPUTS as readonly string[]).includes(name)) this.#values.set(name, value)
      else this.#checkForTypo(name)
    }
  }

  addError(message: string): void {
    this.#errors.add(message)
  }

  /** Notes a mistake in one input. */
  reject(name: InputName, reason: string): undefined {
    this.addError(`${this.label(name)} ${reason}`)
  }

  label(name: InputName): string {
    const flag = this.#flags.get(name)
    return flag ? `\`${flag}\` in \`codex-args\`` : `\`${name}\``
  }

  has(name: InputName): boolean {
    return this.#values.has(name)
  }

  isFromFlag(name: InputName): boolean {
    return this.#flags.has(name)
  }

  /** Lets a flag in `codex-args` act as the input that it stands for. */
  setFromFlag(name: InputName, flag: string, value: string): void {
    if (this.has(name)) this.addError(`\`${flag}\` in \`codex-args\` repeats ${this.label(name)}. Keep one of them.`)
    else {
      this.#values.set(name, value)
      this.#flags.set(name, flag)
    }
  }

  setDefault(name: InputName, value: string): void {
    if (!this.has(name)) this.#values.set(name, value)
  }

  /** The value as it was written. Blank counts as missing. */
  raw(name: InputName): string | undefined {
    this.#used.add(name)
    return this.#values.get(name)
  }

  text(name: InputName): string | undefined {
    return this.raw(name)?.trim()
  }

  matching(name: InputName, pattern: RegExp, expected: string): string | undefined {
    const value = this.text(name)
    return value === undefined || pattern.test(value) ? value : this.#mismatch(name, value, expected)
  }

  choice<T extends string>(name: InputName, choices: readonly T[]): T | undefined {
    const value = this.text(name)
    return value === undefined ? undefined : this.#choose(name, value, choices)
  }

  choices<T extends string>(name: InputName, choices: readonly T[]): T[] {
    return [...new Set(this.list(name).flatMap((value) => this.#choose(name, value, choices) ?? []))]
  }

  boolean(name: InputName): boolean | undefined {
    const value = this.choice(name, ['true', 'false'])
    return value && value === 'true'
  }

  positiveInteger(name: InputName): number | undefined {
    const value = this.matching(name, /^0*[1-9]\d{0,14}$/, 'a whole number from 1 up, in digits only')
    return value === undefined ? undefined : Number(value)
  }

  list(name: InputName): string[] {
    const kind = KIND_OF_LIST[name] ?? 'words'
    return this.#checked(name, () => parseList(this.raw(name) ?? '', kind)).map(({ text }) => text)
  }

  globs(name: InputName): string[] {
    const { workspace, startFolder } = this
    const options = { label: this.label(name), workspace, startFolder }
    return this.#checked(name, () => parseList(this.raw(name) ?? '', 'globs')).flatMap((entry) =>
      this.#checked(name, () => [toGlob(entry, options)]),
    )
  }

  mutuallyExclusive(first: InputName, second: InputName): void {
    if (this.has(first) && this.has(second))
      this.addError(`${this.label(first)} and ${this.label(second)} are both set. Keep one of them.`)
  }

  /** Throws one Failure with every mistake. With `mode`, an input that nothing has read is one too. */
  finish(mode?: string): void {
    for (const name of mode ? INPUTS : []) {
      if (this.has(name) && !this.#used.has(name))
        this.reject(name, `has no use in \`mode: ${mode}\`. Remove it from this step.`)
    }
    const [only, ...more] = this.#errors
    if (only === undefined) return
    const list = `The step's inputs have ${this.#errors.size} mistakes:\n${[only, ...more].map((error) => `- ${error}`).join('\n')}`
    throw new Failure('invalid-input', more.length > 0 ? list : only)
  }

  #checked<T>(name: InputName, read: () => T[]): T[] {
    try {
      return read()
    } catch (error) {
      return this.reject(name, messageOf(error)) ?? []
    }
  }

  #choose<T extends string>(name: InputName, value: string, choices: readonly T[]): T | undefined {
    return (
      choices.find((choice) => choice === normalise(value)) ??
      this.#mismatch(name, value, `one of: ${choices.join(', ')}`)
    )
  }

  #mismatch(name: InputName, value: string, expected: string): undefined {
    return this.reject(name, `is "${truncate(secrets.redact(value), 100)}", but must be ${expected}.`)
  }

  #checkForTypo(name: string): void {
    const spelling = normalise(name)
    const nearest = closest(spelling, INPUTS)
    const isNear = distance(spelling, nearest) <= (spelling.length > 6 ? 2 : 1)
    const meant = Object.hasOwn(ALIASES, spelling) ? ALIASES[spelling] : isNear && nearest
    if (!meant) return
    const line = meant === 'openai-api-key' ? `${meant}: \${{ secrets.OPENAI_API_KEY }}` : `${meant}:`
    this.addError(`There is no input \`${name}\`. Write \`${line}\` instead.`)
  }
}
