import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onCleanUp, temporaryFolder } from './cleanup.ts'
import { CODEX_VERSION, DIST, TESTED_VERSION, TOOL_CACHE } from './codex.ts'
import { gitIn, writeFiles } from './git.ts'
import { RUNTIME_TOKEN } from './github/artifacts.ts'
import { BASIC_AUTH, GITHUB_TOKEN, GitHub, REPOSITORY } from './github/github.ts'
import { Model } from './model.ts'
import { startStep } from './step.ts'

export const API_KEY = 'sk-made-up-API-key-0123456789abcdefghij'

/** One job on a runner, with a scripted model and a stand-in for GitHub. */
export class Job {
  event = {}
  /** Variables for every step, on top of the runner's. */
  env = {}
  entry = [process.execPath, join(DIST, 'index.js')]

  /** `files` are the repository's first commit. `github` and `model` are shared with another job if given. */
  static async start({ files, github, model, parent, checkout = true } = {}) {
    const job = new Job()
    job.github = github ?? (await GitHub.start(files))
    job.model = model ?? (await Model.start())
    // As on a hosted runner, all of it is in the user's home.
    job.home = temporaryFolder(parent)
    job.workspace = join(job.home, 'work/widgets/widgets')
    job.temp = join(job.home, 'work/_temp')
    for (const folder of [job.workspace, join(job.temp, '_runner_file_commands')])
      mkdirSync(folder, { recursive: true })
    onCleanUp(() => job.#endSurvivors())
    job.git = gitIn(job.workspace)
    job.on('push', {})
    if (checkout) job.checkout()
    return job
  }

  /** Another job of the same run, on a fresh machine. */
  async next({ checkout = false } = {}) {
    const job = await Job.start({ github: this.github, model: this.model, checkout: false })
    Object.assign(job, { event: this.event, env: { ...this.env } })
    if (checkout) job.checkout(this.env.GITHUB_SHA)
    return job
  }

  on(eventName, event, { ref = 'refs/heads/main', sha = this.github.repository.resolve('main') } = {}) {
    this.event = event
    Object.assign(this.env, { GITHUB_EVENT_NAME: eventName, GITHUB_REF: ref, GITHUB_SHA: sha })
    return this
  }

  /** The `pull_request` event, with the merge commit checked out. */
  onPullRequest(number) {
    const { repository } = this.github
    const pull_request = this.github.pull(number)
    const sides = [pull_request.base.sha, pull_request.head.sha]
    const sha = repository.git(
      'commit-tree',
      repository.git('merge-tree', '--write-tree', ...sides),
      '-p',
      sides[0],
      '-p',
      sides[1],
      '-m',
      'Merge',
    )
    repository.git('update-ref', `refs/pull/${number}/merge`, sha)
    this.on('pull_request', { pull_request }, { ref: `refs/pull/${number}/merge`, sha })
    return this.checkout(sha)
  }

  /** As actions/checkout v5 does it: one commit, detached, with the token left in .git/config. */
  checkout(ref = 'main') {
    rmSync(this.workspace, { recursive: true })
    mkdirSync(this.workspace)
    this.git('init', '--quiet')
    this.git('fetch', '--quiet', '--depth=1', `file://${this.github.repository.folder}`, ref)
    this.git('checkout', '--quiet', '--detach', 'FETCH_HEAD')
    // Not through `git config`, whose command line another test could see.
    const header = `[http "${this.github.serverUrl}/"]
	extraheader = AUTHORIZATION: basic ${BASIC_AUTH}
`
    appendFileSync(join(this.workspace, '.git/config'), header)
    return this
  }

  write(files) {
    writeFiles(this.workspace, files)
  }

  read(path) {
    return readFileSync(join(this.workspace, path), 'utf8')
  }

  /** What the runner gives every step. */
  get runnerEnvironment() {
    return {
      PATH: `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`,
      HOME: this.home,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTOR: 'maintainer',
      GITHUB_API_URL: this.github.url,
      GITHUB_SERVER_URL: this.github.serverUrl,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/codex.yml@refs/heads/main`,
      GITHUB_JOB: 'codex',
      GITHUB_RUN_ID: '42',
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_WORKSPACE: this.workspace,
      GITHUB_EVENT_PATH: join(this.temp, 'event.json'),
      RUNNER_TEMP: this.temp,
      RUNNER_TOOL_CACHE: TOOL_CACHE,
      RUNNER_TRACKING_ID: this.home,
      // Nothing listens here, so a test can't reach a real registry by accident.
      npm_config_registry: 'http://127.0.0.1:9',
      ...this.env,
    }
  }

  /** Runs dist/ as the runner does. An input that is undefined is left out, and so is its usual value. */
  step(inputs, { env = {}, wrap = (argv) => argv } = {}) {
    const usual = {
      'openai-api-key': API_KEY,
      'responses-api-endpoint': this.model.endpoint,
      'codex-version': CODEX_VERSION === TESTED_VERSION ? undefined : CODEX_VERSION,
      // The default would take the sudo of whoever runs the tests. Root has none to lose.
      'safety-strategy': process.getuid() === 0 ? undefined : 'isolate',
    }
    const given = {
      'github-token': GITHUB_TOKEN,
      ...(['open-pr', 'publish'].includes(inputs.mode) ? {} : usual),
      ...inputs,
    }
    const variables = Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value ?? '')])

    const names = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY']
    const files = Object.fromEntries(
      names.map((name) => [name, join(this.temp, '_runner_file_commands', `${name}_${randomUUID()}`)]),
    )
    for (const file of Object.values(files)) writeFileSync(file, '')
    writeFileSync(join(this.temp, 'event.json'), JSON.stringify(this.event))

    const forActions = { ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN, ACTIONS_RESULTS_URL: `${this.github.url}/` }
    const environment = { ...this.runnerEnvironment, ...forActions, ...files, ...Object.fromEntries(variables), ...env }
    return startStep(wrap(this.entry), { env: environment, cwd: this.workspace, files })
  }

  /** The command lines of the job's processes that are still running. */
  get survivors() {
    return this.#processes().map(({ command }) => command)
  }

  #processes() {
    return readdirSync('/proc').flatMap((pid) => {
      try {
        const isOurs = readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`RUNNER_TRACKING_ID=${this.home}\0`)
        return isOurs ? [{ pid, command: readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ') }] : []
      } catch {
        return []
      }
    })
  }

  /** As the runner does when a job ends. */
  #endSurvivors() {
    const pids = this.#processes().map(({ pid }) => pid)
    if (pids.length > 0) spawnSync('sh', ['-c', `kill -KILL ${pids.join(' ')}`])
  }
}
