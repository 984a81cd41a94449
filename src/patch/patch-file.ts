import { appendFileSync, writeFileSync } from 'node:fs'
import type { Git } from '../git/git.ts'
import { LineSplitter } from '../text/lines.ts'
import type { Patch } from './recorder.ts'

/** More than two paths of the greatest length. */
const MAX_HEADER_BYTES = 16 * 2 ** 10
/** `git apply` may fail to split a header whose folder ends in a space, unless the names are in quotes. */
const AMBIGUOUS_HEADER = /^diff --git a\/(.* \/.*) b\/\1$/

/** Streams the patch from `commit` into a file that `git apply` takes. */
export async function writePatchFile(
  git: Git,
  commit: string,
  { tree, changes }: Pick<Patch, 'tree' | 'changes'>,
  file: string,
): Promise<void> {
  writeFileSync(file, '')
  const append = (bytes: Buffer) => appendFileSync(file, bytes)
  const args = ['diff-tree', '-r', '--patch', '--binary', '--full-index', '--find-renames', commit, tree]
  await git.run(args, { onStdout: changes.some(({ path }) => path.includes(' /')) ? quotingHeaders(append) : append })
}

function quotingHeaders(write: (bytes: Buffer) => void): (chunk: Buffer) => void {
  let output = ''
  const lines = new LineSplitter(
    MAX_HEADER_BYTES,
    ({ text, whole, ended }) => {
      output += (whole ? text.replace(AMBIGUOUS_HEADER, 'diff --git "a/$1" "b/$1"') : text) + (ended ? '\n' : '')
    },
    'latin1',
  )
  return (chunk) => {
    lines.push(chunk)
    write(Buffer.from(output, 'latin1'))
    output = ''
  }
}
