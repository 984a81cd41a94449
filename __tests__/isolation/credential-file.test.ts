import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { inspectFile } from '../../src/isolation/credentials/file.ts'
import { findCredentials, withoutCredentials } from '../../src/secrets/find.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { writeFiles } from '../support/git.ts'

function shownOf(name, content) {
  const folder = temporaryFolder()
  writeFiles(folder, { [name]: content })
  return inspectFile(join(folder, name))?.replacement
}

/** Each is a file's name, and its text with `§` for the credential. */
const MIXED = [
  ['.npmrc', 'registry=https://example.com/\n//example.com/:_authToken=§\nalways-auth=true\n'],
  ['config.json', '{"auths":{"example.com":{"auth":"§"}},"credsStore":"none"}'],
  ['settings.xml', '<server><id>a</id><password>§</password></server>'],
  ['NuGet.Config', '<add key="Username" value="ci" /><add key="ClearTextPassword" value="§" />'],
  ['gradle.properties', 'org.gradle.caching=true\nnexusPassword=§\n'],
  ['.yarnrc.yml', 'nodeLinker: pnp\nnpmAuthToken: §\n'],
  ['.bashrc', 'export PATH=~/bin:$PATH\nexport DEPLOY_TOKEN="§"\n'],
  ['config', 'BUNDLE_JOBS: "4"\nBUNDLE_GEMS__EXAMPLE__COM: "§"\n'],
  ['.yarnrc', '"//example.com/:_authToken" "§"\n'],
  ['init.gradle', "username 'ci'\npassword '§'\n"],
  ['settings.xml', '<property><name>Private-Token</name>\n<value>§</value></property>'],
  ['settings.xml', '<password><![CDATA[§]]></password>'],
  ['app.ini', 'url = jdbc:mysql://db/app?password=§&ssl=true\n'],
]

test('a config file keeps its settings and loses its credential', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...MIXED),
      fc.stringMatching(/^[a-z][\w+=!*-]{5,40}$/),
      ([name, template], password) => {
        expect(shownOf(name, template.split('§').join(password))).toBe(template.replace('§', ''))
      },
    ),
    { numRuns: 150 },
  )
})

test.each(MIXED)('%s, saved on Windows, shows the same', (name, template) => {
  const saved = `\uFEFF${template.replace('§', 'hunter2').replaceAll('\n', '\r\n')}`

  for (const encoding of ['utf8', 'utf16le'])
    expect(shownOf(name, Buffer.from(saved, encoding))).toBe(template.replace('§', ''))
})

test.each([
  ['.netrc', 'machine example.com login ci password hunter2\n'],
  ['deploy', `-----BEGIN OPENSSH PRIVATE KEY-----\n${'QUJD'.repeat(16)}\n`],
  ['token', 'hunter2\n'],
  ['session', 'q8Zr2LmX0vB7nK4tYw9Hc3Ds\n'],
  ['values.yaml', 'password: |\n  hunter2\n'],
  ['production.key', '3f2b8c1e5a4d4e6f9b7a0c1d2e3f4a5b'],
  ...['', 'RSA ', 'EC ', 'OPENSSH '].map((kind) => [
    'values.yml',
    `data: ${Buffer.from(`-----BEGIN ${kind}PRIVATE KEY-----\nQUJD`).toString('base64')}`,
  ]),
  ['signing.p12', '\0\x01'],
])('%s is hidden whole', (name, content) => {
  expect(shownOf(name, content)).toBe('')
})

test.each([
  ['.npmrc', '//example.com/:_authToken=${NODE_AUTH_TOKEN}\n'],
  ['settings.xml', '<!-- <password>example</password> -->\n<password>${env.PASSWORD}</password>'],
  ['.gitconfig', '[credential "https://example.com"]\n\thelper = store\n[user]\n\tsigningkey = ~/.ssh/key.pub\n'],
  ['package.json', '{"dependencies":{"jsonwebtoken":"^9.0.2"},"max_tokens":4096}'],
  ['nvm.sh', 'token=$(cat "$1")\npassword=given\n'],
  ['login.py', 'password = "hunter2"\n'],
  [
    'ci.log',
    'FAILED tests/test_password.py::test_reset - assert 1 == 2\nsrc/token.ts:42:7 - error\nUnexpected token: else\n',
  ],
  ['ci.log', 'expected -----BEGIN PRIVATE KEY----- in 3f2b8c1e5a4d4e6f9b7a0c1d2e3f4a5b6c7d8e9f\n'],
  [
    'issue.json',
    '{"hasToken":true,"body":"It says token: abc, and stops","jsonwebtoken":">=9.0.0","password":"Password"}',
  ],
  ['schema.graphql', 'password: String!\n'],
  ['machine-id', '3f2b8c1e5a4d4e6f9b7a0c1d2e3f4a5b\n'],
])('%s is left as it is', (name, content) => {
  expect(shownOf(name, content)).toBeUndefined()
})

test.each([
  ['local_settings.py', `GITHUB = "ghp_${'a1B2'.repeat(9)}"\n`, 'GITHUB = ""\n'],
  ['.env', 'PORT=3000\nSTRIPE=q8Zr2LmX0vB7nK4tYw9Hc3Ds\nDB_PASSWORD=#ab(c\n', 'PORT=3000\nSTRIPE=\nDB_PASSWORD=\n'],
  ['app.yml', 'password: "[a$b"\n', 'password: ""\n'],
  ['notify.txt', `https://hooks.slack.com/services/${'T0/B1/'.repeat(5)}`, 'https://hooks.slack.com/services/'],
])('%s loses a credential of an unusual shape', (name, content, shown) => {
  expect(shownOf(name, content)).toBe(shown)
})

test('whatever the text, the credentials are in order and only they are taken out', async () => {
  const pieces = ['token', '=', ':', '"', "'", ' ', '\n', '<', '>', '://', '@', '&', 'a1', `ghp_${'a'.repeat(20)}`]
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20 }), (text) => {
      const found = findCredentials(text)
      const removed = found.reduce((sum, { start, end }) => sum + end - start, 0)

      expect(withoutCredentials(text, found)).toHaveLength(text.length - removed)
      expect(withoutCredentials(text, found)).not.toMatch(/(?<![\w-])ghp_a{20}/)
    }),
    { numRuns: 2_000 },
  )
})
