import { decodeBytes, type Git, splitOnNul } from '../git/git.ts'
import { type Change, SUBMODULE } from '../git/objects.ts'
import { formatList, formatNumber } from '../text/format.ts'
import { pathMatcher } from '../text/globs.ts'
import { MAX_BYTES, tooManyFiles } from './limits.ts'
import { findSecrets } from './secret-scan.ts'

/** What CI runs, who must review, how git stores files, and what later agents obey. */
const PROTECTED = ['.github/', 'CODEOWNERS', '.gitmodules', '.gitattributes', 'AGENTS*.md', '.codex/', '.agents/']

const LINK = '120000'

export interface Proposal {
  from: string
  to: string
  changes: Change[]
}

export function protectedGlobs(extra: string[]): string[] {
  return [...PROTECTED, ...extra]
}

/** What is wrong with a change, one sentence a rule. Git's index must hold the `.gitattributes` that apply. */
export async function checkPolicy(
  git: Git,
  { from, to, changes }: Proposal,
  extraProtected: string[],
): Promise<string[]> {
  if (changes.length === 0) return []
  const tooLarge = await checkSize(git, changes)
  if (tooLarge) return [tooLarge]

  const written = changes.filter(hasContent)
  const isProtected = pathMatcher(protectedGlobs(extraProtected))
  const paths = (matching: Change[]) => matching.map(({ path }) => decodeBytes(path))
  const [links, filtered, secrets] = await Promise.all([
    escapingLinks(git, written),
    filteredPaths(git, written),
    findSecrets(git, from, to),
  ])
  const rules: [string, string[]][] = [
    ['It touches protected paths', paths(changes).filter(isProtected)],
    [
      'It changes a submodule or adds a nested repository',
      paths(changes.filter(({ oldMode, newMode }) => oldMode === SUBMODULE || newMode === SUBMODULE)),
    ],
    ['It has links that may lead out of the repository', links],
    ['It changes files that Git LFS or another filter stores, which a patch can’t carry', filtered],
    ['It adds what looks like a secret', secrets],
  ]
  return rules.flatMap(([rule, offenders]) => (offenders.length > 0 ? [`${rule}: ${formatList(offenders, 20)}.`] : []))
}

export async function checkSize(git: Git, changes: Change[]): Promise<string | undefined> {
  const tooMany = tooManyFiles(changes.length)
  if (tooMany) return tooMany
  const input = changes
    .filter(hasContent)
    .map(({ newId }) => `${newId}\n`)
    .join('')
  const sizes = await git.run(['cat-file', '--batch-check=%(objectsize)'], { input })
  const bytes = sizes.split('\n').reduce((sum, size) => sum + (Number(size) || 0), 0)
  return bytes > MAX_BYTES ? `Its files come to ${formatNumber(bytes)} bytes, and the limit is 100 MB.` : undefined
}

function hasContent({ status, newMode }: Change): boolean {
  return status !== 'deleted' && newMode !== SUBMODULE
}

/** A `..` after a name is refused too, since that name could be another link. */
export function linkEscapes(path: string, target: string): boolean {
  const steps = target.split(/[/\\]/).filter((step) => step !== '.' && step !== '')
  const ups = steps.lastIndexOf('..') + 1
  const isPlain = steps.slice(0, ups).every((step) => step === '..')
  return (
    /^([/\\]|[a-z]:)/i.test(target) ||
    !isPlain ||
    ups >= path.split('/').length ||
    steps.some((step) => step.toLowerCase() === '.git')
  )
}

async function escapingLinks(git: Git, written: Change[]): Promise<string[]> {
  const links = written.filter(({ newMode }) => newMode === LINK)
  if (links.length === 0) return []
  const batch = await git.run(['cat-file', '--batch=%(objectsize)'], {
    input: links.map(({ newId }) => `${newId}\n`).join(''),
  })
  let position = 0
  return links.flatMap(({ path }) => {
    const start = batch.indexOf('\n', position) + 1
    const end = start + Number(batch.slice(position, start))
    position = end + 1
    return linkEscapes(path, batch.slice(start, end)) ? [decodeBytes(path)] : []
  })
}

async function filteredPaths(git: Git, written: Change[]): Promise<string[]> {
  const input = written.flatMap(({ path, newMode }) => (newMode === LINK ? [] : [`${path}\0`])).join('')
  const triples = splitOnNul(await git.run(['check-attr', '--cached', '-z', '--stdin', 'filter'], { input }))
  return triples.flatMap((path, index) =>
    index % 3 === 0 && !/^(unspecified|unset)$/.test(triples[index + 2] ?? '') ? [decodeBytes(path)] : [],
  )
}
