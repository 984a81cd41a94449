import { truncate } from '../text/format.ts'
import type { InputName } from './names.ts'
import type { InputReader } from './reader.ts'

export function readLogins(reader: InputReader, name: InputName, pattern: RegExp, expected: string): string[] {
  const logins = reader.list(name).map((login) => login.replace(/^@/, ''))
  const wrong = logins.find((login) => !pattern.test(login) || login.startsWith('-'))
  if (wrong !== undefined) reader.reject(name, `has "${truncate(wrong, 100)}", but each must be ${expected}.`)
  return [...new Set(logins)]
}
