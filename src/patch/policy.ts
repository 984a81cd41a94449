import { decodeBytes, type Git } from '../git/git.ts'
import { type Change, entryAfter, hasContent, isFile, SUBMODULE } from '../git/objects.ts'
import { filteredAmong } from '../git/trees.ts'
import { formatList, formatNumber } from '../text/format.ts'
import { pathMatcher } from '../text/globs.ts'
import { MAX_BYTES, tooManyFiles } from './limits.ts'
import { escapingLinks, pathsBehindLinks } from './links.ts'
import { describeFindings, type Finding, findSecrets, KNOWN_SECRET } from './secret-scan.ts'

/** What CI runs, who must review, how git stores files, and what later agents obey. */
const PROTECTED = ['.github/', 'CODEOWNERS', '.gitmodules', '.gitattributes', 'AGENTS*.md', '.codex/', '.agents/']

export interface Proposal {
  from: string
  to: string
  changes: Change[]
}

export interface PolicyInputs {
  protectedPaths: string[]
  allowSecretsIn: string[]
}

export interface Violations {
  /** One sentence for each rule that is broken. */
  reasons: string[]
  /** How a user can allow it, if they can. */
  remedy: string
  secrets: Finding[]
}

export type Policy = (change: Omit<Proposal, 'from'>) => Promise<Violations>

export function protectedGlobs(extra: string[]): string[] {
  return [...PROTECTED, ...extra]
}

/** The rules for changes to the commit `base`. What it protects is looked up from now on, while the change is made. */
export function policyFor(git: Git, base: string, inputs: PolicyInputs, { mayLackBlobs = false } = {}): Policy {
  const isProtected = protectionIn(git, base, inputs.protectedPaths, mayLackBlobs)
  // A failure is met where the policy is applied.
  isProtected.catch(() => {})
  return (proposal) => check(git, proposal, isProtected, inputs.allowSecretsIn)
}

async function check(
  git: Git,
  { to, changes }: Omit<Proposal, 'from'>,
  isProtected: Promise<(path: string) => boolean>,
  allowSecretsIn: string[],
): Promise<Violations> {
  const tooLarge = await checkSize(git, changes)
  if (tooLarge || changes.length === 0) return { reasons: tooLarge ? [tooLarge] : [], remedy: '', secrets: [] }

  const [links, filtered, secrets] = await Promise.all([
    escapingLinks(git, changes),
    filteredAmong(
      git,
      to,
      changes.flatMap((change) => (isFile(entryAfter(change)) ? change.path : [])),
    ),
    findSecrets(git, changes, allowSecretsIn),
  ])
  const protectedPaths = changes.map(({ path }) => decodeBytes(path)).filter(await isProtected)
  const submodules = changes.filter(({ oldMode, newMode }) => oldMode === SUBMODULE || newMode === SUBMODULE)
  const rules: [string, string[]][] = [
    ['It touches protected paths', protectedPaths],
    ['It changes a submodule or adds a nested repository', submodules.map(({ path }) => decodeBytes(path))],
    ['It has links that may lead out of the repository', links],
    [
      'It changes files that Git LFS or another filter stores, which a patch can’t carry',
      [...filtered].map(decodeBytes),
    ],
    ['It adds what looks like a secret', describeFindings(secrets)],
  ]
  const remedies = [
    protectedPaths.length > 0 && 'To allow a protected path, add `!path` to `protected-paths` in both jobs.',
    secrets.some(({ kind }) => kind !== KNOWN_SECRET) &&
      'If that is only a test key, add the file to `allow-secrets-in` in both jobs.',
  ]
  return {
    reasons: rules.flatMap(([rule, paths]) => (paths.length > 0 ? `${rule}: ${formatList(paths, 20)}.` : [])),
    remedy: remedies.filter(Boolean).join(' '),
    secrets,
  }
}

export async function checkSize(git: Git, changes: Change[]): Promise<string | undefined> {
  const tooMany = tooManyFiles(changes.length)
  const written = changes.map(entryAfter).filter(hasContent)
  if (tooMany || written.length === 0) return tooMany
  const input = written.map(({ id }) => `${id}\n`).join('')
  const sizes = await git.run(['cat-file', '--batch-check=%(objectsize)'], { input })
  const bytes = sizes.split('\n').reduce((sum, size) => sum + (Number(size) || 0), 0)
  return bytes > MAX_BYTES ? `Its files come to ${formatNumber(bytes)} bytes, and the limit is 100 MB.` : undefined
}

async function protectionIn(
  git: Git,
  tree: string,
  extra: string[],
  mayLackBlobs: boolean,
): Promise<(path: string) => boolean> {
  const behindLinks = await pathsBehindLinks(git, tree, pathMatcher(protectedGlobs(extra)), mayLackBlobs)
  // They come before the user's globs, so that `!path` lifts them too.
  const asGlobs = behindLinks.map((path) => `/${path.replace(/[\\*?[\]{}!]/g, '\\$&')}`)
  return pathMatcher(protectedGlobs([...asGlobs, ...extra]))
}
