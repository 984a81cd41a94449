import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { writeFiles } from '../support/git.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'

test('in a workspace that is reached through a link, no absolute path may follow a link out of it', async () => {
  const job = await Job.start()
  const linked = join(job.home, 'linked')
  writeFiles(job.home, { 'outside/a.json': '{}' })
  symlinkSync(job.workspace, linked)
  symlinkSync(join(job.home, 'outside'), join(job.workspace, 'planted'))
  symlinkSync(join(linked, 'planted/a.json'), join(job.home, 'shortcut'))
  const [folder, file] = [join(linked, 'planted'), join(linked, 'planted/a.json')]
  const inputs = {
    'prompt-file': file,
    'context-file': `${file}\n${join(job.home, 'shortcut')}\n${join(linked, 'README.md')}\n${join(job.home, 'outside/a.json')}`,
    'output-schema-file': file,
    'output-file': file,
    'pass-files': file,
    'working-directory': folder,
    'codex-home': folder,
    'codex-args': `--image ${file} --add-dir planted`,
  }

  const { errors } = await job.step(inputs, { env: { GITHUB_WORKSPACE: linked } })

  const refused = [...errors.join().matchAll(/`([\w-]+)` \S+ can't be used: a link leads out/g)].map(([, name]) => name)
  expect(refused.sort()).toEqual([...Object.keys(inputs), 'context-file', 'codex-args'].sort())
  expect(job.model.requests).toEqual([])
})

test('protected-paths, typed as a YAML list, protects each folder', async () => {
  const job = await Job.start()
  job.model.will(run('for name in a b c; do mkdir $name; echo x > $name/1.sql; done'), say('Fix it'))

  const { outputs, errors } = await job.step({
    mode: 'generate-fix',
    prompt: 'Fix.',
    'max-attempts': 1,
    'protected-paths': '- a/\n"b/"\nc/ # schema\n',
  })

  expect(outputs.conclusion).toBe('policy')
  expect(errors.join()).toMatch(/a\/1\.sql.*b\/1\.sql.*c\/1\.sql/)
})
