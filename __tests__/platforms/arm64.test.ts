import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { DIST, TESTED_VERSION } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { generateFix } from '../support/fix.ts'
import { finding, onPullRequest, verdict } from '../support/github/reviewing.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'
import { Registry } from '../support/registry.ts'
import { ARM_NODE, ARM_TOOL_CACHE, codexFor } from './downloads.ts'
import { underQemu } from './emulators.ts'

const UNSAFE = { 'safety-strategy': 'unsafe', 'codex-version': undefined }
const QEMU = { wrap: underQemu }

function onArm(job, toolCache = ARM_TOOL_CACHE) {
  job.entry = [ARM_NODE, join(DIST, 'index.js')]
  job.env.RUNNER_TOOL_CACHE = toolCache
  return job
}

async function withRegistry(job) {
  const registry = await Registry.start()
  registry.publish(`${TESTED_VERSION}-linux-arm64`, codexFor('linux-arm64'))
  job.env.npm_config_registry = registry.url
  return job
}

test('the real Codex is installed, and runs a command', async () => {
  const job = await withRegistry(await Job.start())
  job.model.will(run('rg --version && od -An -j18 -N1 -tx1 "$(command -v rg)"'), say('Done.'))

  const inputs = { prompt: 'Go.', sandbox: 'danger-full-access', ...UNSAFE }
  const step = await onArm(job, join(job.home, 'tools')).step(inputs, QEMU)

  expectSuccess(step)
  expect(step.log).toContain(`Installed Codex ${TESTED_VERSION}-linux-arm64`)
  // b7 is ELF's number for arm64.
  expect(job.model.toolOutputs[0]).toMatch(/ripgrep.* b7/s)
})

test('after setup, a later step calls codex', async () => {
  const job = onArm(await withRegistry(await Job.start()))
  job.model.will(say('Done.'))
  const script = '"$@" && "$(cat $GITHUB_PATH)/codex" exec --yolo -o out.md Go. < /dev/null'
  const wrap = (argv) => underQemu(['bash', '-c', script, 'job', ...argv])

  expectSuccess(await job.step({ mode: 'setup', ...UNSAFE }, { wrap }))

  expect(job.read('out.md')).toBe('Done.')
})

test('a fix is made, verified and opened', async () => {
  const job = onArm(await withRegistry(await Job.start()))
  const inputs = { verify: 'grep 3 sum.txt', sandbox: 'danger-full-access', ...UNSAFE }

  expectSuccess(await generateFix(job, 'echo 3 > sum.txt', inputs, QEMU))
  const opened = await onArm(await job.next()).step({ mode: 'open-pr' }, QEMU)

  expectSuccess(opened)
  expect(job.github.repository.read(opened.outputs.branch, 'sum.txt')).toBe('3')
})

test('a review is posted', async () => {
  const job = onArm(await withRegistry(await onPullRequest()))
  job.model.will(verdict([finding()]))

  expectSuccess(await job.step({ mode: 'review', sandbox: 'danger-full-access', ...UNSAFE }, QEMU))

  expect(job.github.reviewComments).toHaveLength(1)
})

test('the jail can’t be made under qemu, and the step stops before the model is paid', async () => {
  const job = onArm(await withRegistry(await Job.start()))

  const step = await job.step({ prompt: 'Go.', 'codex-version': undefined }, QEMU)

  expectFailure(step, 'sandbox')
  expect(job.model.requests).toEqual([])
})
