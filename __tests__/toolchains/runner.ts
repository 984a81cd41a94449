import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { temporaryFolder } from '../support/cleanup.ts'
import { CACHE } from '../support/codex.ts'
import { expectSuccess } from '../support/expect.ts'
import { REPLY } from '../support/fix.ts'
import { Job } from '../support/job.ts'
import { Machine } from '../support/machine.ts'
import { run, say } from '../support/model.ts'

const CONDA_PREFIX = process.env.TOOLCHAINS || join(CACHE, 'toolchains')
/** Where a step finds the programs from conda-forge. */
export const CONDA = '/srv/toolchains/bin'

/** A job on a machine whose accounts have real home folders, with the toolchains in view. */
export async function startRunner(files) {
  if (!existsSync(CONDA_PREFIX)) throw new Error(`${CONDA_PREFIX} is missing. Run: .ci/run --install`)
  const job = await Job.start({ files: { 'NOTES.md': '', ...files } })
  const machine = await Machine.start(job)
  // For builds this short, Java's full compiler only takes time.
  job.env.JAVA_TOOL_OPTIONS = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'
  const guestHome = temporaryFolder()
  // Java takes the home folder from the account, and not from HOME.
  machine.run(`
    sed -i 's|:/run/ci:|:${job.home}:|; s|:/run/guest:|:${guestHome}:|' /etc/passwd
    chown guest: ${guestHome}
    mkdir /srv/toolchains
    mount --bind '${CONDA_PREFIX}' /srv/toolchains`)
  return { job, machine }
}

/** Every file in the home folder, but for the runner's own folder and Codex's sessions. */
function listHome({ job, machine }) {
  const list = `-type d -printf '%p\\n' -o -printf '%p %s %T@\\n'`
  return machine.run(`cd ${job.home}; find . -path ./work -prune -o -path ./.codex -prune -o ${list} | sort`)
}

/** Runs `script` as the agent's command and as `verify`. Each has to pass and print all of `results`. */
export async function expectToWork(runner, script, results, { inputs, env } = {}) {
  const { job, machine } = runner
  // `verify` must not live on what the agent has built.
  const command = `set -eo pipefail\ngit clean -Xdfq\n${script}`
  const home = listHome(runner)
  job.model.will(run(`echo Tested. > NOTES.md\n(${command}\n) 2>&1\necho "exit code $?"`), say(REPLY))
  const verify = `set -o pipefail\n(${command}\n) 2>&1 | sed 's/^/verify> /'`

  const step = await machine.step(
    { mode: 'generate-fix', prompt: 'Run the tests.', verify, 'max-attempts': 1, ...inputs },
    { env },
  )

  const ofAgent = job.model.requests.length > 0 ? job.model.toolOutputs[0] : step.log
  expect(ofAgent).toMatch(/exit code 0\n$/)
  expectSuccess(step)
  const ofVerify = step.log.match(/(?<=^verify> ).*/gm).join('\n')
  for (const output of [ofAgent, ofVerify]) for (const result of results) expect(output).toMatch(result)
  expect(listHome(runner)).toBe(home)
  return step
}
