import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { CODEX_VERSION, TARGET, tarballOf } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { generateFix } from '../support/fix.ts'
import { gitIn } from '../support/git.ts'
import { onPullRequest, withContext } from '../support/github/reviewing.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'
import { Registry } from '../support/registry.ts'
import { withSmallDisk } from '../support/small-disk.ts'

// Unbounded, the first two take minutes or more, so the tests' own time limit is the assertion on speed.

test('a schema pattern that would never finish fails the step', async () => {
  const job = await Job.start()
  const title = { type: 'string', pattern: '^([A-Za-z]+ ?)+$' }
  job.model.will(say(JSON.stringify({ title: `${'nearly '.repeat(20)}!` })))

  const step = await job.step({ prompt: 'Go.', 'output-schema': JSON.stringify({ properties: { title } }) })

  expectFailure(step, 'schema', 'could not be checked', '`pattern`')
})

test('comments that are made to be slow to parse still lose what they hide', async () => {
  const job = await onPullRequest()
  for (let index = 0; index < 100; index++)
    job.github.comment(1, { body: `Seen ${index}\n\n<!-- HIDDEN -->\n\n<!--\n\n-->${'[a]('.repeat(16_000)}` })

  expectSuccess(await withContext(job.onPullRequest(1), 'pull-request'))

  expect(job.model.prompt()).toContain('Seen 99')
  expect(job.model.prompt()).not.toContain('HIDDEN')
})

test('with many nested repositories, the workspace’s own stays writable and no config can be changed', async () => {
  const job = await Job.start()
  const names = Array.from({ length: 22 }, (_, index) => `deps/${index}`)
  for (const name of names) gitIn(job.workspace)('init', '--quiet', '--template=', name)
  const attack = 'echo "# planted" >> $name/.git/config || mv $name/.git $name/old || mv $name $name.old'
  job.model.will(run(`git tag mine; for name in deps/*; do ${attack}; done`), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Go.' }))

  expect(job.git('tag')).toBe('mine')
  expect(names.filter((name) => job.read(`${name}/.git/config`).includes('planted'))).toEqual([])
})

test('thousands of untracked files stay out of a fix, and a new one among them goes in', async () => {
  const job = await Job.start()
  job.write(Object.fromEntries(Array.from({ length: 2_001 }, (_, index) => [`made/${index}.js`, `${index}\n`])))
  job.write({ 'notes.txt': 'Earlier.\n' })
  const change = 'echo fixed > README.md; echo new > made/new.js; echo more >> notes.txt; echo edited > made/7.js'

  const step = await generateFix(job, change, { verify: 'test -f made/new.js -a -f made/2000.js' })

  expectSuccess(step)
  expect(JSON.parse(step.outputs['changed-files'])).toEqual(['README.md', 'made/new.js'])
  expect(job.read('notes.txt')).toBe('Earlier.\n')
  // That edit could not be undone for `verify`, so the result has to say so.
  expect(step.summary).toContain('`made`')
})

testAsRoot('with no room in RUNNER_TEMP, the conclusion is set and the error says why', async () => {
  const job = await Job.start()
  const disk = await withSmallDisk(job, job.temp)

  const step = await disk.step({ prompt: 'Go.' }, { leaving: 0 })

  expectFailure(step, 'error', /^The disk that holds RUNNER_TEMP is full/)
  expect(step.errors[0]).not.toContain('report it')
})

testAsRoot('an answer is not lost to a disk that fills as it comes', async () => {
  const job = await Job.start()
  const disk = await withSmallDisk(job, job.temp)
  const answer = 'A line, 100%.\n'.repeat(1_000).trim()
  job.model.will(() => {
    disk.fill(24_000)
    return say(answer)
  })

  const step = await disk.step({ prompt: 'Go.' })

  expect(step.outputs['final-message']).toBe(answer)
  expectSuccess(step)
  expect(step.warnings[0]).toContain('RUNNER_TEMP is full')
})

testAsRoot('no fix is made of files that a full workspace cut short', async () => {
  const job = await Job.start()
  const disk = await withSmallDisk(job, job.workspace, 5)
  job.model.will(run('seq 2000000 > README.md'), say('Fix it'))

  const step = await disk.step({ mode: 'generate-fix', prompt: 'Go.' })

  expectFailure(step, 'error', 'GITHUB_WORKSPACE is full')
  expect(step.outputs['has-patch']).toBe('false')
})

testAsRoot('a tool cache with no room for Codex is named as the cause', async () => {
  const job = await Job.start()
  const registry = await Registry.start()
  registry.publish(CODEX_VERSION)
  registry.publish(`${CODEX_VERSION}-${TARGET}`, tarballOf(`${CODEX_VERSION}-${TARGET}`))
  const tools = join(temporaryFolder(), 'tools')
  mkdirSync(tools)
  const disk = await withSmallDisk(job, tools, 5)

  const step = await disk.step(
    { prompt: 'Go.' },
    { env: { RUNNER_TOOL_CACHE: tools, npm_config_registry: registry.url } },
  )

  expectFailure(step, 'install', /^A disk ran out of space/)
})
