import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { childEnvironment, registerSecrets } from '../../src/secrets/environment.ts'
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

const JWT = ['{"alg":"HS256"}', '{"sub":"1"}', 'made-up-signature']
  .map((part) => Buffer.from(part).toString('base64url'))
  .join('.')
const RANDOM = 'q8Zr2LmX0vB7nK4tYw9Hc3Ds'

function judge(name, value) {
  const redactor = new Redactor()
  registerSecrets({ [name]: value }, redactor)
  return {
    isHidden: childEnvironment({ [name]: value }, [], redactor).withheld.length > 0,
    redacted: redactor.redact(value),
  }
}

test.each([
  ['SSHPASS', 'hunter2', 'hunter2'],
  ['DB_PW', RANDOM, '***'],
  ['GITLAB', `glpat-${'a1B2'.repeat(5)}`, '***'],
  ['SESSION', JWT, '***'],
  ['APP', `ghs_1_${JWT}`, '***'],
  [
    'DB',
    `jdbc:postgresql://db/app?user=app&password=${RANDOM}&ssl=true`,
    'jdbc:postgresql://db/app?user=app&password=***&ssl=true',
  ],
  ['REMOTE', `https://${RANDOM}@example.com/a.git`, 'https://***@example.com/a.git'],
  ['SETTINGS', `{"client":{"apiKey":"${RANDOM}"}}`, '{"client":{"apiKey":"***"}}'],
  ['ANYTHING', RANDOM, RANDOM],
  ['POSTGRES_PASSWORD', 'password123', 'password123'],
  ['DB', 'postgres://app:postgres@db/app', 'postgres://app:postgres@db/app'],
  ['SECRET_NAME', 'prod/api/database-credentials-v2', 'prod/api/database-credentials-v2'],
  ['VAULT_PASSWORD', 'correct-horse-battery-staple', '***'],
  ['TOKEN_ISSUER', 'auth-service-production-v2', 'auth-service-production-v2'],
  ['CACHE_KEY', 'linux-node-24-and-a-long-tail', 'linux-node-24-and-a-long-tail'],
  ['GOOGLE_CREDENTIALS', '/home/ci/work/key-1.json', '/home/ci/work/key-1.json'],
])('%s=%s is withheld, and reads as %s', (name, value, redacted) => {
  expect(judge(name, value)).toEqual({ isHidden: true, redacted })
})

test.each([
  ['TITLE', 'Fix the 2nd OAuth2 login on iOS17'],
  ['TITLE', 'Fix token: refresh on 401'],
  ['MESSAGE', 'auth: add login'],
  ['IMAGE', 'example.com/o/r:sha-1a2b3c4'],
  ['BUILT', '2027-01-02T03:04:05Z'],
  ['BRANCH', 'dependabot/npm_and_yarn/types/node-24.19.5'],
  ['HEAD', 'sk-fix-the-long-branch-name'],
  ['COMMIT', '3f2b8c1e5a4d4e6f9b7a0c1d2e3f4a5b6c7d8e9f'],
  ['IMAGE', `example.com/app@sha256:${'3f2b8c1e'.repeat(8)}`],
  ['TRACKING', 'github_3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b'],
  ['JAVA_HOME', '/opt/hostedtoolcache/Java_Temurin-Hotspot_jdk/21.0.4-7/x64'],
  ['STORE', '/nix/store/9b7a0c1d2e3f4a5b6c7d8e9f3f2b8c1e-go-1.24'],
  ['VERSION', '1.24.0-rc.1+build.20270102'],
  ['REMOTE', 'ssh://git@example.com/acme/widgets.git'],
  ['RUSTFLAGS', '-Ctarget-cpu=x86-64-v3'],
])('%s=%s is passed on as it is', (name, value) => {
  expect(judge(name, value)).toEqual({ isHidden: false, redacted: value })
})

test('a suspect can be cleared, and one of the run’s own credentials can’t', () => {
  const redactor = knowing('own-credential-1')
  for (const value of ['own-credential-1', 'suspected-value-2']) {
    redactor.addSuspect(value)
    expect(redactor.redact(value)).toBe('***')
    redactor.clearSuspect(value)
  }

  expect(redactor.redact('own-credential-1 suspected-value-2')).toBe('*** suspected-value-2')
})
