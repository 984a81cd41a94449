import { createHash } from 'node:crypto'
import { expect } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { expectSuccess } from '../support/expect.ts'
import { run, say } from '../support/model.ts'
import { startRunner } from './runner.ts'

const AS_GUEST = { 'safety-strategy': 'unprivileged-user', 'codex-user': 'guest' }
const pointerTo = (content) => `oid sha256:${createHash('sha256').update(content).digest('hex')}`

testAsRoot.each([
  ['an ordinary user', 'workspace-write', 'ci', {}],
  ['an ordinary user', 'read-only', 'ci', {}],
  ['root', 'read-only', 'root', {}],
  ['codex-user in another’s workspace', 'workspace-write', 'ci', AS_GUEST],
  ['codex-user in another’s workspace', 'read-only', 'ci', AS_GUEST],
])('git status and git diff work with Git LFS for %s under %s', async (_, sandbox, user, inputs) => {
  const { job, machine } = await startRunner()
  job.git('lfs', 'install', '--local')
  job.write({ '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n' })
  job.write({ 'changed.bin': 'old', 'touched.bin': 'same' })
  job.git('add', '--all')
  job.git('commit', '--message', 'Add large files')
  // Git has to run the filter on both to tell which has changed.
  job.write({ 'changed.bin': 'new', 'touched.bin': 'same' })
  if (inputs === AS_GUEST && sandbox === 'workspace-write') machine.run(`chmod 777 ${job.workspace}`)
  job.model.will(run('git status --short; echo "exit code $?"'), run('git diff; echo "exit code $?"'), say('Done.'))

  expectSuccess(await machine.step({ prompt: 'What has changed?', sandbox, ...inputs }, { user }))

  const [status, diff] = job.model.toolOutputs
  expect(status).toBe(' M changed.bin\nexit code 0\n')
  expect(diff).toContain(`-${pointerTo('old')}\n+${pointerTo('new')}\n size 3\nexit code 0\n`)
})
