import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Failure } from '../failure.ts'
import { proxyFor, proxyVariablesFor } from '../net/proxy.ts'
import { describeProxyRefusal, networkRemedy } from '../net/remedy.ts'
import { backoff } from '../net/retry.ts'
import { childEnvironment } from '../secrets/environment.ts'
import { secrets } from '../secrets/redactor.ts'
import { truncate } from '../text/format.ts'
import { configVariables, decodeBytes, Git, type GitResult, NO_USER_CONFIG } from './git.ts'
import { listRefs } from './objects.ts'
import { createStore } from './store.ts'
import { trustConfig } from './trust.ts'

const MAX_TRIES = 3
const DENIED = /error: 40[13]\b|Authentication failed|could not read Username|Permission to .* denied|not found/
const FINAL = new RegExp(`${DENIED.source}|rejected\\]|not our ref|couldn't find remote ref|unadvertised`)

const OUTAGE = /(error:|HTTP) (429|5\d\d)\b|Connection reset|Empty reply|hung up unexpectedly|early EOF/
/** A rejection that says only that GitHub's own check of the push did not finish. */
const UNCHECKED = /Unable to determine if workflow can be created or updated/

const REFUSALS = [
  ['moved', /stale info|cannot lock ref '[^']*': is at/, ''],
  [
    'name',
    /exists; cannot create|directory file conflict|refname conflict/,
    'Git can’t have one branch named like another’s folder. Rename that other branch, or set `branch`.',
  ],
  [
    'rule',
    /GH006|GH013|protected branch|repository rule/i,
    'Check the repository’s rules for that branch, or set `branch`.',
  ],
  ['unchecked', UNCHECKED, 'Run the job again.'],
  ['workflow', /workflow/, '`GITHUB_TOKEN` can’t push workflow files: set `github-token` to an App’s token.'],
  ['denied', DENIED, 'Give the job the permission `contents: write`.'],
] as const

export class PushRefusal extends Failure {
  readonly reason: (typeof REFUSALS)[number][0] | undefined

  constructor(ref: string, stderr: string) {
    const network = networkRemedy(stderr)
    const [reason, , remedy = network ?? 'Run the job again.'] =
      REFUSALS.find(([, pattern]) => !network && pattern.test(stderr)) ?? []
    if (reason === 'moved') super('conflict', `Someone pushed to ${ref} just now, so it was left as it is.`)
    else super('github', `Could not push ${ref}: ${truncate(stderr, 1_000)}\n${remedy}`)
    this.reason = reason
  }
}

/** How a shallow fetch ends when none of its patterns names a branch. */
const matchedNothing = ({ exitCode, stderr }: GitResult) => exitCode === 1 && stderr === ''

/** A repository with no work tree and at first no blobs, which fetches from GitHub only what a fix needs. */
export class Remote {
  readonly git: Git
  readonly #url: URL
  readonly #folder: string
  readonly #signal: AbortSignal
  readonly #patientUntil: number
  #trusting: Promise<void> | undefined

  constructor(url: string, token: string, folder: string, signal: AbortSignal, patientUntil = 0) {
    this.#url = new URL(url)
    this.#folder = folder
    this.#patientUntil = patientUntil
    const origin = [
      '[remote "origin"]',
      `url = ${JSON.stringify(url)}`,
      'promisor = true',
      'partialCloneFilter = blob:none',
    ]
    createStore(folder, ['bare = true', ...origin])

    // The token goes in the environment, not in a file or on a command line.
    const settings = [
      // An empty value sends no header, which does for a public repository.
      [`http.${url}.extraHeader`, token && `Authorization: basic ${btoa(`x-access-token:${token}`)}`],
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '120'],
    ]
    // Variables that would point git at another repository or config are dropped. The CA file is set by `trustConfig`.
    const inherited = Object.entries(childEnvironment(process.env, [], secrets).env).filter(
      ([name]) => !/^GIT_(?!SSL_(?!CAINFO)|EXEC_PATH)/.test(name),
    )
    const env = {
      ...Object.fromEntries(inherited),
      ...proxyVariablesFor(this.#url),
      ...NO_USER_CONFIG,
      ...configVariables(settings),
      GIT_DIR: folder,
      GIT_TERMINAL_PROMPT: '0',
    }
    this.git = new Git({ cwd: folder, env, signal })
    this.#signal = signal
  }

