import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { findSecrets } from '../../src/patch/secret-scan.ts'
import { secrets } from '../../src/secrets/redactor.ts'
import { NPM_TOKEN } from '../support/fix.ts'
import { startRecording } from '../support/recording.ts'

const OWN = 'made-up-secret-of-this-run-0123'
const BATCH = 256 * 2 ** 10
secrets.add(OWN)

async function scanner(files) {
  const { change, recorder } = await startRecording(files)
  return async (edit) => findSecrets(recorder.git, recorder.head, (await change(edit)).tree)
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
  expect(await (await scanner())({ [OWN]: '' })).toEqual(["a file's name (a secret of this run)"])
})

test('a secret that was there already may be kept, moved or removed', async () => {
  const text = (word) => `${NPM_TOKEN}\n${`${word}\n`.repeat(20)}`
  const scan = await scanner({ kept: text('a'), moved: text('b'), removed: text('c') })
  expect(await scan('echo more >> kept; mv moved elsewhere; rm removed')).toEqual([])
})

test('a secret is found wherever the scan’s batches end', async () => {
  const scan = await scanner()
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const key = privateKey.export({ type: 'pkcs1', format: 'pem' })
  const property = fc.asyncProperty(fc.integer({ min: 2, max: 30 }), async (before) => {
    const found = await scan({
      line: `${' '.repeat(BATCH - before)}${OWN} `,
      lines: `${'word '.repeat(12)}end\n`.repeat(BATCH / 64 - Math.ceil(before / 2)) + key,
    })
    expect(found.sort()).toEqual(['line (a secret of this run)', 'lines (privatekey)'])
  })
  await fc.assert(property, { numRuns: 5 })
})
