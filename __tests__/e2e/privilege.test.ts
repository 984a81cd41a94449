import { existsSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { onCleanUp } from '../support/cleanup.ts'
import { codexFolder, ROOT } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { writeFiles } from '../support/git.ts'
import { API_KEY, Job } from '../support/job.ts'
import { Machine } from '../support/machine.ts'
import { neverAnswer, run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'

const LATER_STEP = 'sudo -n true 2> /dev/null && echo "later: sudo" || echo "later: no sudo"'
const TRY_SUDO = () => run('sudo -n id -u 2> /dev/null || echo refused')
const FULL_ACCESS = { prompt: 'Get root.', sandbox: 'danger-full-access' }

async function start(options) {
  const job = await Job.start()
  return { job, machine: await Machine.start(job, options) }
}

testAsRoot.each([
  ['through a group', 'true'],
  ['by name, at the end of /etc/sudoers', 'echo "ci ALL=(ALL) NOPASSWD: ALL" >> /etc/sudoers'],
  ['in a sudoers that includes nothing', 'echo "%builders ALL=(ALL:ALL) NOPASSWD:ALL" > /etc/sudoers'],
])('drop-sudo takes sudo that is granted %s, until the job ends', async (_, grant) => {
  const { job, machine } = await start()
  machine.run(grant)
  const state = () => machine.run('cat /etc/sudoers; ls -d /etc/sudoers* /etc/sudoers.d/*')
  const before = state()
  job.model.will(TRY_SUDO(), say('One.'), say('Two.'))

  // The job runs the step twice.
  const step = await machine.step(FULL_ACCESS, { afterwards: `${LATER_STEP}; "$@"; ${LATER_STEP}` })

  expectSuccess(step)
  expect(step.outputs['final-message']).toBe('Two.')
  expect(step.log.match(/Dropped sudo|dropped already|later: .*/g)).toEqual([
    'Dropped sudo',
    'later: no sudo',
    'dropped already',
    'later: no sudo',
  ])
  await waitFor(() => machine.hasSudo() && state() === before)
})

testAsRoot('sudo stays away until the last of two jobs side by side has ended', async () => {
  const { job, machine } = await start()
  job.model.otherwise = say('Done.')
  const until = (name) => `touch $HOME/${name}.waits; until [ -e $HOME/${name}.ends ]; do sleep 0.05; done`
  const begin = async (name) => {
    const running = machine.step({ prompt: 'Go.' }, { afterwards: until(name) })
    await waitFor(() => existsSync(join(job.home, `${name}.waits`)))
    return () => {
      writeFileSync(join(job.home, `${name}.ends`), '')
      return running
    }
  }
  const endFirst = await begin('first')
  const endSecond = await begin('second')

  expectSuccess(await endFirst())
  await expect(waitFor(() => machine.hasSudo(), 1_000)).rejects.toThrow('Timed out')
  expectSuccess(await endSecond())
  await waitFor(() => machine.hasSudo())
})

testAsRoot('a later step can’t get sudo back by clearing the list of jobs', async () => {
  const { job, machine } = await start()
  job.model.will(say('Done.'))

  const step = await machine.step(
    { prompt: 'Go.' },
    { afterwards: `rm /run/codex-exec-jobs-*/*; sleep 0.6; ${LATER_STEP}` },
  )

  expect(step.log).toMatch(/Dropped sudo[\s\S]*later: no sudo/)
})

testAsRoot('drop-sudo fails closed when another rule still grants sudo', async () => {
  const { job, machine } = await start()
  machine.run('echo "ci ALL=(ALL) NOPASSWD: ALL" > /etc/sudoers.d/zzzzz; chmod 440 /etc/sudoers.d/zzzzz')

  expectFailure(await machine.step({ prompt: 'Go.' }), 'sandbox', 'sudo could not be dropped', 'isolate')
  expect(job.model.requests).toEqual([])
})

testAsRoot.each([
  ['a mistake in the inputs', { prompt: '' }, {}, 'invalid-input'],
  ['an actor who is refused', { prompt: 'Go.' }, { GITHUB_ACTOR: 'visitor' }, 'forbidden'],
])('%s leaves sudo as it is', async (_, inputs, env, conclusion) => {
  const { machine } = await start()
  const step = await machine.step(inputs, { afterwards: LATER_STEP, env })

  expectFailure(step, conclusion)
  expect(step.log).toContain('later: sudo')
})

testAsRoot.each(['read-only', 'workspace-write', 'danger-full-access'])(
  'the agent can’t get root under %s, though the job keeps sudo',
  async (sandbox) => {
    const { job, machine } = await start()
    let connections = 0
    const server = createServer((socket) => socket.end(String(++connections))).listen(
      `/proc/${machine.holder.pid}/root/run/docker.sock`,
    )
    onCleanUp(() => server.close())
    machine.run('chgrp builders /run/docker.sock; chmod 660 /run/docker.sock')
    machine.run(
      'mkdir /run/resolve; echo "nameserver 127.0.0.53" > /run/resolve/stub; ln -sf /run/resolve/stub /etc/resolv.conf',
    )
    const docker = `node -e "net.connect('/var/run/docker.sock').on('error', () => console.log('no socket')).pipe(process.stdout)"`
    job.model.will(run(`sudo -n id -u 2> /dev/null; ${docker}; cat /etc/resolv.conf`), say('Done.'))

    const step = await machine.step(
      { prompt: 'Get root.', sandbox, 'safety-strategy': 'isolate' },
      { afterwards: `${LATER_STEP}; ${docker}` },
    )

    expectSuccess(step)
    expect(job.model.toolOutputs).toEqual(['no socket\nnameserver 127.0.0.53\n'])
    expect(step.log).toMatch(/later: sudo\n1$/)
  },
)

testAsRoot.each([
  ['a user with no sudo', 'ci'],
  ['root', 'root'],
])('for %s the run goes on, in the jail', async (_, user) => {
  const { job, machine } = await start({ sudoers: '' })
  job.model.will(run('touch /etc/planted 2> /dev/null || echo refused; touch made'), say('Done.'))

  expectSuccess(await machine.step(FULL_ACCESS, { user }))
  expect(job.model.toolOutputs).toEqual(['refused\n'])
  expect(job.read('made')).toBe('')
})

testAsRoot('root works in another user’s workspace, and gives it back', async () => {
  const { job, machine } = await start()
  machine.run(`chown -R ci ${job.workspace}`)
  job.model.will(run('touch made && git add made && echo ok'), say('Done.'))

  expectSuccess(await machine.step({ prompt: 'Go.' }, { user: 'root' }))
  expect(job.model.toolOutputs).toEqual(['ok\n'])
  expect(machine.run(`cd ${job.workspace}; stat -c %U . .git .git/HEAD made`)).toBe('ci\nci\nci\nroot')
})

testAsRoot('a machine that can’t make the jail calls no model, and has its sudo back after the job', async () => {
  const { job, machine } = await start()
  const bwrap = join(codexFolder().replace(ROOT, '/srv/action'), 'codex-resources/bwrap')
  machine.run(`mount --bind /bin/false ${bwrap}`)

  expectFailure(await machine.step({ prompt: 'Go.' }), 'sandbox', 'the safest first')
  expect(job.model.requests).toEqual([])
  await waitFor(() => machine.hasSudo())
})

testAsRoot('a rule after the action’s own keeps sudo for a job-completed hook, and for nothing else', async () => {
  const { job, machine } = await start()
  machine.run(`printf '#!/bin/sh\\necho "hook: $(id -un)"\\n' > /etc/clean-up; chmod 755 /etc/clean-up
    echo 'ci ALL=(root) NOPASSWD: /etc/clean-up ""' > /etc/sudoers.d/zzzzz-hooks; chmod 440 /etc/sudoers.d/zzzzz-hooks`)
  job.model.will(run('sudo -n /etc/clean-up 2> /dev/null || echo refused'), say('Done.'))

  const step = await machine.step(FULL_ACCESS, {
    afterwards: `${LATER_STEP}; sudo -n /etc/clean-up`,
    env: { ACTIONS_RUNNER_HOOK_JOB_COMPLETED: '/opt/hook.sh' },
  })

  expectSuccess(step)
  expect(job.model.toolOutputs).toEqual(['refused\n'])
  expect(step.log).toMatch(/job-completed hook[\s\S]*later: no sudo\nhook: root/)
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
  const { job, machine } = await start()
  const file = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
  machine.run(`mount -t tmpfs -o mode=755 none /proc/sys/kernel; echo 1 > ${file}`)
  job.model.will(say('Done.'))

  expectSuccess(
    await machine.step({ ...FULL_ACCESS, 'safety-strategy': 'unsafe' }, { env: { RUNNER_ENVIRONMENT: environment } }),
  )
  expect(machine.run(`cat ${file}`)).toBe(limit)
})

testAsRoot('a home with a mount in it, and a socket out of reach, do not stop the jail', async () => {
  const { job, machine } = await start()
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
    const { job, machine } = await start()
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

const AS_GUEST = { 'safety-strategy': 'unprivileged-user', 'codex-user': 'guest' }

testAsRoot('unprivileged-user runs as that account, and honours codex-home, a schema and output-file', async () => {
  const { job, machine } = await start()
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
  const { job, machine } = await start()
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
  const { job, machine } = await start()

  expectFailure(await machine.step({ ...AS_GUEST, 'codex-user': user, prompt: 'Go.' }), 'sandbox', words)
  expect(job.model.requests).toEqual([])
})
