import type { Git } from '../git/git.ts'
import { secrets } from '../secrets/redactor.ts'
import { LineSplitter } from '../text/lines.ts'

const BATCH_LENGTH = 256 * 2 ** 10
/** Lines that a batch shares with the next, so that a private key is whole in one of them. */
const OVERLAP = 100

export const KNOWN_SECRET = 'a secret of this run'

/** The files whose added lines hold a secret, each with its kind. */
export async function findSecrets(git: Git, from: string, to: string): Promise<string[]> {
  const { findSecretKinds } = await import('./secretlint.ts')
  const found = new Set<string>()
  const scans: Promise<unknown>[] = []
  let path = ''
  let inHunks = false
  let isAdded = false
  let batch: string[] = []
  let length = 0
  let previousEnd = ''

  function scan(carried: number): void {
    const [filePath, added] = [path, batch.join('\n')]
    batch = carried ? batch.slice(-carried).filter((line) => line.length < 200) : []
    length = 0
    if (secrets.foundIn(added)) found.add(`${filePath} (${KNOWN_SECRET})`)
    // Of binary content, only the stretches of text are worth the rules' time.
    const content = added.includes('\0') ? added.match(/[\t\n\r -~]{20,}/g)?.join('\n') : added
    if (!content) return
    scans.push(
      findSecretKinds(filePath, content).then((kinds) => kinds.map((kind) => found.add(`${filePath} (${kind})`))),
    )
  }

  const lines = new LineSplitter(BATCH_LENGTH, ({ text, continued }) => {
    if (!continued) {
      if (text.startsWith('diff --git ')) {
        scan(0)
        inHunks = false
        if (secrets.foundIn(text)) found.add(`a file's name (${KNOWN_SECRET})`)
      }
      if (!inHunks && text.startsWith('+++ ')) path = text.replace(/^\+\+\+ "?b\/|"?\t?$/g, '')
      isAdded = inHunks && text.startsWith('+')
      inHunks ||= text.startsWith('@@')
    }
    if (!isAdded) return
    // A piece of a long line starts with the end of the one before, in case a secret spans the two.
    batch.push(continued ? previousEnd + text : text.slice(1))
    previousEnd = text.slice(-4_096)
    length += text.length
    if (length > BATCH_LENGTH) scan(OVERLAP)
  })

  const args = [
    '-c',
    'core.quotePath=false',
    'diff-tree',
    '-r',
    '--patch',
    '--text',
    '--unified=0',
    '--find-renames',
    '--irreversible-delete',
    from,
    to,
  ]
  await git.run(args, { onStdout: (chunk) => lines.push(chunk) })
  lines.end()
  scan(0)
  await Promise.all(scans)
  return [...found]
}
