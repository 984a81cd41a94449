import { join } from 'node:path'
import { configVariables } from '../git/git.ts'

interface Options {
  home: string
  /** The repositories belong to another account than the agent's. */
  isOthers: boolean
  isReadOnly: boolean
}

/** Settings that the agent's git needs, as the variables that add them to `env`. */
export function gitEnvironment(env: NodeJS.ProcessEnv, { home, isOthers, isReadOnly }: Options): NodeJS.ProcessEnv {
  const settings = [
    ...(isOthers ? [['safe.directory', '*']] : []),
    // The filter of Git LFS writes to its storage even for `git status`.
    ...(isOthers || isReadOnly ? [['lfs.storage', join(home, '.cache/git-lfs')]] : []),
  ]
  return settings.length > 0 ? configVariables(settings, Number(env.GIT_CONFIG_COUNT) || 0) : {}
}
