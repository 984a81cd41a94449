import { expect, test } from '@jest/globals'
import { changesOn, onFailedRun } from '../../support/fix.ts'
import { Job } from '../../support/job.ts'
import { run, say } from '../../support/model.ts'
import { npmPackage } from '../../support/npm-package.ts'
import { expectPassed, runExample } from '../act.ts'

const BRANCH = 'dependabot/npm_and_yarn/core-2.0.0'

/** The plugin that is installed works only with version 1 of `core`. */
const packagesAt = (url) => ({
  ...npmPackage(url, 'core', { '1.0.0': {}, '2.0.0': {} }),
  ...npmPackage(url, 'plugin', {
    '1.0.0': { peerDependencies: { core: '1' } },
    '2.0.0': { peerDependencies: { core: '2' } },
  }),
})

test('mends an update whose install fails, with the lock file, on the bot’s own pull request', async () => {
  const job = await Job.start()
  const { github } = job
  const dependencies = { core: '2.0.0', plugin: '1.0.0' }
  const packages = {
    '': { dependencies },
    'node_modules/core': { version: '2.0.0' },
    'node_modules/plugin': { version: '1.0.0', peerDependencies: { core: '1' } },
  }
  const update = github.repository.commit(BRANCH, {
    '.gitignore': 'node_modules/\n',
    'package.json': JSON.stringify({ name: 'widgets', scripts: { test: 'node -r core -r plugin -e 0' }, dependencies }),
    'package-lock.json': JSON.stringify({ name: 'widgets', lockfileVersion: 3, packages }),
  })
  github.openPull({ head: BRANCH, user: { login: 'dependabot[bot]' } })
  github.jobs.push({ id: 5, run_id: 7, name: 'test', conclusion: 'failure', log: 'npm error code ERESOLVE\n' })
  onFailedRun(job, BRANCH, { conclusion: 'failure', pull_requests: [{ number: 1 }] })
  job.event.sender = { login: 'dependabot[bot]', type: 'Bot' }
  job.model.will(
    run('npm install --save-exact plugin@2'),
    say('Update the plugin with core\n\nIts version 1 needs core 1.'),
  )

  const result = await runExample('fix-dependency-update.yml', job, { actor: 'dependabot[bot]', packagesAt })

  expectPassed(result, 'generate_fix', 'open_pr')
  expect(job.model.prompt(0)).toMatch(/It exited with 1[\s\S]*ERESOLVE/)
  expect(changesOn(job, BRANCH, update)).toEqual(['M\tpackage-lock.json', 'M\tpackage.json'])
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('✅ `npm ci && npm test` failed before') }])
}, 180_000)
