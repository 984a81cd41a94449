import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import * as log from '../report/log.ts'
import { parseJsonAs } from '../text/json.ts'

const token = v.nullish(v.string())
const AuthFile = v.object({
  OPENAI_API_KEY: token,
  tokens: v.nullish(v.object({ id_token: token, access_token: token, refresh_token: token })),
})

/** The `auth.json` in a Codex home. Codex rewrites it when it refreshes the tokens. */
export class Login {
  readonly #path: string
  #modified: number | undefined

  constructor(home: string) {
    this.#path = join(home, 'auth.json')
  }

  /** Makes the tokens that are in the file now known secrets. */
  maskTokens(): void {
    const stats = statSync(this.#path, { throwIfNoEntry: false })
    if (!stats?.isFile() || stats.mtimeMs === this.#modified) return
    const auth = parseJsonAs(AuthFile, readFileSync(this.#path, 'utf8'))
    // Codex may be halfway through writing it.
    if (!auth) return
    this.#modified = stats.mtimeMs
    for (const value of [auth.OPENAI_API_KEY, ...Object.values(auth.tokens ?? {})]) if (value) log.mask(value)
  }
}
