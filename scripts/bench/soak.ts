// `npm run soak`: many steps side by side, and steps that are killed at random moments. It needs root and sudo.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { cleanUp, temporaryFolder } from '../../__tests__/support/cleanup.ts'
import { CODEX_VERSION, codexFolder, prepareCodex, TARGET, tarballOf } from '../../__tests__/support/codex.ts'
import { Job } from '../../__tests__/support/job.ts'
import { Machine } from '../../__tests__/support/machine.ts'
import { reject, run, say } from '../../__tests__/support/model.ts'
import { Registry } from '../../__tests__/support/registry.ts'
import { waitFor } from '../../__tests__/support/step.ts'
import { concluded, row, seconds } from './measure.ts'

const STEPS = Number(process.argv[2] ?? 500)
const KILLS = 20
const HANG_MS = 60_000

const SCENARIOS = [
  ['success', () => [say('Done.')]],
  ['success', () => [run('setsid sleep 300 > /dev/null 2>&1 & echo started'), say('Done.')]],
  ['no-answer', () => [[]]],
  ['unauthorized', () => [reject(401, { message: 'No.' })]],
  ['success', () => [reject(429, { message: 'Wait.' }, { 'retry-after': '0' }), say('Done.')]],
]

async function warmSteps() {
  const jobs = await Promise.all([1, 2, 3, 4].map(() => Job.start()))
  const machine = await Machine.start(jobs[0])
  const sudoers = () => machine.run('cat /etc/sudoers; ls -A /etc/sudoers.d; find /run -maxdepth 1 -name "codex-*"')
  const before = sudoers()
  const start = performance.now()
  let next = 0

  async function work(job) {
    while (next < STEPS) {
      const [conclusion, script] = SCENARIOS[next++ % SCENARIOS.length]
      job.model.will(...script())
      const running = machine.step({ prompt: 'Go.' }, { job })
      const watchdog = setTimeout(() => assert.fail('A step hangs.'), HANG_MS)
      const step = concluded(await running, conclusion)
      clearTimeout(watchdog)
      assert.equal(step.exitCode, conclusion === 'success' ? 0 : 1)
      job.model.requests.length = 0
    }
    await waitFor(() => job.survivors.length === 0)
    // Of each step only the events file may stay, since an output names it.
    for (const name of readdirSync(job.temp).filter((name) => name.startsWith('codex-exec'))) {
      assert.deepEqual(readdirSync(join(job.temp, name)), ['events.jsonl'])
    }
    assert.equal(job.git('status', '--porcelain', '--ignored'), '')
  }
  await Promise.all(jobs.map(work))
  await waitFor(() => machine.hasSudo() && sudoers() === before)
  row(
    `${STEPS} warm steps with drop-sudo, four at a time`,
    `${seconds(performance.now() - start)}: right verdicts, nothing left behind`,
    true,
  )
}

/** Kills a step at a random moment of the time that it takes, and then runs it again. */
async function killAndRepeat(name, { reset, step, check }) {
  reset()
  const { milliseconds } = concluded(await step())
  let killed = 0
  for (let round = 0; round < KILLS; round++) {
    reset()
    const running = step()
    await sleep(Math.random() * milliseconds)
    running.child.kill('SIGKILL')
    if ((await running).exitCode === null) killed++
    concluded(await step())
    await check()
  }
  row(name, `right after each of ${killed} kills`, killed > 0)
}

async function killedInstalls() {
  const job = await Job.start()
  job.model.otherwise = say('Done.')
  const registry = await Registry.start()
  registry.publish(`${CODEX_VERSION}-${TARGET}`, tarballOf(`${CODEX_VERSION}-${TARGET}`))
  const tools = temporaryFolder()
  Object.assign(job.env, { npm_config_registry: registry.url, RUNNER_TOOL_CACHE: tools })
  const binary = readFileSync(join(codexFolder(), 'bin/codex'))

  await killAndRepeat('A cold step that is killed', {
    reset: () => rmSync(join(tools, 'codex', CODEX_VERSION), { recursive: true, force: true }),
    step: () => job.step({ prompt: 'Go.' }),
    async check() {
      assert.deepEqual(readdirSync(join(tools, 'codex')), [CODEX_VERSION])
      assert.ok(readFileSync(join(tools, 'codex', CODEX_VERSION, TARGET, 'bin/codex')).equals(binary))
      await waitFor(() => job.survivors.length === 0)
    },
  })
}

async function killedPullRequests() {
  const job = await Job.start()
  job.model.will(run('echo fixed > README.md'), say('Fix the README'))
  concluded(await job.step({ mode: 'generate-fix', prompt: 'Fix it.' }))
  const second = await job.next()
  const { repository, pulls, artifacts } = job.github
  const { tree } = artifacts.manifest()

  await killAndRepeat('An open-pr that is killed', {
    reset() {
      pulls.length = 0
      repository.git('update-ref', '-d', 'refs/heads/fix')
    },
    step: () => second.step({ mode: 'open-pr', branch: 'fix', labels: 'bot' }),
    async check() {
      await waitFor(() => second.survivors.length === 0)
      assert.deepEqual(
        pulls.map(({ head, labels }) => [head, labels]),
        [['fix', ['bot']]],
      )
      assert.equal(repository.git('log', '--format=%T', 'main..fix'), tree)
    },
  })
}

assert.equal(process.getuid(), 0, 'The soak test makes a private mount namespace, which takes root.')
prepareCodex()
for (const part of [warmSteps, killedInstalls, killedPullRequests]) await part().finally(cleanUp)
