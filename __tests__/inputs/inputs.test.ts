import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { OUTPUTS } from '../../src/actions/report.ts'
import { readDefinitions } from '../../src/cli/definitions.ts'
import { INPUTS } from '../../src/inputs/names.ts'
import { ROOT } from '../support/codex.ts'
import { parse } from '../support/inputs.ts'

const fromFile = (content) => parse({ prompt: '', 'prompt-file': 'p.md' }, { files: { 'p.md': content } })

test('action.yml declares the inputs and outputs that the code has', () => {
  const { inputs, outputs } = readDefinitions(join(ROOT, 'action.yml'))

  expect([Object.keys(inputs), Object.keys(outputs)]).toEqual([INPUTS, OUTPUTS])
})

test('the defaults', async () => {
  expect(await parse({})).toMatchObject({
    mode: 'exec',
    confinement: 'jail',
    dropsSudo: true,
    permissions: { sandbox: 'workspace-write' },
    network: [],
    timeoutMinutes: 60,
    delivery: { comment: undefined, handover: false },
    access: { via: 'gateway', endpoint: 'https://api.openai.com/v1/responses' },
  })
  expect(await parse({ mode: 'review' })).toMatchObject({
    permissions: { sandbox: 'read-only' },
    delivery: { comment: undefined, name: 'codex', handover: false },
    failOn: 'never',
  })
})

test.each([
  [
    { mode: ' Generate_Fix ', 'safety-strategy': 'DROP_SUDO' },
    { mode: 'generate-fix', dropsSudo: true, maxAttempts: 3 },
  ],
  [
    { network: 'True', 'timeout-minutes': '.5' },
    { network: 'all', timeoutMinutes: 0.5 },
  ],
  [{ sandbox: 'danger-full-access' }, { network: 'all' }],
  [
    { network: 'Example.com\r\nlocalhost:5432, 127.0.0.1:5432', sandbox: 'read-only' },
    { network: [{ host: 'example.com' }, { host: 'localhost', port: 5432 }] },
  ],
  [{ 'pass-env': 'A, B\r\nC\n' }, { passEnv: ['A', 'B', 'C'] }],
  [
    { mode: 'open-pr', 'protected-paths': '{a,b}/**\n!c', base: 'refs/heads/x' },
    { protectedPaths: ['{a,b}/**', '!c'], base: 'x' },
  ],
  [{ 'something-else': 'x' }, { mode: 'exec' }],
])('%j is read as %j', async (inputs, typed) => {
  expect(await parse(inputs)).toMatchObject(typed)
})

