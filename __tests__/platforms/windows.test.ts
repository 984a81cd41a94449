import { expect, test } from '@jest/globals'
import { TESTED_VERSION } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { onPullRequest } from '../support/github/reviewing.ts'
import { mergePull, withHistory } from '../support/history.ts'
import { API_KEY, Job } from '../support/job.ts'
import { say } from '../support/model.ts'
import { Registry } from '../support/registry.ts'
import { tlsProxy } from '../support/tls-proxy.ts'
import { onIssue, triaged } from '../support/triage.ts'
import { codexFor } from './downloads.ts'
import { installNpm, windowsStep, withWindowsStandIn } from './wine.ts'

const variablesOf = ({ model }) => Object.entries(model.requests[0].body.env)
const valuesOf = (job, wanted) =>
  variablesOf(job).flatMap(([name, value]) => (name.toUpperCase() === wanted ? value : []))

test('setup installs the real Codex, and a later step starts it through codex.cmd', async () => {
  const job = await Job.start()
  const registry = await Registry.start()
  registry.publish(`${TESTED_VERSION}-win32-x64`, codexFor('win32-x64'))

  const options = { env: { npm_config_registry: registry.url }, afterwards: 'codex --version' }
  const step = await windowsStep(job, { mode: 'setup' }, options)

  expectSuccess(step)
  expect(step.log).toContain(`codex-cli ${TESTED_VERSION}`)
})

test('npm.cmd names a mirror, and downloads from it with its credentials', async () => {
  const job = await Job.start()
  const registry = await Registry.start()
  registry.publish(`${TESTED_VERSION}-win32-x64`, codexFor('win32-x64'))
  registry.token = 'made-up-mirror-token'
  const env = installNpm(job, `registry=${registry.url}\n${registry.url.slice(5)}/:_authToken=${registry.token}\n`)

  const step = await windowsStep(job, { mode: 'setup' }, { env })

  expectSuccess(step)
  expect(step.log).toMatch(/401.*npm takes over.*Installed Codex/s)
})

test('Codex gets the job’s whole Path and no secret, in whatever case they are spelt', async () => {
  const job = withWindowsStandIn(await Job.start())
  job.write({ 'prompts/go.md': '\uFEFFSay “done”.\r\n' })
  job.model.will(say('Done ✓'))
  const env = { Npm_Token: 'made-up-withheld', Deploy_Token: 'made-up-passed', myFlag: '1', No_Proxy: 'corp.example' }
  const inputs = { 'prompt-file': 'prompts\\go.md', 'output-file': 'out\\answer.md', 'pass-env': 'DEPLOY_TOKEN' }

  const step = await windowsStep(job, inputs, { env })

  expectSuccess(step)
  expect([step.outputs['final-message'], job.read('out/answer.md').trim()]).toEqual(['Done ✓', 'Done ✓'])
  expect(job.model.prompt()).toContain('Say “done”.')
  expect(job.model.requests[0].headers.authorization).toBe(`Bearer ${API_KEY}`)
  expect(valuesOf(job, 'PATH')).toEqual([expect.stringMatching(/\\codex-path;C:\\Job Tools;.*\\system32$/)])
  expect(valuesOf(job, 'NO_PROXY')).toEqual(['corp.example,127.0.0.1'])
  expect(job.model.requests[0].body.env).toMatchObject({ Deploy_Token: 'made-up-passed', myFlag: '1' })
  for (const secret of [API_KEY, 'made-up-withheld']) expect(job.model.everything).not.toContain(secret)
})

test('after setup, a later step reaches OpenAI through the gateway, the proxy and its CA', async () => {
  const job = withWindowsStandIn(await Job.start())
  const proxy = await tlsProxy({ 'api.openai.com': (request, response) => job.model.handle(request, response) })
  job.model.will(say('Done.'))
  const env = { Https_Proxy: proxy.url, Node_Extra_CA_Certs: proxy.env.NODE_EXTRA_CA_CERTS }
  const afterwards = 'codex exec -c model=any "Two words" < NUL'

  const step = await windowsStep(job, { mode: 'setup', 'responses-api-endpoint': undefined }, { env, afterwards })

  expectSuccess(step)
  expect(job.model.requests[0].headers.authorization).toBe(`Bearer ${API_KEY}`)
  expect(job.model.requests[0].body.args.at(-1)).toBe('Two words')
  expect(valuesOf(job, 'PATH')[0]).toContain('C:\\Job Tools')
})

test('a timeout ends what Codex started', async () => {
  const job = withWindowsStandIn(await Job.start())
  job.write({
    'check.cjs':
      "try { process.kill(+require('fs').readFileSync('child.pid'), 0) } catch (error) { console.log(error.code) }",
  })

  const step = await windowsStep(job, { prompt: 'Hang.', 'timeout-minutes': 0.25 }, { afterwards: 'node check.cjs' })

  expectFailure(step, 'timeout')
  expect(step.log).toContain('ESRCH')
})

test('an answer is handed over as an artifact, and published', async () => {
  const job = withWindowsStandIn(await onPullRequest())
  job.model.will(say('A summary.'))

  expectSuccess(await windowsStep(job, { prompt: 'Sum up.', comment: true, handover: true }))
  const publishing = { mode: 'publish', comment: true, 'safety-strategy': undefined }
  expectSuccess(await windowsStep(await job.next(), publishing))

  expect(job.github.comments).toMatchObject([{ body: expect.stringContaining('A summary.') }])
})

test('an issue is labelled', async () => {
  const { job, issue } = await onIssue()
  job.model.will(triaged({ labels: ['bug'] }))

  expectSuccess(await windowsStep(withWindowsStandIn(job), { mode: 'triage', labels: 'bug' }))

  expect(issue.labels).toEqual(['bug'])
})

test('release notes are written', async () => {
  const job = withWindowsStandIn(await withHistory(['Old', 'v1.0.0']))
  mergePull(job, 'Export as CSV')
  job.model.will(say('- CSV export (#1)'))

  expectSuccess(await windowsStep(job, { mode: 'release-notes', release: true }))

  expect(job.github.releases).toMatchObject([{ body: expect.stringContaining('CSV export') }])
})

test('the default strategy is refused, with the one to use', async () => {
  const step = await windowsStep(await Job.start(), { prompt: 'Go.', 'safety-strategy': undefined })

  expectFailure(step, 'invalid-input', 'Windows', 'unsafe')
})
