import { readBlobs, streamBlobs, writeBlob } from '../git/blobs.ts'
import { decodeBytes, encodeBytes, type Git } from '../git/git.ts'
import { type Change, changesBetween, type Entry, entryAfter, entryBefore, hasContent } from '../git/objects.ts'
import { editTree } from '../git/trees.ts'
import { secrets } from '../secrets/redactor.ts'
import { StringSet } from '../secrets/string-set.ts'
import { pathMatcher } from '../text/globs.ts'
import { secretIn } from './placeholders.ts'

const WINDOW_BYTES = 256 * 2 ** 10
/** What a window shares with the next, so that a private key is whole in one of them. */
const OVERLAP_BYTES = 16 * 2 ** 10
/** Each takes a pass over the file. */
const MAX_MASKED_PER_FILE = 100

export const KNOWN_SECRET = 'a secret of this run'

let rules: Promise<typeof import('./secretlint.ts')> | undefined

function loadRules() {
  rules ??= import('./secretlint.ts')
  return rules
}

export interface Finding {
  /** Raw bytes as a latin1 string. */
  path: string
  kind: string
  secret: string
}

/** The secrets that the changed files hold now, and that none of them held before. */
export async function findSecrets(git: Git, changes: Change[], allowedIn: string[]): Promise<Finding[]> {
  // Text would pile up while they load.
  await loadRules()
  const isAllowed = pathMatcher(allowedIn)
  const found = new Map<string, Finding>()
  const note = (finding: Finding) => found.set(`${finding.path}\0${finding.secret}`, finding)
  const noteKnown = (path: string, text: string) => {
    for (const secret of secrets.spellingsIn(text)) note({ path, kind: KNOWN_SECRET, secret })
  }

  const scans: Promise<void>[] = []
  async function scan(path: string, text: string): Promise<void> {
    // Of binary content, only the stretches of text are worth the rules' time.
    const content = text.includes('\0') ? text.match(/[\t\n\r -~]{20,}/g)?.join('\n') : text
    for (const found of content ? await secretsIn(decodeBytes(path), content) : []) note({ path, ...found })
  }
  for (const { path, status } of changes) if (status === 'added') noteKnown(path, decodeBytes(path))
  await readInWindows(git, changes.map(entryAfter), (path, text) => {
    noteKnown(path, text)
    if (!isAllowed(decodeBytes(path))) scans.push(scan(path, text))
  })
  await Promise.all(scans)

  if (found.size === 0) return []
  const wanted = new StringSet([...found.values()].map(({ secret }) => secret))
  const heldBefore = new Set<string>()
  await readInWindows(git, changes.map(entryBefore), (_, text) => {
    for (const secret of wanted.foundIn(text)) heldBefore.add(secret)
  })
  return [...found.values()].filter(({ secret }) => !heldBefore.has(secret))
}

/** What looks like a secret in a text, and is neither a placeholder nor known to the redactor. */
export async function secretsIn(fileName: string, text: string): Promise<Omit<Finding, 'path'>[]> {
  const { lintForSecrets } = await loadRules()
  return (await lintForSecrets(fileName, text)).flatMap(({ kind, match }) => {
    const secret = secretIn(match)
    return secret && !secrets.foundIn(secret) ? { kind, secret } : []
  })
}

export function describeFindings(findings: Finding[]): string[] {
  return [...new Set(findings.map(({ path, kind }) => `${secrets.redact(decodeBytes(path))} (${kind})`))]
}

/** `tree` with each secret masked. A file that this does not clean, as with a secret in its name, is left as in `commit`. */
export async function withoutSecrets(git: Git, commit: string, tree: string, allowedIn: string[]): Promise<string> {
  async function offendersIn(tree: string) {
    const changes = await changesBetween(git, commit, tree)
    const findings = Map.groupBy(await findSecrets(git, changes, allowedIn), ({ path }) => path)
    return changes.flatMap((change) =>
      findings.has(change.path) ? { change, found: findings.get(change.path) ?? [] } : [],
    )
  }
  const edits: Entry[] = []
  for (const { change, found } of await offendersIn(tree)) {
    if (found.length > MAX_MASKED_PER_FILE) {
      edits.push(entryBefore(change))
      continue
    }
    const content = (await readBlobs(git, [change.newId])).join()
    const longestFirst = found.map(({ secret }) => encodeBytes(secret)).sort((a, b) => b.length - a.length)
    const masked = longestFirst.reduce((rest, secret) => rest.replaceAll(secret, '***'), content)
    edits.push({ ...entryAfter(change), id: await writeBlob(git, masked) })
  }
  if (edits.length === 0) return tree
  const masked = await editTree(git, { tree }, edits)
  return editTree(
    git,
    { tree: masked },
    (await offendersIn(masked)).map(({ change }) => entryBefore(change)),
  )
}

/** Reads files of any size as overlapping pieces of text, with one kind of line end. */
function readInWindows(git: Git, entries: Entry[], onWindow: (path: string, text: string) => void): Promise<void> {
  const files = entries.filter(hasContent)
  let pending: Buffer[] = []
  let size = 0
  return streamBlobs(
    git,
    files.map(({ id }) => id),
    (index, bytes) => {
      pending.push(bytes)
      size += bytes.length
      if (bytes.length > 0 && size < WINDOW_BYTES) return
      const window = Buffer.concat(pending)
      onWindow(files[index]?.path ?? '', window.toString().replaceAll('\r\n', '\n'))
      pending = bytes.length > 0 ? [window.subarray(-OVERLAP_BYTES)] : []
      size = 0
    },
  )
}
