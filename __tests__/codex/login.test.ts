import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { Login } from '../../src/codex/login.ts'
import { secrets } from '../../src/secrets/redactor.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { writeFiles } from '../support/git.ts'

const authWith = (refresh_token) => JSON.stringify({ tokens: { refresh_token } })

test('each refresh is noticed, also one of the same size, and a half-written file is not stored', () => {
  const [home, jail] = [temporaryFolder(), join(temporaryFolder(), 'login')]
  writeFiles(home, { 'auth.json': authWith('made-up-refresh-0') })
  const login = new Login(home)
  login.copyTo(jail)
  const stored = () => readFileSync(join(home, 'auth.json'), 'utf8')

  for (const token of ['made-up-refresh-1', 'made-up-refresh-2']) {
    writeFiles(jail, { next: authWith(token) })
    renameSync(join(jail, 'next'), join(jail, 'auth.json'))
    login.sync()
    expect([secrets.redact(token), stored()]).toEqual(['***', authWith(token)])
  }
  writeFiles(jail, { 'auth.json': '{"tok' })
  login.sync()
  expect(stored()).toBe(authWith('made-up-refresh-2'))
})
