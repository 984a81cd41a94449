import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { expectSuccess } from '../support/expect.ts'
import { BASIC_AUTH } from '../support/github/github.ts'
import { API_KEY, Job } from '../support/job.ts'
import { Machine } from '../support/machine.ts'
import { run, say } from '../support/model.ts'
import { waitFor } from '../support/step.ts'

/** A later step of the job: the runner puts the added folder on PATH, and gives a script no inputs. */
const later = (script) =>
  `env $(env | grep -oE '^(INPUT|ACTIONS)_[^=]*' | sed 's/^/-u /') PATH="$(cat $GITHUB_PATH):$PATH" bash -c '${script}' < /dev/null`

test('later scripts call codex, in the jail and with no real key, until the job ends', async () => {
  const job = await Job.start()
  job.model.will(run('env; cat .git/config'), say('First answer.'), say('Second answer.'))
  const script =
    'cat /proc/[0-9]*/cmdline > ~/seen 2> /dev/null; codex exec --yolo -o one.md "Go." && codex exec -c model=gpt-5.5 -o $RUNNER_TEMP/two.md "Go."'
  const wrap = (argv) => ['bash', '-c', `"$@" && ${later(script)}; exit $?`, 'job', ...argv]

  const step = await job.step({ mode: 'setup' }, { wrap })

  expectSuccess(step)
  expect([job.read('one.md'), job.read('../../_temp/two.md')]).toEqual(['First answer.', 'Second answer.'])
  expect(job.model.requests.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill(`Bearer ${API_KEY}`))
  expect(job.model.requests[2].body.model).toBe('gpt-5.5')
  const settings = readFileSync(join(step.addedPath, '../launch.json'), 'utf8')
  for (const text of [job.model.everything, settings, step.exported, readFileSync(join(job.home, 'seen'), 'utf8')]) {
    for (const secret of [API_KEY, BASIC_AUTH]) expect(text).not.toContain(secret)
  }

  await waitFor(() => job.survivors.length === 0)
  await expect(fetch(JSON.parse(settings).gateway.url)).rejects.toThrow()
})

testAsRoot('setup applies the safety strategy', async () => {
  const job = await Job.start()
  const machine = await Machine.start(job)
  job.model.will(say('Done.'))

  const step = await machine.step({ mode: 'setup' }, { afterwards: later('sudo -n true || codex exec -o out.md Go.') })

  expectSuccess(step)
  expect(job.read('out.md')).toBe('Done.')
})

test('codex may write its reply to a device, but says so when it can’t to a command file', async () => {
  const job = await Job.start()
  job.model.will(say('Done.'))
  const script = 'codex exec -o /dev/null Go. && ! codex exec -o $GITHUB_STEP_SUMMARY Go.'

  const step = await job.step(
    { mode: 'setup' },
    { wrap: (argv) => ['bash', '-c', `"$@" && ${later(script)}; exit $?`, 'job', ...argv] },
  )

  expectSuccess(step)
  expect(step.log).toContain('Redirect its output instead')
})