  /** Fetches the tips of branches, and gives the commit of each that exists. */
  async fetchBranches(...branches: string[]): Promise<(string | undefined)[]> {
    // Fetching a missing branch by name fails, but a pattern may match nothing. So `main` is fetched as `mai*n`.
    const patterns = branches.map((branch) => branch.replace(/.$/u, '*$&'))
    await this.#fetch(
      ['--depth=1'],
      patterns.map((pattern) => `+refs/heads/${pattern}:refs/heads/${pattern}`),
    )
    const tips = await listRefs(this.git, 'refs/heads/')
    return branches.map((branch) => tips.get(branch))
  }

  fetchCommit(...ids: string[]): Promise<void> {
    return this.#fetch(['--depth=1'], ids)
  }

  fetchHistory(id: string, depth: number): Promise<void> {
    return this.#fetch([`--depth=${depth}`], [id])
  }

  /** Fetches the last `depth` commits with all their files. */
  fetchWithBlobs(id: string, depth: number): Promise<void> {
    return this.#fetch(['--no-filter', `--depth=${depth}`], [id])
  }

  /** Fetches a commit whose parent is here already. `--depth` would cut it off from that, and it could not be pushed. */
  fetchChild(id: string): Promise<void> {
    return this.#fetch([], [id])
  }

  /** Fetches them in one request. Git's lazy fetch would make one for each. */
  async fetchBlobs(ids: string[]): Promise<void> {
    if (ids.length > 0) await this.#fetch(['--stdin'], [], `${[...new Set(ids)].join('\n')}\n`)
  }

  async readCommit(id: string): Promise<string> {
    return decodeBytes(await this.git.run(['cat-file', 'commit', id]))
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
    if (exitCode !== 0) throw new PushRefusal(ref, stderr)
  }

  /** Git waits for the end of `input` before it starts, and this process may be too busy to send that at once. */
  async #fetch(options: string[], wanted: string[], input?: string): Promise<void> {
    const args = [
      '-c',
      'fetch.negotiationAlgorithm=noop',
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-write-fetch-head',
      '--filter=blob:none',
      ...options,
      'origin',
      ...wanted,
    ]
    const result = await this.#call(args, input)
    if (result.exitCode === 0 || matchedNothing(result)) return
    const { stderr } = result
    const remedy =
      networkRemedy(stderr) ??
      (DENIED.test(stderr) ? 'Give the job the permission `contents: read`, or `write` to push.' : 'Run the job again.')
    throw new Failure('github', `Could not fetch from the repository: ${truncate(stderr, 1_000)}\n${remedy}`)
  }

  /** Fetches and leased pushes are safe to repeat. */
  async #call(args: string[], input?: string): Promise<GitResult> {
    this.#trusting ??= this.#trustUsersCAs()
    await this.#trusting
    let failures = 0
    for (;;) {
      const result = this.#namingProxy(await this.git.attempt(args, { input }))
      if (networkRemedy(result.stderr)) return result
      const isUnchecked = UNCHECKED.test(result.stderr)
      const isSettled = result.exitCode === 0 || matchedNothing(result) || (FINAL.test(result.stderr) && !isUnchecked)
      const until = isUnchecked || OUTAGE.test(result.stderr) ? this.#patientUntil : 0
      const delay = isSettled ? undefined : backoff(++failures, MAX_TRIES, until)
      if (delay === undefined) return result
      await sleep(delay, undefined, { signal: this.#signal })
    }
  }

  async #trustUsersCAs(): Promise<void> {
    if (this.#url.protocol !== 'https:') return
    const lines = await trustConfig(this.#url.href, this.#folder, this.#signal)
    appendFileSync(join(this.#folder, 'config'), `${lines.join('\n')}\n`)
  }

  /** GitHub gives a reason with its 403, which git prints after `remote:`. Git does not print a proxy's web page. */
  #namingProxy(result: GitResult): GitResult {
    const proxy = /error: 403\b/.test(result.stderr) && !/^remote:/m.test(result.stderr) && proxyFor(this.#url)
    return proxy ? { ...result, stderr: describeProxyRefusal(proxy, 403, this.#url) } : result
  }
}
