import { execFile } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { isInside, realPath, repositoryRoot } from '../files/paths.ts'
import type { Inputs } from './flags.ts'

/** The variables that a runner would give the step. */
export async function stepEnvironment(inputs: Inputs, temp: string, outputFile: string): Promise<NodeJS.ProcessEnv> {
  const { env } = process
  const key = env.CODEX_API_KEY || env.OPENAI_API_KEY
  // A GitHub token and the key become the step's own, and reach Codex only if --pass-env names them.
  const isDropped = (name: string) =>
    /^(GH|GITHUB)_TOKEN$/.test(name) || (name === 'OPENAI_API_KEY' && env[name] === key)
      ? !inputs['pass-env']?.includes(name)
      : /^(INPUT_|GITHUB_(EVENT|STEP_SUMMARY))/.test(name)
  const given = { 'github-token': env.GH_TOKEN || env.GITHUB_TOKEN, ...inputs }
  const [origin, head] = await Promise.all([git('remote', 'get-url', 'origin'), git('rev-parse', 'HEAD')])
  const isOnGitHub = /^[^/]*(\/\/[^/]*)?github/i.test(origin) || env.GITHUB_API_URL
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !isDropped(name))),
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    CODEX_API_KEY: key,
    GITHUB_WORKSPACE: findWorkspace(),
    GITHUB_REPOSITORY:
      env.GITHUB_REPOSITORY || (isOnGitHub ? /[^/:]+\/[^/]+?(?=(\.git)?\/?$)/.exec(origin)?.[0] : undefined),
    GITHUB_SHA: head,
    // `git status` would refresh the index, which for a linked work tree is a write that the jail throws away.
    GIT_OPTIONAL_LOCKS: '0',
    GITHUB_OUTPUT: outputFile,
    RUNNER_TEMP: temp,
    RUNNER_ENVIRONMENT: undefined,
    RUNNER_TOOL_CACHE:
      env.RUNNER_TOOL_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'codex-exec-action'),
  }
}

/** The whole repository. One for dotfiles does not count, since it would open the home folder to writes. */
function findWorkspace(): string {
  const folder = realPath(process.cwd())
  const root = repositoryRoot(folder)
  return root && !isInside(root, realPath(homedir())) ? root : folder
}

/** Empty outside a repository, or without git. The toolkit's `exec` would print to standard output, which is the answer's. */
function git(...args: string[]): Promise<string> {
  return promisify(execFile)('git', args).then(
    ({ stdout }) => stdout.trim(),
    () => '',
  )
}
