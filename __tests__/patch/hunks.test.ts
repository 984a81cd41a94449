import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { readBlobs, writeBlob } from '../../src/git/blobs.ts'
import { moveEdit } from '../../src/patch/hunks.ts'
import { startRecording } from '../support/recording.ts'

async function mover() {
  const { git } = (await startRecording()).recorder
  return async (...texts) => {
    const id = await moveEdit(git, ...(await Promise.all(texts.map((text) => writeBlob(git, text)))))
    return id && (await readBlobs(git, [id]))[0]
  }
}

test('edits to different lines, next to each other or not, are told apart', async () => {
  const move = await mover()
  const fates = fc.array(fc.constantFrom('kept', 'ours', 'theirs', 'ours deleted', 'theirs deleted'), { maxLength: 12 })
  const property = fc.asyncProperty(fates, fc.constantFrom('\n', '\r\n'), async (fates, end) => {
    const version = (...sides) =>
      fates
        .flatMap((fate, line) =>
          sides.includes(fate.split(' ')[0]) ? (fate.includes(' ') ? [] : `${fate} ${line}`) : `@@ -${line}`,
        )
        .map((line) => line + end)
        .join('')
    expect(await move(version(), version('ours'), version('theirs'))).toBe(version('ours', 'theirs'))
  })
  await fc.assert(property, { numRuns: 25 })
})

test.each([
  ['the same line', 'a\n', 'b\n', 'c\n'],
  ['insertions at one place', 'a\n', 'a\nb\n', 'a\nc\n'],
  ['a line that would join one with no end', 'a\n', 'a\nb\n', 'a'],
  ['a binary file', 'a\n\0\nb\n', 'A\n\0\nb\n', 'a\n\0\nB\n'],
])('%s can’t be', async (_, ...texts) => {
  expect(await (await mover())(...texts)).toBeUndefined()
})

test('blobs of any size are read whole, wherever git’s output is cut', async () => {
  const { git } = (await startRecording()).recorder
  const contents = ['', '\n', 'x'.repeat(65_530), '12\n\n', 'é'.repeat(200_000), '']
  const ids = await Promise.all(contents.map((content) => writeBlob(git, content)))
  expect(await readBlobs(git, ids)).toEqual(contents)
  await expect(readBlobs(git, [ids[1], '1'.repeat(40), ids[1]])).rejects.toThrow('1111')
})
