import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { secrets } from '../secrets/redactor.ts'
import { parseJsonAs } from '../text/json.ts'

const FILE = 'auth.json'
const FILE_BYTES = 2 ** 20

const token = v.nullish(v.string())
const AuthFile = v.object({
  OPENAI_API_KEY: token,
  tokens: v.nullish(v.object({ id_token: token, access_token: token, refresh_token: token })),
})

/** The `auth.json` in a Codex home. Codex replaces it when it refreshes the tokens, and the old ones stop working. */
export class Login {
  readonly #stored: string
  #live: string
  #text: string
  #lastSeen = ''

  constructor(home: string) {
    this.#stored = this.#live = join(home, FILE)
    this.#text = readFileSync(this.#stored, 'utf8')
    registerTokens(this.#text)
  }

  /** Has Codex use a copy in `folder`. It can't rename a new file over one that is mounted into the jail. */
  copyTo(folder: string): void {
    mkdirSync(folder, { mode: 0o700 })
    this.#live = join(folder, FILE)
    writeFileSync(this.#live, this.#text, { mode: 0o600 })
  }

  /** Registers refreshed tokens as secrets, and stores them. The file is read only if it has changed. */
  sync(): void {
    const stats = lstatSync(this.#live, { throwIfNoEntry: false, bigint: true })
    const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`
    if (version === this.#lastSeen || !stats?.isFile() || stats.size >= FILE_BYTES) return
    this.#lastSeen = version
    const text = readFileSync(this.#live, 'utf8')
    if (text === this.#text || !registerTokens(text)) return
    this.#text = text
    if (this.#live !== this.#stored) writeFileSync(this.#stored, text)
  }
}

/** Returns false for a file that is only half written. */
function registerTokens(text: string): boolean {
  const auth = parseJsonAs(AuthFile, text)
  for (const value of [auth?.OPENAI_API_KEY, ...Object.values(auth?.tokens ?? {})]) secrets.add(value ?? undefined)
  return auth !== undefined
}
