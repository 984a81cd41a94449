import { execFileSync } from 'node:child_process'
import { chmodSync, mkdirSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../../__tests__/support/cleanup.ts'
import { codexFolder, ROOT, TARGET, TESTED_VERSION, tarballOf } from '../../__tests__/support/codex.ts'
import { writeFiles } from '../../__tests__/support/git.ts'
import { API_KEY, Job } from '../../__tests__/support/job.ts'
import { Machine } from '../../__tests__/support/machine.ts'
import { say } from '../../__tests__/support/model.ts'
import { Registry } from '../../__tests__/support/registry.ts'
import { waitFor } from '../../__tests__/support/step.ts'
import { ciSettings } from '../../src/codex/arguments.ts'
import { gatewaySettings } from '../../src/codex/provider.ts'
import { alternate, concluded, row, seconds, timeCommand } from './measure.ts'

export const PACKAGES = [TESTED_VERSION, `${TESTED_VERSION}-${TARGET}`]

const PATH = '/srv/node/bin:/srv/bin:/usr/bin:/bin'

/** What the runner, actions/checkout and two setup actions leave in RUNNER_TEMP. */
const IN_TEMP = {
  '_github_workflow/event.json': '{}',
  'git-credentials-0c7d1f9e-5b1a-4c39-9d52-3f6a8e2b7c41.config':
    '[http]\n\textraheader = AUTHORIZATION: basic bWFkZTp1cA==\n',
  '7b0e4a52-1c6d-4f83-a9e7-52d90c3b6f18/node.tar.gz': '',
  'setup-uv-cache/CACHEDIR.TAG': '',
}

/** The whole step, which drops sudo, against `npm install -g` and `codex exec`: as one ordinary user, on one registry and one model. */
export async function start() {
  const job = await Job.start()
  job.model.otherwise = say('Done.')
  const registry = await Registry.start()
  const [launcher, binaries] = PACKAGES
  registry.publish(binaries, tarballOf(binaries))
  registry.publish(launcher, tarballOf(launcher), {
    bin: { codex: 'bin/codex.js' },
    optionalDependencies: { [`@openai/codex-${TARGET}`]: `npm:@openai/codex@${binaries}` },
  })
  registry.bitsPerSecond = 1e9
  // As for most users, only npm knows the registry.
  job.env.npm_config_registry = undefined
  writeFiles(job.home, { '.npmrc': `registry=${registry.url}\n` })
  const machine = await Machine.start(job)
  const npm = realpathSync(execFileSync('which', ['npm'], { encoding: 'utf8' }).trim())
  // The step searches /tmp for credentials, so what this machine has there must not count.
  machine.run('mount -t tmpfs none /tmp; mkdir /tmp/.X11-unix /tmp/snap-private-tmp /tmp/hsperfdata_root')
  machine.run(
    `mkdir /srv/npm /srv/bin; mount --bind '${join(npm, '../..')}' /srv/npm; ln -s /srv/npm/bin/npm-cli.js /srv/bin/npm`,
  )

  const folder = temporaryFolder()
  chmodSync(folder, 0o777)
  const codexHome = join(folder, 'codex-home')
  mkdirSync(codexHome)
  chmodSync(codexHome, 0o777)
  const env = { ...job.runnerEnvironment, PATH, CODEX_API_KEY: API_KEY, CODEX_HOME: codexHome }
  const timeInJob = (argv) => timeCommand(machine.inJob(argv), { env })
  const quiet = [
    ...ciSettings(),
    '-c',
    'approval_policy="never"',
    ...gatewaySettings(`${job.model.url}/v1`, TESTED_VERSION),
  ]
  const exec = (codex) => timeInJob([codex, 'exec', '--json', '--sandbox', 'workspace-write', ...quiet, 'Say done.'])
  writeFiles(job.temp, IN_TEMP)
  async function step(earlierSteps = 0) {
    // The runner empties RUNNER_TEMP for each job, so the folders of earlier rounds would not be there.
    for (const name of readdirSync(job.temp))
      if (name.startsWith('codex-exec-')) rmSync(join(job.temp, name), { recursive: true })
    for (let index = 0; index < earlierSteps; index++) mkdirSync(join(job.temp, `codex-exec-${index}`))
    const env = { RUNNER_TOOL_CACHE: join(folder, 'tools'), PATH }
    const { log, milliseconds } = concluded(await machine.step({ prompt: 'Say done.' }, { env }))
    if (!log.includes('Dropped sudo')) throw new Error(`The step did not drop sudo:\n${log}`)
    await waitFor(() => machine.hasSudo())
    return milliseconds
  }
  function clear(name) {
    rmSync(join(folder, name), { recursive: true, force: true })
    // Or the disk would still be busy with the other contender's 400 MB.
    execFileSync('sync')
  }
  const installed = join(folder, 'npm/prefix/bin/codex')
  // This also gives the home folder to the job's user.
  await step()

  const cold = await alternate(21, {
    async baseline() {
      clear('npm')
      const options = [
        '--prefix',
        join(folder, 'npm/prefix'),
        '--cache',
        join(folder, 'npm/cache'),
        '--no-audit',
        '--no-fund',
        '--no-update-notifier',
      ]
      return (
        (await timeInJob(['npm', 'install', '--global', `@openai/codex@${launcher}`, ...options])) +
        (await exec(installed))
      )
    },
    action() {
      clear('tools')
      return step()
    },
    download: () =>
      timeCommand(['curl', '-fsS', '-o', '/dev/null', `${registry.url}/@openai/codex/-/codex-${binaries}.tgz`]),
  })
  const commented = await job.next()
  commented.on('issue_comment', { action: 'created', issue: { number: 1 }, comment: { body: 'Thanks.' } })
  const skipped = async () => concluded(await commented.step({ trigger: '/codex' }), 'skipped').milliseconds
  const warm = await alternate(41, {
    baseline: () => exec(installed),
    action: step,
    skipped,
    crowded: () => step(50),
    binary: () => exec(join(codexFolder(TESTED_VERSION).replace(ROOT, '/srv/action'), 'bin/codex')),
  })
  const limit = cold.download + warm.baseline
  row(
    'Cold step (goal: within 1.2x of its limit)',
    `${seconds(cold.action)} against ${seconds(limit)}: ${(cold.action / limit).toFixed(2)}x`,
    cold.action / limit <= 1.2,
  )
  row('  of that limit, the download at 1 Gbit/s', seconds(cold.download))
  row(
    '  against npm install -g and codex exec',
    `${seconds(cold.baseline)}: ${(cold.baseline / cold.action).toFixed(2)}x faster`,
  )
  const against = (time) =>
    `${Math.round(warm.action)} ms against ${Math.round(time)} ms: ${(warm.action / time).toFixed(2)}x`
  row('Warm step (goal: within 2x)', against(warm.baseline), warm.action / warm.baseline <= 2)
  row('  against the binary, without npm’s launcher', against(warm.binary))
  row('  with 50 more entries in RUNNER_TEMP', `${Math.round(warm.crowded)} ms`)
  const share = warm.skipped / warm.action
  row('No request (goal: under half a warm step)', `${Math.round(warm.skipped)} ms: ${share.toFixed(2)}x`, share < 0.5)
}
