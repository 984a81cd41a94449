import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { childEnvironment, secretValues } from '../../src/secrets/environment.ts'
import { Redactor } from '../../src/secrets/redactor.ts'

function knowing(...values) {
  const redactor = new Redactor()
  for (const value of values) redactor.add(value)
  return redactor
}

const secret = fc.stringMatching(/^[!-)+-~]{20,60}$/)
const encodings = [
  (text) => text,
  JSON.stringify,
  encodeURIComponent,
  ...['base64', 'base64url', 'hex'].map((name) => (text) => Buffer.from(text).toString(name)),
]

test('a secret is masked in any encoding, whatever surrounds it', async () => {
  await fc.assert(
    fc.property(secret, fc.string(), fc.string(), fc.constantFrom(...encodings), (value, before, after, encode) => {
      const text = encode(before + value + after)
      const redacted = knowing(value).redact(text)

      expect(redacted).toContain('***')
      expect(redacted.length).toBeLessThanOrEqual(text.length - value.length + 3)
    }),
  )
})

test('text without a secret is left as it is', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => knowing('sk-made-up-0123456789').redact(text) === text),
  )
})

test('a secret inside another leaves none of either, and a placeholder is no secret', () => {
  expect(knowing('inner-secret-1', 'outer-inner-secret-1-end').redact('outer-inner-secret-1-end')).toBe('***')
  expect(knowing('ollama', '123456', '', undefined).redact('ollama 123456')).toBe('ollama 123456')
})

test('the child gets ordinary variables, and secret-looking ones only through pass-env', () => {
  const ordinary = {
    PATH: '/bin',
    PWD: '/work',
    GIT_AUTHOR_NAME: 'a',
    TOKENIZERS_PARALLELISM: 'false',
    KEYBOARD: 'us',
    RUNNER_TRACKING_ID: 'id',
  }
  const secrets = {
    AWS_SECRET_ACCESS_KEY: 'a',
    PGPASSWORD: 'b',
    deploy_key: 'c',
    PLAIN: `ghp_${'a'.repeat(36)}`,
    URL: 'https://u:p@host',
    COPY: 'x known-secret-1 y',
  }
  const reserved = { 'INPUT_PROMPT-FILE': 'p', ACTIONS_RUNTIME_TOKEN: 't', GITHUB_ENV: '/env', CODEX_API_KEY: 'k' }

  const { env, withheld } = childEnvironment(
    { ...ordinary, ...secrets, ...reserved, NPM_TOKEN: 'n' },
    ['npm_token'],
    knowing('known-secret-1'),
  )

  expect(env).toEqual({ ...ordinary, NPM_TOKEN: 'n' })
  expect(withheld).toEqual(Object.keys(secrets).sort())
})

test('a label or a path under a secret-looking name is not redacted', () => {
  const env = {
    CACHE_KEY: 'linux-node-24',
    DB_PASSWORD: 'test_password',
    TOKEN_FILE: 'token.txt',
    GOOGLE_CREDENTIALS: '/home/ci/key.json',
    'INPUT_PASS-ENV': 'NPM_TOKEN',
    HEAD: 'sk-fix-the-long-branch-name',
  }

  expect(secretValues({ ...env, NPM_TOKEN: 'value-1', DB: 'postgres://app:value-2@db' })).toEqual([
    'value-1',
    'value-2',
  ])
})
