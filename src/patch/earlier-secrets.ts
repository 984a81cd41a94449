import { committedValues } from '../git/committed.ts'
import type { Git } from '../git/git.ts'
import { findCredentials } from '../secrets/find.ts'
import { isUnmistakable } from '../secrets/shapes.ts'
import { LineSplitter } from '../text/lines.ts'

const MAX_LINE_BYTES = 16 * 2 ** 10

/**
 * The credentials that earlier steps have filled into tracked files. A patch leaves those lines out, but a renamed or
 * copied file would carry them. `snapshots` has `tree`, and `checkout` can search the commit.
 */
export async function filledInSecrets(snapshots: Git, checkout: Git, commit: string, tree: string): Promise<string[]> {
  const values = new Set<string>()
  const lines = new LineSplitter(MAX_LINE_BYTES, ({ text }) => {
    if (!text.startsWith('+')) return
    for (const { value } of findCredentials(text.slice(1))) if (isUnmistakable(value)) values.add(value)
  })
  const args = ['diff-tree', '-r', '--patch', '--unified=0', '--diff-filter=M', commit, tree]
  await snapshots.run(args, { onStdout: (chunk) => lines.push(chunk) })
  return [...values.difference(new Set(await committedValues(checkout, [...values])))]
}
