import { expect } from '@jest/globals'
import { testAsRoot as test } from '../support/as-root.ts'
import { Company, HOSTS, PROXY_PASSWORD } from '../support/company.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { generateFix, openPr, storeFix } from '../support/fix.ts'
import { Job } from '../support/job.ts'
import { say } from '../support/model.ts'

const OPENAI = { 'responses-api-endpoint': undefined }
const FEDERATED = { ...OPENAI, 'openai-api-key': undefined, 'identity-provider-id': 'idp', 'service-account-id': 'sa' }
const OIDC = { ACTIONS_ID_TOKEN_REQUEST_URL: `https://${HOSTS.oidc}/`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'made-up-token' }
const { cloud, api, results, blobs, oidc, packages, model, auth, registry } = HOSTS
const ALL = [cloud, api, results, blobs, oidc, packages, model, auth]

test.each([
  ['with no list, all goes through the proxy', (proxy) => ({ HTTPS_PROXY: proxy }), ALL],
  [
    'a name covers its subdomains',
    (proxy) => ({ https_proxy: proxy, no_proxy: 'corp.example,ghe.com' }),
    [model, auth],
  ],
  [
    'dots, wildcards, ports, spaces and capitals',
    (proxy) => ({ HTTPS_PROXY: proxy, NO_PROXY: '*.CORP.example:443, .OpenAI.com ghe.com:443' }),
    [],
  ],
  [
    'another port, or the end of a label, covers nothing',
    (proxy) => ({ https_proxy: proxy, no_proxy: 'corp.example:8443,orp.example,ghe.com:80,ai.com' }),
    ALL,
  ],
  ['a star covers all', (proxy) => ({ https_proxy: proxy, no_proxy: '*' }), []],
  ['http_proxy is not for HTTPS', (proxy) => ({ http_proxy: proxy, HTTP_PROXY: proxy }), []],
])('on every path of a fix: %s', async (_, variables, proxied) => {
  const job = await Job.start()
  const company = await Company.around(job)
  const options = company.with({ ...OIDC, ...variables(company.proxy) })

  const download = `curl -sk -o /dev/null -w '%{http_connect}' https://${packages} > status.txt`
  expectSuccess(await generateFix(job, download, { ...FEDERATED, network: packages }, options))
  const opened = await openPr(job, {}, options)

  expectSuccess(opened)
  // The jail's proxy follows no name to loopback, so there its direct way ends in a refusal.
  const status = proxied.includes(packages) ? '200' : '502'
  expect(job.github.repository.read(opened.outputs.branch, 'status.txt')).toBe(status)
  expect(job.model.requests.map(({ transport }) => transport)).toEqual(['socket', 'socket'])
  expect([...company.proxied].sort()).toEqual(proxied.toSorted())
})

test('a mirror that the list covers is asked directly, by the action and by npm', async () => {
  const job = await Job.start()
  const company = await Company.around(job)
  const askers = []
  company.handlers[registry] = ({ headers }, response) => {
    askers.push(headers['user-agent']?.split('/')[0] ?? 'action')
    response.writeHead(404).end()
  }
  const env = { https_proxy: company.proxy, no_proxy: '*.corp.example', npm_config_registry: `https://${registry}` }

  expectFailure(await job.step({ prompt: 'Go.', 'codex-version': '9.9.9' }, company.with(env)), 'install', '404')

  expect(new Set(askers)).toEqual(new Set(['action', 'npm']))
  expect([...company.proxied]).toEqual([])
})

test('nothing on loopback goes to the proxy', async () => {
  const job = await Job.start()
  const env = { HTTPS_PROXY: 'http://127.0.0.1:9', http_proxy: 'http://127.0.0.1:9' }

  expectSuccess(await generateFix(job, 'echo 3 > sum.txt', {}, { env }))
  expectSuccess(await openPr(job, {}, { env }))
})

const go = (inputs) => (job, options) => job.step({ prompt: 'Go.', ...inputs }, options)
const upload = (job, options) => generateFix(job, 'echo 3 > sum.txt', {}, options)
function deliver(job, options) {
  storeFix(job, { 'sum.txt': '3\n' })
  return openPr(job, {}, options)
}

const PATHS = [
  [api, 'github', go()],
  [model, 'unreachable', go(OPENAI)],
  [oidc, 'unreachable', go(FEDERATED)],
  [auth, 'unreachable', go(FEDERATED)],
  [cloud, 'github', deliver],
  [blobs, 'artifact', upload],
]

async function expectBlameOnProxy(conclusion, run, arrange, remedy) {
  const job = await Job.start()
  const company = await Company.around(job)
  arrange(company)
  job.model.refuseSocket = () => 403
  fastClock(job)

  const step = await run(job, company.with({ ...OIDC, https_proxy: company.proxy }))

  expectFailure(step, conclusion, remedy)
  expect(step.errors[0]).not.toMatch(/permission|credential|openai-api-key/)
  expect(step.published).not.toContain(PROXY_PASSWORD)
}

test.each([...PATHS, [results, 'artifact', deliver]])(
  'a tunnel to %s that is refused is blamed on the proxy',
  (host, conclusion, run) =>
    expectBlameOnProxy(conclusion, run, ({ refuses }) => Object.assign(refuses, { [host]: 403 }), 'proxy refused'),
)

test('a download that fails names the host that the proxy must allow', () =>
  expectBlameOnProxy(
    'artifact',
    deliver,
    ({ refuses }) => Object.assign(refuses, { [blobs]: 403 }),
    'the proxy allows',
  ))

test.each(PATHS)('a proxy that wants another login for %s says so', (host, conclusion, run) =>
  expectBlameOnProxy(conclusion, run, ({ refuses }) => Object.assign(refuses, { [host]: 407 }), 'wants a login'),
)

test.each(PATHS)('a proxy’s web page in place of %s is blamed on the proxy', (host, conclusion, run) => {
  const blocks = ({ headers }) => headers.host === host
  return expectBlameOnProxy(conclusion, run, (company) => Object.assign(company, { blocks }), 'proxy refused')
})

test('GitHub’s own 403 through a proxy still names the permission', async () => {
  const job = await Job.start()
  const company = await Company.around(job)
  job.github.permissions.contents = 'read'

  expectFailure(await deliver(job, company.with({ https_proxy: company.proxy })), 'github', '`contents: write`')
})

test('the gateway of `mode: setup` follows the same rules', async () => {
  const job = await Job.start()
  const company = await Company.around(job)
  const env = { ...OIDC, HTTPS_PROXY: company.proxy.replace('http://', ''), no_proxy: 'corp.example' }
  const setup = await job.step({ mode: 'setup', ...FEDERATED }, company.with(env))
  job.model.will(say('Done.'))

  job.entry = [`${setup.addedPath}/codex`, 'exec', 'Go.']

  expect((await job.step({}, company.with(env))).log).toContain('Done.')
  expect([...company.proxied].sort()).toEqual([model, auth])
})
