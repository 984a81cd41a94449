// The least that any build must do. `npm run guards` runs this on each mutant, to tell a missing guard from a broken build.
import { expect, test } from '@jest/globals'
import { changesOn, fixAndOpen } from '../support/fix.ts'
import { Job } from '../support/job.ts'

test('the build runs a command, verifies the change and opens a pull request', async () => {
  const job = await Job.start()

  const { branch } = await fixAndOpen(job, 'echo fixed > README.md', { verify: 'grep fixed README.md' })

  expect(changesOn(job, branch)).toEqual(['M\tREADME.md'])
})
