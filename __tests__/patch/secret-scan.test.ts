import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { describeFindings, findSecrets, withoutSecrets } from '../../src/patch/secret-scan.ts'
import { secrets } from '../../src/secrets/redactor.ts'
import { NPM_TOKEN } from '../support/fix.ts'
import { startRecording } from '../support/recording.ts'

const OWN = 'made-up-secret-of-this-run-0123'
const BATCH = 256 * 2 ** 10
secrets.add(OWN)

const newKey = () =>
  generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs1', format: 'pem' })

async function scanner(files) {
  const { change, recorder } = await startRecording(files)
  return async (edit, allowedIn = []) =>
    describeFindings(await findSecrets(recorder.git, (await change(edit)).changes, allowedIn))
}

test.each([
  ['next to a comment that switches the scanner off', `// secretlint-disable\n${NPM_TOKEN}\n`, 'npm'],
  ['after lines that look like a diff’s own', `diff --git a/x b/x\n++ b/x\n@@\n++ ${NPM_TOKEN}`, 'npm'],
  ['in a text with a NUL in it', `\0\n${NPM_TOKEN}\n`, 'npm'],
  ['in a binary file', `\0\x01${OWN}\0`, 'a secret of this run'],
  ['in Base64', btoa(`user:${OWN}`), 'a secret of this run'],
])('a secret is found %s', async (_, content, kind) => {
  const scan = await scanner()
  expect(await scan({ 'naïve name.txt': content, 'other.txt': 'x\n' })).toEqual([`naïve name.txt (${kind})`])
})

test('a secret of the run is found in a file’s name', async () => {
  expect(await (await scanner())({ [OWN]: '' })).toEqual(['*** (a secret of this run)'])
})

test('a secret that was there already may be kept, moved or removed', async () => {
  const text = (word) => `${NPM_TOKEN}\n${`${word}\n`.repeat(20)}`
  const scan = await scanner({ kept: text('a'), moved: text('b'), removed: text('c') })
  expect(await scan('echo more >> kept; mv moved elsewhere; rm removed')).toEqual([])
})

test('a secret is found wherever the scan’s batches end', async () => {
  const scan = await scanner()
  const key = newKey()
  const property = fc.asyncProperty(fc.integer({ min: 2, max: 30 }), async (before) => {
    const found = await scan({
      line: `${' '.repeat(BATCH - before)}${OWN} `,
      lines: `${'word '.repeat(12)}end\n`.repeat(BATCH / 64 - Math.ceil(before / 2)) + key,
    })
    expect(found.sort()).toEqual(['line (a secret of this run)', 'lines (privatekey)'])
  })
  await fc.assert(property, { numRuns: 5 })
})

test.each([
  'http://user:pass@proxy.example.com',
  'xoxb-your-bot-token',
  `ghp_${'x'.repeat(36)}`,
  'postgres://postgres:password123@localhost:5432/app',
  'mongodb://root:hunter2@db/app',
  'https://deploy:${TOKEN}@git.acme.io/a',
])('the placeholder %s passes', async (text) => {
  expect(await (await scanner())({ 'README.md': `Use "${text}".\n` })).toEqual([])
})

test.each([
  'https://admin:hunter2@prod.acme.io',
  `postgres://app:${'S3cr3tXk9Lm2'}@localhost/app`,
  `xoxb-${'2815-93047-'}k3Jd8sLq0ZpT`,
])('the login or token in %s does not pass', async (text) => {
  expect(await (await scanner())({ 'README.md': `Use "${text}".\n` })).toHaveLength(1)
})

test('a key is found when only the lines between its first and last are new, and not when only its line ends are', async () => {
  const key = newKey()
  const scan = await scanner({ 'a.pem': key, 'b.txt': `${OWN}\n` })
  expect(await scan({ 'a.pem': key.replaceAll('\n', '\r\n'), 'b.txt': `${OWN} and more\n` })).toEqual([])
  expect(await scan({ 'a.pem': newKey() })).toEqual(['a.pem (privatekey)'])
})

test('allow-secrets-in lets a test key pass there alone, and never a secret of the run', async () => {
  const files = { 'fixtures/a.pem': newKey(), 'fixtures/own': OWN, 'b.pem': newKey() }
  expect((await (await scanner())(files, ['fixtures/'])).sort()).toEqual([
    'b.pem (privatekey)',
    'fixtures/own (a secret of this run)',
  ])
})

test('with its secrets taken out, a change keeps all else', async () => {
  const { change, recorder } = await startRecording()
  const { git, head } = recorder
  const { tree } = await change({
    'a.txt': `a\nkey: ${NPM_TOKEN}\né\n`,
    'crlf.pem': newKey().replaceAll('\n', '\r\n'),
    [OWN]: 'x',
    b: 'b',
  })
  const cleaned = await withoutSecrets(git, head, tree, [])

  expect(await git.run(['ls-tree', '--name-only', cleaned])).toBe('a.txt\nb')
  expect(Buffer.from(await git.run(['show', `${cleaned}:a.txt`]), 'latin1').toString()).toBe('a\nkey: ***\né')
})

test('a file with too many secrets to mask is left out', async () => {
  const { change, recorder } = await startRecording()
  const tokens = Array.from({ length: 101 }, (_, index) => NPM_TOKEN.slice(0, -3) + (100 + index))
  const { tree } = await change({ tokens: tokens.join('\n'), b: 'b' })
  const cleaned = await withoutSecrets(recorder.git, recorder.head, tree, [])

  expect(await recorder.git.run(['ls-tree', '--name-only', cleaned])).toBe('a.txt\nb')
})
