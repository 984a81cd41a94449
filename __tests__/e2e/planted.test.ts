import { chmodSync, existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/cleanup.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { writeFiles } from '../support/git.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'

// What a pull request, or the agent of an earlier step, can leave in the workspace for the next step to trip on.

function link(job, path, target) {
  job.write({ [join(path, '../keep')]: '' })
  symlinkSync(target, join(job.workspace, path))
}

test('a link in the workspace uncovers nothing that the jail hides', async () => {
  const job = await Job.start()
  const hidden = join(job.temp, '_runner_file_commands/earlier')
  writeFiles(job.temp, { '_runner_file_commands/earlier': 'planted-output' })
  job.git('config', 'http.extraheader', 'Authorization: bearer planted-token-0123')
  job.write({ 'sub/.git/HEAD': '' })
  link(job, 'sub/.git/hooks', hidden)
  link(job, 'home/leak', '../.git/config')
  link(job, 'log.txt', '.git/config')
  job.model.will(run(`cat home/leak ${hidden}; true`), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Look.', 'codex-home': 'home', 'context-file': 'log.txt' }))
  expect(job.model.toolOutputs[0]).toContain('[core]')
  expect(job.model.everything).not.toContain('planted-')
})

test('a link in place of sessions/ is refused, and nothing is written through it', async () => {
  const job = await Job.start()
  const outside = temporaryFolder()
  link(job, 'home/sessions', outside)

  expectFailure(await job.step({ prompt: 'Go.', 'codex-home': 'home' }), 'invalid-input', 'a link named sessions')
  expect(readdirSync(outside)).toEqual([])
})

test('the action runs no program from the workspace, though it is first on PATH', async () => {
  const job = await Job.start()
  const trace = join(temporaryFolder(), 'ran')
  job.write({ '.venv/bin/git': `#!/bin/sh\ntouch ${trace}\nexec /usr/bin/git "$@"\n` })
  chmodSync(join(job.workspace, '.venv/bin/git'), 0o755)
  job.model.will(say('Nothing to do.'))

  expectSuccess(
    await job.step(
      { mode: 'generate-fix', prompt: 'Go.' },
      { env: { PATH: `${job.workspace}/.venv/bin:/usr/bin:/bin` } },
    ),
  )
  expect(existsSync(trace)).toBe(false)
})
