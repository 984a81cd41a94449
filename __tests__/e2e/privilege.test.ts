import { existsSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { onCleanUp } from '../support/cleanup.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { FULL_ACCESS, LATER_STEP, startMachine } from '../support/machine.ts'
import { run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'

const TRY_SUDO = () => run('sudo -n id -u 2> /dev/null || echo refused')

testAsRoot.each([
  ['through a group', 'true'],
  ['by name, at the end of /etc/sudoers', 'echo "ci ALL=(ALL) NOPASSWD: ALL" >> /etc/sudoers'],
  ['in a sudoers that includes nothing', 'echo "%builders ALL=(ALL:ALL) NOPASSWD:ALL" > /etc/sudoers'],
])('drop-sudo takes sudo that is granted %s, until the job ends', async (_, grant) => {
  const { job, machine } = await startMachine()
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
  const { job, machine } = await startMachine()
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
  const { job, machine } = await startMachine()
  job.model.will(say('Done.'))

  const step = await machine.step(
    { prompt: 'Go.' },
    { afterwards: `rm /run/codex-exec-jobs-*/*; sleep 0.6; ${LATER_STEP}` },
  )

  expect(step.log).toMatch(/Dropped sudo[\s\S]*later: no sudo/)
})

testAsRoot('drop-sudo fails closed when another rule still grants sudo', async () => {
  const { job, machine } = await startMachine()
  machine.run('echo "ci ALL=(ALL) NOPASSWD: ALL" > /etc/sudoers.d/zzzzz; chmod 440 /etc/sudoers.d/zzzzz')

  expectFailure(await machine.step({ prompt: 'Go.' }), 'sandbox', 'sudo could not be dropped', 'isolate')
  expect(job.model.requests).toEqual([])
})

testAsRoot.each([
  ['a mistake in the inputs', { prompt: '' }, {}, 'invalid-input'],
  ['an actor who is refused', { prompt: 'Go.' }, { GITHUB_ACTOR: 'visitor' }, 'forbidden'],
])('%s leaves sudo as it is', async (_, inputs, env, conclusion) => {
  const { machine } = await startMachine()
  const step = await machine.step(inputs, { afterwards: LATER_STEP, env })

  expectFailure(step, conclusion)
  expect(step.log).toContain('later: sudo')
})

testAsRoot.each(['read-only', 'workspace-write', 'danger-full-access'])(
  'the agent can’t get root under %s, though the job keeps sudo',
  async (sandbox) => {
    const { job, machine } = await startMachine()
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

testAsRoot('a rule after the action’s own keeps sudo for a job-completed hook, and for nothing else', async () => {
  const { job, machine } = await startMachine()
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
