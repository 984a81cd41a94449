import { statSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { writeFiles } from '../support/git.ts'
import { API_KEY, Job } from '../support/job.ts'
import { FULL_ACCESS, LATER_STEP, Machine, startMachine } from '../support/machine.ts'
import { neverAnswer, run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'

const AS_GUEST = { 'safety-strategy': 'unprivileged-user', 'codex-user': 'guest' }

testAsRoot('unprivileged-user runs as that account, and honours codex-home, a schema and output-file', async () => {
  const { job, machine } = await startMachine()
  writeFiles(job.home, { 'own-home/config.toml': 'model = "gpt-5.5"' })
  machine.run(`chmod 777 ${job.workspace}`)
  job.model.will(run('id -un; echo $HOME $PATH | tr : " "; touch made; env'), say('{"ok":true}'), say('Again.'))
  const inputs = { ...AS_GUEST, prompt: 'Go.', 'codex-home': '~/own-home' }

  const step = await machine.step(
    { ...inputs, 'output-schema': '{"type":"object"}', 'output-file': 'out.json' },
    { afterwards: LATER_STEP },
  )

  expectSuccess(step)
  expect(job.model.toolOutputs[0]).toMatch(/^guest\n\/run\/guest .*\/srv\/node\/bin/)
  expect(job.model.everything).not.toContain(API_KEY)
  expect(job.model.requests[0].body).toMatchObject({
    model: 'gpt-5.5',
    text: { format: { schema: { type: 'object' } } },
  })
  expect([job.read('out.json'), statSync(join(job.workspace, 'made')).uid]).toEqual(['{"ok":true}', 4102])
  expect(step.log).toContain('later: sudo')
  expectSuccess(
    await machine.step({ prompt: 'Again.', 'codex-home': '~/own-home', 'safety-strategy': 'isolate', resume: 'last' }),
  )
})

testAsRoot(
  'a fix by that account is checked without its ignored files, and it can go on with what was undone',
  async () => {
    const job = await Job.start({ files: { '.gitignore': '*.env\n', 'stamp.txt': '' } })
    const machine = await Machine.start(job)
    machine.run(`sed -i '/^ci:/s/$/guest/' /etc/group; chmod -R g+w ${job.workspace}`)
    job.model.will(
      run('mkdir src; echo 2 > src/sum; touch src/a.env'),
      say('One.'),
      run('echo 3 > src/sum'),
      say('Two.'),
    )
    const verify = 'date +%N >> stamp.txt; test ! -e src/a.env; touch src/test.log; grep 3 src/sum'

    const step = await machine.step({ ...AS_GUEST, mode: 'generate-fix', prompt: 'Fix.', verify })

    expectSuccess(step)
    expect(step.outputs['changed-files']).toBe('["src/sum"]')
    expect(step.summary).toContain('✅ `date')
  },
)

testAsRoot('the timeout ends the other account’s processes too', async () => {
  const { job, machine } = await startMachine()
  machine.run(`chmod 777 ${job.workspace}`)
  job.model.will(run('setsid sleep 300 > /dev/null 2>&1 & sleep 0.1'), neverAnswer)

  const running = machine.step({ ...AS_GUEST, ...FULL_ACCESS, 'timeout-minutes': 0.1 })

  await waitFor(() => job.survivors.includes('sleep 300 '))
  expectFailure(await running, 'timeout')
  await waitFor(() => job.survivors.length === 0, 3_000)
})

testAsRoot.each([
  ['nobody-here', 'Create the account'],
  ['root', 'that is root'],
  ['guest', 'can’t write to the working directory'],
])('codex-user %s is refused before any model call', async (user, words) => {
  const { job, machine } = await startMachine()

  expectFailure(await machine.step({ ...AS_GUEST, 'codex-user': user, prompt: 'Go.' }), 'sandbox', words)
  expect(job.model.requests).toEqual([])
})
