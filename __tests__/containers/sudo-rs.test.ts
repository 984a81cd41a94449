import { describe, expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { API_KEY, Job } from '../support/job.ts'
import { neverAnswer, run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'
import { Container, RUNNER_UID } from './container.ts'

describe.each([
  ['a pod that may use sudo, with /proc unmasked', 'sudo-rs'],
  ['a pod that may use sudo', 'sudo'],
])('in %s, where sudo-rs is called %s', (kind, sudo) => {
  async function start() {
    const job = await Job.start()
    const container = await Container.start(job, kind)
    container.run(`
      useradd --uid ${RUNNER_UID} runner
      useradd --create-home --groups runner codex
      ln -sf /usr/bin/sudo-rs /usr/local/bin/${sudo}
      mkdir -p /etc/sudoers.d
      printf '%s\\n' 'runner ALL=(ALL:ALL) NOPASSWD: ALL' '@includedir /etc/sudoers.d' > /etc/sudoers
      chmod -R g+rwX .`)
    return { job, container, hasSudo: () => container.run(`${sudo} -n id -u 2>&1 || :`, { user: RUNNER_UID }) === '0' }
  }
  const AS_CODEX = { prompt: 'Go.', 'safety-strategy': 'unprivileged-user', 'codex-user': 'codex' }

  test('drop-sudo drops it', async () => {
    const { job, container, hasSudo } = await start()
    job.model.will(say('Done.'))
    expect(hasSudo()).toBe(true)

    expectSuccess(await container.step({ prompt: 'Go.' }))
    expect(hasSudo()).toBe(false)
  })

  test('unprivileged-user gets the job’s variables as they are', async () => {
    const { job, container } = await start()
    const GREETING = `it's "$HOME"\n\`id\` ''\\`
    job.model.will(run('id -un; printenv GREETING HOME; touch made; env > all'), say('Done.'))

    expectSuccess(await container.step(AS_CODEX, { env: { GREETING } }))
    expect(job.model.toolOutputs).toEqual([`codex\n${GREETING}\n/home/codex\n`])
    expect(job.read('all')).not.toContain(API_KEY)
  })

  test('the timeout ends that account’s processes', async () => {
    const { job, container } = await start()
    job.model.will(run('true'), neverAnswer)

    expectFailure(await container.step({ ...AS_CODEX, 'timeout-minutes': 0.1 }), 'timeout')
    expect(job.model.toolOutputs).toHaveLength(1)
    await waitFor(() => container.survivors.length === 0, 3_000)
  })
})
