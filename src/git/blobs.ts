import type { Git } from './git.ts'

const NEWLINE = 0x0a

/** Passes on the content of each blob in pieces. `index` is its place in `ids`, and its last piece is empty. */
export async function streamBlobs(
  git: Git,
  ids: string[],
  onPiece: (index: number, bytes: Buffer) => void,
): Promise<void> {
  if (ids.length === 0) return
  let index = 0
  let header = ''
  /** What is still to come of the current blob, with the line break after it. */
  let remaining = 0

  function onStdout(chunk: Buffer): void {
    for (let start = 0; start < chunk.length; ) {
      if (remaining === 0) {
        const end = chunk.indexOf(NEWLINE, start)
        header += chunk.toString('latin1', start, end === -1 ? undefined : end)
        if (end === -1) return
        remaining = Number(header) + 1 || 0
        if (remaining > 0) header = ''
        start = end + 1
      } else {
        const piece = chunk.subarray(start, start + remaining - 1)
        const length = Math.max(piece.length, 1)
        start += length
        remaining -= length
        onPiece(remaining === 0 ? index++ : index, piece)
      }
    }
  }
  await git.run(['cat-file', '--batch=%(objectsize)'], { input: `${ids.join('\n')}\n`, onStdout })
  if (index < ids.length) throw new Error(`git cat-file could not read the blob ${ids[index]}`)
}

/** Raw bytes as latin1 strings. */
export async function readBlobs(git: Git, ids: string[]): Promise<string[]> {
  const contents = ids.map(() => '')
  await streamBlobs(git, ids, (index, bytes) => {
    contents[index] += bytes.toString('latin1')
  })
  return contents
}

export function writeBlob(git: Git, content: string | Buffer): Promise<string> {
  return git.run(['hash-object', '-w', '--no-filters', '--stdin'], { input: content })
}