test.each([
  [{ prompt: ' \n' }, /Set `prompt` or `prompt-file`.*`mode: setup`/],
  [{ mode: 'fix' }, /`mode` is "fix", but must be one of/],
  [{ network: 'yes' }, /`network`.*true, false, a domain/],
  [{ 'max-tokens': '10k' }, /`max-tokens`.*whole number/],
  [{ 'timeout-minutes': '0' }, /`timeout-minutes`.*above 0/],
  [{ 'timeout-minutes': '99999' }, /7200 at most/],
  [{ verify: 'npm test' }, /`verify` has no use in `mode: exec`/],
  [{ since: 'v1' }, /`since` has no use without `context: unreleased`/],
  [{ 'tag-pattern': 'v*' }, /`tag-pattern` has no use without `context: unreleased`/],
  [{ release: 'true' }, /`release` has no use in `mode: exec`/],
  [{ mode: 'release-notes', comment: 'true' }, /`comment` has no use in `mode: release-notes`/],
  [{ mode: 'release-notes', 'tag-pattern': 'a*\nb*' }, /`tag-pattern`.*one glob/s],
  [{ mode: 'publish', prompt: '' }, /`mode: publish`.*refuses an API key/],
  [{ mode: 'setup' }, /`prompt` has no use in `mode: setup`/],
  [{ prompt_file: 'p.md' }, /no input `prompt_file`. Write `prompt-file:`/],
  [{ 'openai-api-key': '' }, /`openai-api-key` is empty.*forks and by Dependabot get no secrets/],
  [{ 'openai-api-key': 'at-0123456789' }, /ChatGPT access token.*API key/],
  [{ 'openai-api-key': 'Bearer sk-0123456789' }, /has a space/],
  [{ 'responses-api-endpoint': 'http://example.com/v1/responses' }, /unencrypted/],
  [{ 'responses-api-endpoint': 'example.com' }, /not a URL/],
  [
    { 'identity-provider-id': 'idp', 'openai-api-key': '' },
    /both `identity-provider-id` and `service-account-id`[\s\S]*id-token: write/,
  ],
  [{ 'codex-version': '0.132.9' }, /oldest that works is 0.133.0/],
  [{ 'working-directory': 'nowhere' }, /`working-directory`.*no such folder/],
  [{ 'output-file': '.' }, /`output-file`.*folder/],
  [{ 'output-schema': '{"type":"text"}' }, /`output-schema` is not a JSON Schema/],
  [{ 'output-schema': '{', 'output-schema-file': 'x' }, /are both set/],
  [{ resume: 'last', fork: 'last' }, /`resume` and `fork` are both set/],
  [{ sandbox: 'read-only', 'permission-profile': ':workspace' }, /are both set/],
  [{ sandbox: 'read-only', network: 'true' }, /`network` can't be true/],
  [{ network: 'https://example.com' }, /`network` has "https:\/\/example.com".*no scheme/],
  [{ network: 'example.com, true' }, /`network` has "true"/],
  [{ network: 'example.com', 'safety-strategy': 'unsafe' }, /only the jail can enforce/],
  [{ network: 'example.com', sandbox: 'danger-full-access' }, /can't be a list/],
  [{ 'pass-files': '~/.nowhere/*' }, /`pass-files`.*no such file or folder/],
  [{ 'codex-user': 'guest' }, /go together/],
  [{ 'allow-bot-users': '*' }, /Name each one/],
  [{ 'pass-env': 'ACTIONS_RUNTIME_TOKEN' }, /never reaches Codex/],
  [{ mode: 'generate-fix', sandbox: 'read-only' }, /has to write/],
  [{ mode: 'open-pr', 'openai-api-key': 'sk-0123456789' }, /refuses an API key/],
  [{ mode: 'open-pr', branch: 'a..b' }, /name of a branch/],
])('%j is refused', async (inputs, message) => {
  await expect(parse(inputs)).rejects.toThrow(message)
})

test('OPENAI_API_KEY alone is an error that shows the line to write, and not the key', async () => {
  const error = await parse({ 'openai-api-key': '' }, { env: { OPENAI_API_KEY: 'sk-value' } }).catch((error) => error)

  expect(error.message).toContain('`openai-api-key: ${{ secrets.OPENAI_API_KEY }}`')
  expect(error.message).not.toContain('sk-value')
})

test('with the network on, a GH_TOKEN has to be passed or cleared', async () => {
  const env = { GH_TOKEN: 'token' }

  await expect(parse({ network: 'true' }, { env })).rejects.toThrow(/`pass-env: GH_TOKEN`.*`GH_TOKEN: ''`/)
  expect((await parse({ network: 'true', 'pass-env': 'GH_TOKEN' }, { env })).network).toBe('all')
})

test('network_access in config.toml is the default for network', async () => {
  const files = { 'home/config.toml': '[sandbox_workspace_write]\nnetwork_access = true' }

  expect([(await parse({}, { files })).network, (await parse({ network: 'false' }, { files })).network]).toEqual([
    'all',
    [],
  ])
})

test('a review does not take network from a config.toml that the pull request may have written', async () => {
  const files = { 'home/config.toml': '[sandbox_workspace_write]\nnetwork_access = true' }

  expect((await parse({ mode: 'review', sandbox: 'workspace-write' }, { files })).network).toEqual([])
})

test('a permission profile that turns the network on, or extends one that does, gets all of it', async () => {
  const config =
    '[permissions.online]\nnetwork = { enabled = true }\n[permissions.child]\nextends = "online"\n[permissions.loop]\nextends = "loop"'
  const networkOf = async (name) =>
    (await parse({ 'permission-profile': name }, { files: { 'home/config.toml': config } })).network

  expect(await Promise.all(['online', 'child', 'loop'].map(networkOf))).toEqual(['all', 'all', []])
})

test('a profile in config.toml can’t take a keyed run off the gateway', async () => {
  const files = { 'home/config.toml': 'profile = "p"\n[profiles.p]\nmodel_provider = "own"' }

  await expect(parse({}, { files })).rejects.toThrow('off the gateway')
  expect((await parse({ 'openai-api-key': '' }, { files })).access).toEqual({ via: 'provider' })
})

test.each([
  ['blank', '\uFEFF\r\n \r\n', /it is blank/],
  ['Latin-1', Buffer.from('naïve', 'latin1'), /Save it as UTF-8/],
  ['UTF-16 with no mark', Buffer.from('plain', 'utf16le'), /no byte order mark/],
  ['a character too long', 'a'.repeat(1_048_577), /1,048,577 characters, and Codex takes 1,048,576/],
  ['far too long', 'a'.repeat(5e6), /Codex takes 1,048,576/],
])('a prompt file that is %s is refused', async (_, content, message) => {
  await expect(fromFile(content)).rejects.toThrow(message)
})

test('a replacement character in a valid file is text like any other', async () => {
  expect((await fromFile('a \uFFFD b')).prompt).toBe('a \uFFFD b')
})

test('the limit counts characters, as Codex does', async () => {
  expect((await fromFile('🦆'.repeat(1_048_576))).prompt).toHaveLength(2 * 1_048_576)
})

test.each([
  'http://json-schema.org/draft-07/schema#',
  'https://json-schema.org/draft/2019-09/schema',
  'https://json-schema.org/draft/2020-12/schema',
  undefined,
])('a schema of the draft %s checks replies', async ($schema) => {
  const { schema } = await parse({ 'output-schema': JSON.stringify({ $schema, type: 'string', format: 'date' }) })

  expect([schema.check('"2027-01-02"'), schema.check('"soon"')]).toEqual([undefined, 'reply must match format "date"'])
})
