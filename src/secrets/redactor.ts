import { StringSet } from './string-set.ts'

const MASK = '***'

/** A short word or number is a placeholder (`ollama`, `postgres`), and masking it would corrupt ordinary text. */
function isDistinctive(value: string): boolean {
  return value.length >= 16 || (value.length >= 6 && /[a-z]/i.test(value) && /[^a-z]/i.test(value))
}

/** The part of the Base64 that stays the same whatever surrounds the value, at each of its three alignments. */
function base64Cores(bytes: Buffer): string[] {
  return [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64')
    return encoded.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6))
  })
}

function spellings(value: string): string[] {
  const bytes = Buffer.from(value)
  const hex = bytes.toString('hex')
  const base64 = base64Cores(bytes)
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value.toWellFormed()),
    hex,
    hex.toUpperCase(),
    ...base64,
    ...base64.map((core) => core.replaceAll('+', '-').replaceAll('/', '_')),
    // The `base64` command wraps its output at 76 columns.
    ...(base64[0]?.slice(0, 760).match(/.{16,76}/g) ?? []),
  ]
}

/** Knows the run's secrets, plain or encoded, and takes them out of text. */
export class Redactor {
  /** For each secret, whether it is only suspected to be one, and its spellings. */
  readonly #secrets = new Map<string, { isSuspect: boolean; spellings: string[] }>()
  #spellings: StringSet | undefined

  /** For one of the run's own credentials. */
  add(secret: string | undefined): void {
    this.#add(secret?.trim() ?? '', false)
  }

  /** For a value that looks like a credential, and may yet turn out to be public. */
  addSuspect(value: string): void {
    if (!this.#secrets.has(value.trim())) this.#add(value.trim(), true)
  }

  get suspects(): string[] {
    return [...this.#secrets].flatMap(([value, { isSuspect }]) => (isSuspect ? value : []))
  }

  clearSuspect(value: string): void {
    if (this.#secrets.get(value)?.isSuspect) this.#secrets.delete(value)
    this.#spellings = undefined
  }

  #add(value: string, isSuspect: boolean): void {
    if (!isDistinctive(value)) return
    const lines = value.split(/\r?\n/).filter((line) => line.length >= 32 && !line.startsWith('-----'))
    this.#secrets.set(value, { isSuspect, spellings: [...spellings(value), ...lines] })
    this.#spellings = undefined
  }

  foundIn(text: string): boolean {
    return this.spellingsIn(text).length > 0
  }

  spellingsIn(text: string): string[] {
    this.#spellings ??= new StringSet([...this.#secrets.values()].flatMap(({ spellings }) => spellings))
    return this.#spellings.foundIn(text)
  }

  redact(text: string): string {
    return this.spellingsIn(text).reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text)
  }
}

/** The step's one redactor. All text that leaves the step passes through it. */
export const secrets = new Redactor()
