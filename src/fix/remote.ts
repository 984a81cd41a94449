import { Failure } from '../failure.ts'
import { backoff, retry } from '../net/retry.ts'
import { Git, type GitResult, NO_USER_CONFIG, readable, tipsUnder } from '../patch/git.ts'
import { createStore } from '../patch/store.ts'
import type { Job } from '../runner/job.ts'
import { childEnvironment } from '../safety/environment.ts'
import { secrets } from '../safety/secrets.ts'
import { clip } from '../text/wording.ts'

const TRIES = 3
const DENIED = /error: 40[13]\b|Authentication failed|could not read Username|Permission to .* denied|not found/
const FINAL = new RegExp(`${DENIED.source}|rejected\\]|not our ref|couldn't find remote ref|unadvertised`)

/** How a shallow fetch ends when none of its patterns names a branch. */
const matchedNothing = ({ exitCode, stderr }: GitResult) => exitCode === 1 && stderr === ''

/** A repository with no work tree and at first no blobs, which fetches from GitHub only what a fix needs. */
export class Remote {
  readonly git: Git
  readonly #signal: AbortSignal

  constructor(job: Job, token: string, folder: string, signal: AbortSignal) {
    const origin = [
      '[remote "origin"]',
      `url = ${JSON.stringify(job.repositoryUrl)}`,
      'promisor = true',
      'partialCloneFilter = blob:none',
    ]
    createStore(folder, ['bare = true', ...origin])

    // The token goes in the environment, not in a file or on a command line.
    const settings = [
      [
        `http.${job.repositoryUrl}.extraHeader`,
        `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
      ],
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '120'],
    ]
    // Proxy and certificate variables stay. Those that would point git elsewhere go.
    const inherited = Object.entries(childEnvironment(process.env, ['HTTPS_PROXY', 'HTTP_PROXY'], secrets).env).filter(
      ([name]) => !/^GIT_(?!SSL_|EXEC_PATH)/.test(name),
    )
    const shared = {
      ...Object.fromEntries(inherited),
      ...NO_USER_CONFIG,
      ...Object.fromEntries(
        settings.flatMap(([key, value], index) => [
          [`GIT_CONFIG_KEY_${index}`, key],
          [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
      ),
      GIT_CONFIG_COUNT: String(settings.length),
      GIT_DIR: folder,
      GIT_TERMINAL_PROMPT: '0',
    }
    this.git = new Git((argv, env) => ({ argv, env: { ...shared, ...env }, cwd: folder }), signal)
    this.#signal = signal
  }

  /** Fetches the tips of branches, and gives the commit of each that exists. */
  async fetchBranches(...branches: string[]): Promise<(string | undefined)[]> {
    // A pattern may match nothing, where a name would fail the fetch. `main` as `mai*n` matches little else.
    const patterns = branches.map((branch) => branch.replace(/.$/u, '*$&'))
    await this.#fetch(
      ['--depth=1'],
      patterns.map((pattern) => `+refs/heads/${pattern}:refs/heads/${pattern}`),
    )
    const tips = await tipsUnder(this.git, 'refs/heads/')
    return branches.map((branch) => tips.get(branch))
  }

  fetchCommit(id: string): Promise<void> {
    return this.#fetch(['--depth=1'], [id])
  }

  /** For a commit on one that is here already. With a depth it would lose its parent, and could not be pushed. */
  fetchChild(id: string): Promise<void> {
    return this.#fetch([], [id])
  }

  /** In one request, where git left to itself would make one for each. */
  async fetchBlobs(ids: string[]): Promise<void> {
    if (ids.length > 0) await this.#fetch([], [...new Set(ids)])
  }

  async readCommit(id: string): Promise<string> {
    return readable(await this.git.run(['cat-file', 'commit', id]))
  }

  /** With `lease`, only if the ref is still at that commit, or absent for ''. An empty `commit` deletes the ref. */
  async push(commit: string, ref: string, lease?: string): Promise<void> {
    const force = lease === undefined ? '--force' : `--force-with-lease=${ref}:${lease}`
    // A thin pack would need the blobs that were never fetched.
    const { exitCode, stderr } = await this.#call([
      'push',
      '--quiet',
      '--no-thin',
      '--no-verify',
      force,
      'origin',
      `${commit}:${ref}`,
    ])
    if (exitCode === 0) return
    if (stderr.includes('stale info'))
      throw new Failure('conflict', `Someone pushed to ${ref} just now, so it was left as it is.`)
    const remedy = stderr.includes('workflow')
      ? '`GITHUB_TOKEN` can’t push workflow files: set `github-token` to an App’s token.'
      : DENIED.test(stderr)
        ? 'Give the job the permission `contents: write`.'
        : 'Check the repository’s rules for that branch, and run the job again.'
    throw new Failure('github', `Could not push ${ref}: ${clip(stderr, 1_000)}\n${remedy}`)
  }

  async #fetch(options: string[], wanted: string[]): Promise<void> {
    const args = [
      '-c',
      'fetch.negotiationAlgorithm=noop',
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-write-fetch-head',
      '--filter=blob:none',
      ...options,
      '--stdin',
      'origin',
    ]
    const result = await this.#call(args, Buffer.from(`${wanted.join('\n')}\n`))
    if (result.exitCode === 0 || matchedNothing(result)) return
    const { stderr } = result
    throw new Failure(
      'github',
      `Could not fetch from the repository: ${clip(stderr, 1_000)}\n${DENIED.test(stderr) ? 'Give the job the permission `contents: write`.' : 'Run the job again.'}`,
    )
  }

  /** Fetches and leased pushes are safe to repeat. */
  #call(args: string[], input?: Buffer): Promise<GitResult> {
    let tries = 0
    const attempt = async () => {
      const result = await this.git.attempt(args, { input })
      const isSettled = result.exitCode === 0 || matchedNothing(result) || FINAL.test(result.stderr)
      if (!isSettled && ++tries < TRIES) throw new Error(result.stderr)
      return result
    }
    return retry(attempt, (_, failures) => backoff(failures, TRIES), this.#signal)
  }
}
