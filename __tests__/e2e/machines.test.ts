import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { onCleanUp } from '../support/cleanup.ts'
import { codexFolder, ROOT } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { Job } from '../support/job.ts'
import { FULL_ACCESS, startMachine } from '../support/machine.ts'
import { run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'

testAsRoot.each([
  ['a user with no sudo', 'ci'],
  ['root', 'root'],
])('for %s the run goes on, in the jail', async (_, user) => {
  const { job, machine } = await startMachine({ sudoers: '' })
  job.model.will(run('touch /etc/planted 2> /dev/null || echo refused; touch made'), say('Done.'))

  expectSuccess(await machine.step(FULL_ACCESS, { user }))
  expect(job.model.toolOutputs).toEqual(['refused\n'])
  expect(job.read('made')).toBe('')
})

testAsRoot('root works in another user’s workspace, and gives it back', async () => {
  const { job, machine } = await startMachine()
  machine.run(`chown -R ci ${job.workspace}`)
  job.model.will(run('touch made && git add made && echo ok'), say('Done.'))

  expectSuccess(await machine.step({ prompt: 'Go.' }, { user: 'root' }))
  expect(job.model.toolOutputs).toEqual(['ok\n'])
  expect(machine.run(`cd ${job.workspace}; stat -c %U . .git .git/HEAD made`)).toBe('ci\nci\nci\nroot')
})

testAsRoot('a machine that can’t make the jail calls no model, and has its sudo back after the job', async () => {
  const { job, machine } = await startMachine()
  const bwrap = join(codexFolder().replace(ROOT, '/srv/action'), 'codex-resources/bwrap')
  machine.run(`mount --bind /bin/false ${bwrap}`)

  expectFailure(await machine.step({ prompt: 'Go.' }), 'sandbox', 'the safest first')
  expect(job.model.requests).toEqual([])
  await waitFor(() => machine.hasSudo())
})

testAsRoot.each(['isolate', 'unsafe'])(
  'blocked user namespaces fail %s before any model call, with the remedy',
  async (strategy) => {
    const job = await Job.start()
    // The limit belongs to the new user namespace, and not to the machine.
    const wrap = (argv) => [
      'unshare',
      '--map-root-user',
      'bash',
      '-c',
      'echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"',
      'job',
      ...argv,
    ]

    expectFailure(
      await job.step({ prompt: 'Go.', 'safety-strategy': strategy }, { wrap }),
      'sandbox',
      /1\. To allow user namespaces.*user\.max_user_namespaces=15000.*\n2\. .*danger-full-access/,
    )
    expect(job.model.requests).toEqual([])
  },
)

testAsRoot.each([
  ['github-hosted', '0'],
  ['self-hosted', '1'],
])('on a %s runner the AppArmor limit ends up at %s', async (environment, limit) => {
  const { job, machine } = await startMachine()
  const file = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
  machine.run(`mount -t tmpfs -o mode=755 none /proc/sys/kernel; echo 1 > ${file}`)
  job.model.will(say('Done.'))

  expectSuccess(
    await machine.step({ ...FULL_ACCESS, 'safety-strategy': 'unsafe' }, { env: { RUNNER_ENVIRONMENT: environment } }),
  )
  expect(machine.run(`cat ${file}`)).toBe(limit)
})

testAsRoot('a home with a mount in it, and a socket out of reach, do not stop the jail', async () => {
  const { job, machine } = await startMachine()
  const closed = `${job.home}-closed`
  machine.run(`mkdir ${job.home}/volume; mount -t tmpfs none ${job.home}/volume; install -d -o ci -m 700 ${closed}`)
  const server = createServer().listen(`${closed}/agent.sock`)
  onCleanUp(() => server.close(() => machine.run(`rm -r ${closed}`)) && waitFor(() => !existsSync(closed)))
  job.model.will(run('touch ~/planted ~/volume/planted && touch made'), say('Done.'))

  const step = await machine.step(FULL_ACCESS, { user: 'root' })

  expectSuccess(step)
  expect(step.log).toMatch(/thrown away.*: ~\/planted, ~\/volume\/planted\n/)
  expect(step.log).toContain(`can't reach anyway: ${closed}/agent.sock`)
  expect([existsSync(join(job.home, 'planted')), job.read('made')]).toEqual([false, ''])
})

testAsRoot(
  'where RUNNER_TEMP can’t hold a layer, the home folder still takes writes, and the log says how',
  async () => {
    const { job, machine } = await startMachine()
    // An overlay can't keep its writes on another overlay.
    machine.run(
      `mkdir /run/upper /run/spare; mount -t overlay -o lowerdir=${job.temp},upperdir=/run/upper,workdir=/run/spare none ${job.temp}`,
    )
    job.model.will(run('touch ~/planted && touch made'), say('Done.'))

    const step = await machine.step({ prompt: 'Go.' }, { user: 'root' })

    expect(step.log).toContain("can't put an overlay on /tmp, so it is writable")
    expect([step.exitCode, existsSync(join(job.home, 'planted')), job.read('made')]).toEqual([0, false, ''])
  },
)
