import { resolve } from 'node:path'
import { Failure } from '../failure.ts'
import { repositoryRoot } from '../files/paths.ts'
import { childEnvironment } from '../secrets/environment.ts'
import { secrets } from '../secrets/redactor.ts'
import { decodeBytes, Git } from './git.ts'
import { listRefs } from './objects.ts'

/** What the checkout is like before the agent has been there. */
export interface Checkout {
  root: string
  head: string
  /** The commit that `origin/<branch>` is at, by branch. */
  remoteTips: Map<string, string>
  /** The commit message of HEAD. */
  message: string
  index: string
  objects: string
  exclude: string
  /** The `core` settings that affect how files in the work tree compare with committed ones. */
  settings: string[]
}

/** Git for reading a checkout before the agent has run. */
export function openCheckout(root: string, signal: AbortSignal): Git {
  const ordinary = childEnvironment(process.env, [], secrets).env
  // The paths are given explicitly, because git won't find a checkout that belongs to another user, as in a container job.
  return new Git({
    cwd: root,
    env: { ...ordinary, GIT_DIR: resolve(root, '.git'), GIT_WORK_TREE: root, GIT_ALLOW_PROTOCOL: 'none' },
    // An earlier agent may have made this repository, and named a program in its config, as a monitor or for a lazy fetch.
    flags: ['-c', 'core.fsmonitor=false'],
    signal,
  })
}

export async function inspectCheckout(workingDirectory: string, signal: AbortSignal): Promise<Checkout> {
  const root = repositoryRoot(workingDirectory)
  if (!root)
    throw new Failure(
      'invalid-input',
      `\`mode: generate-fix\` needs a git repository, and ${workingDirectory} is in none. Run actions/checkout first, with git installed.`,
    )
  const git = openCheckout(root, signal)

  const [located, message, remoteTips, config] = await Promise.all([
    git.attempt([
      'rev-parse',
      '--git-path',
      'index',
      '--git-path',
      'objects',
      '--git-path',
      'info/exclude',
      '--verify',
      'HEAD',
    ]),
    git.attempt(['cat-file', 'commit', 'HEAD']),
    listRefs(git, 'refs/remotes/origin/'),
    git.attempt(['config', '--get-regexp', '^core\\.(filemode|symlinks|ignorecase|precomposeunicode|eol|autocrlf)$']),
  ])
  if (located.exitCode !== 0)
    throw new Failure(
      'invalid-input',
      `The repository in ${root} has no commit checked out. Run actions/checkout first.`,
    )
  const [index = '', objects = '', exclude = '', head = ''] = decodeBytes(located.stdout).trim().split('\n')

  const settings = new Map(
    config.stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(' ', 2) as [string, string]),
  )
  // Keep autocrlf only if it converted files at checkout. Otherwise it would undo line ends that the agent wrote on purpose.
  if (settings.has('core.autocrlf') && !/^i\/lf +w\/crlf +attr\/ /m.test(await git.run(['ls-files', '--eol'])))
    settings.delete('core.autocrlf')

  return {
    root,
    head,
    remoteTips,
    message: decodeBytes(message.stdout),
    index: resolve(root, index),
    objects: resolve(root, objects),
    exclude: resolve(root, exclude),
    settings: [...settings].map(([name, value = 'true']) => `${name.slice('core.'.length)} = ${value}`),
  }
}
