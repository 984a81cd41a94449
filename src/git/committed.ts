import { decodeBytes, type Git, splitOnNul } from './git.ts'

const FILES_PER_VALUE = 3

/** Those of `values` that the checked-out commit holds. Whatever they look like, they are no secret. */
export async function committedValues(git: Git, values: string[]): Promise<string[]> {
  const patterns = values.filter((value) => !/[\r\n]/.test(value))
  if (patterns.length === 0) return []
  const search = async (...args: string[]) => {
    const flags = [
      '-I',
      '--fixed-strings',
      '--only-matching',
      '--null',
      '--no-color',
      '--no-recurse-submodules',
      '--no-line-number',
      '--no-column',
    ]
    const { stdout } = await git.attempt(['--literal-pathspecs', 'grep', ...flags, '-f', '-', ...args], {
      input: Buffer.from(`${patterns.join('\n')}\n`),
    })
    return [...decodeBytes(stdout).matchAll(/([^\0\n]*)\0(.*)/g)]
  }

  // The work tree is much quicker to search, but an earlier step may have filled a real secret in there.
  const inWorkTree = await search()
  const files = patterns.flatMap((value) => {
    const holders = inWorkTree.filter(([, , match]) => match?.includes(value)).map(([, file = '']) => file)
    return [...new Set(holders)].slice(0, FILES_PER_VALUE)
  })
  const inCommit = files.length > 0 ? await search('HEAD', '--', ...new Set(files)) : []
  return patterns.filter((value) => inCommit.some(([, , match]) => match?.includes(value)))
}

/** The paths that git does not track, ignored or not. A folder with nothing tracked in it is one path, which ends in a slash. */
export async function untrackedPaths(git: Git): Promise<string[] | undefined> {
  const { exitCode, stdout } = await git.attempt(['ls-files', '-z', '--others', '--directory'])
  return exitCode === 0 ? splitOnNul(decodeBytes(stdout)) : undefined
}
