// A person's own repository, as the command-line tool reads it.
import { Failure } from '../failure.ts'
import { repositoryRoot } from '../files/paths.ts'
import { findProgram } from '../process/programs.ts'
import { openCheckout } from './checkout.ts'
import { decodeBytes, type Git, splitOnNul } from './git.ts'

export function requireGit(mode: string): void {
  if (findProgram('git')) return
  throw new Failure(
    'invalid-input',
    `\`mode: ${mode}\` needs git, and there is none on PATH. Install it in an earlier step.`,
  )
}

/** The repository that `folder` is in, and the commit that is checked out. */
export async function openLocal(folder: string, mode: string, signal: AbortSignal) {
  requireGit(mode)
  const root = repositoryRoot(folder)
  const git = root && openCheckout(root, signal)
  const head = git && (await resolveCommit(git, 'HEAD'))
  if (git && head) return { git, head }
  throw new Failure(
    'invalid-input',
    `\`mode: ${mode}\` needs a git repository with a commit, and ${folder} is in none. Run it in one.`,
  )
}

export async function resolveCommit(git: Git, revision: string): Promise<string | undefined> {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]
  const { exitCode, stdout } = await git.attempt(args)
  return exitCode === 0 ? stdout.trim() : undefined
}

export async function isShallow(git: Git): Promise<boolean> {
  return (await git.run(['rev-parse', '--is-shallow-repository'])) === 'true'
}

/** The last `max` commits of a range, oldest first. */
export async function readCommits(git: Git, range: string, max: number) {
  const options = ['-z', '--reverse', `--max-count=${max}`, '--no-show-signature', '--encoding=UTF-8']
  const listing = await git.run(['log', ...options, '--format=%H%n%ct%n%an%n%B', range, '--'])
  return splitOnNul(decodeBytes(listing)).map((commit) => {
    const [sha = '', seconds, author = '', ...message] = commit.split('\n')
    return { sha, time: Number(seconds) * 1000, author, message: message.join('\n').trim() }
  })
}
