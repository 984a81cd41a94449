import { expect, test } from '@jest/globals'
import { Company, HOSTS } from '../support/company.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { generateFix } from '../support/fix.ts'
import { Job } from '../support/job.ts'
import { OLD_NODES, oldNode } from './downloads.ts'

function onNode(version, job) {
  job.entry = job.entry.with(0, oldNode(version))
  return job
}

test.each([OLD_NODES.oldest, OLD_NODES.inRunner])('Node %s makes and opens a fix behind a proxy', async (version) => {
  const job = onNode(version, await Job.start())
  const company = await Company.around(job)
  const options = company.with({ https_proxy: company.proxy, no_proxy: 'corp.example' })

  expectSuccess(await generateFix(job, 'echo 3 > sum.txt', { 'responses-api-endpoint': undefined }, options))
  const opened = await onNode(version, await job.next()).step({ mode: 'open-pr' }, options)

  expectSuccess(opened)
  expect(job.github.repository.read(opened.outputs.branch, 'sum.txt')).toBe('3')
  expect([...company.proxied].sort()).toEqual([HOSTS.model, HOSTS.cloud])
})

test.each(['isolate', 'unsafe'])('an older Node is refused under %s, with the runner to get', async (strategy) => {
  const job = onNode(OLD_NODES.tooOld, await Job.start())

  const step = await job.step({ prompt: 'Go.', 'safety-strategy': strategy })

  expectFailure(step, 'invalid-input', OLD_NODES.tooOld, 'runner to 2.332')
})
