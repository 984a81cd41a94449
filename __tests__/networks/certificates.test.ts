import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { testAsRoot as test } from '../support/as-root.ts'
import { Company, HOSTS } from '../support/company.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { fastClock } from '../support/fast-clock.ts'
import { generateFix, storeFix } from '../support/fix.ts'
import { finding, onPullRequest, verdict } from '../support/github/reviewing.ts'
import { Job } from '../support/job.ts'
import { selfSigned } from '../support/tls-proxy.ts'

/** Settings that would each break a fetch or a push. */
const OTHER_SETTINGS = `
[url "https://127.0.0.1:9/"]
  insteadOf = https://${HOSTS.cloud}/
[protocol]
  allow = never
[http]
  proxy = http://127.0.0.1:9
  emptyAuth
`

/** Only git has to know the CA: the APIs stay on loopback. */
async function withPrivateGitServer(job, gitconfig) {
  const { url } = job.github
  const company = await Company.around(job)
  Object.assign(job.github, { url, blobUrl: undefined })
  Object.assign(job.env, { GITHUB_API_URL: url, NODE_EXTRA_CA_CERTS: undefined })
  mkdirSync(join(job.home, 'our CAs'))
  copyFileSync(company.ca, join(job.home, 'our CAs/ca.pem'))
  writeFileSync(join(job.home, '.gitconfig'), `${OTHER_SETTINGS}\n${gitconfig}\n`)
  return { ca: company.ca, with: (env) => company.with({ ACTIONS_RESULTS_URL: `${url}/`, ...env }) }
}

async function deliver(gitconfig, variables = () => ({})) {
  const job = await Job.start({ checkout: false })
  const server = await withPrivateGitServer(job, gitconfig)
  storeFix(job, { 'sum.txt': '3\n' })
  return job.step({ mode: 'open-pr' }, server.with(variables(server.ca)))
}

const OURS = 'sslCAInfo = ~/our CAs/ca.pem'
const SYSTEMS = 'sslCAInfo = /etc/ssl/certs/ca-certificates.crt'
const otherCa = () => selfSigned(['other.test']).cert

test.each(
  [
    ['http.sslCAInfo', `[http]\n${OURS}`],
    ['http.sslCAInfo, beside a setting with no value', `[http]\nemptyAuth\n${OURS}`],
    ['http.URL.sslCAInfo', `[http "https://${HOSTS.cloud}"]\n${OURS}\n[http]\n${SYSTEMS}`],
    ['GIT_SSL_CAINFO', `[http]\n${SYSTEMS}`, (ca) => ({ GIT_SSL_CAINFO: ca })],
    ['NODE_EXTRA_CA_CERTS', '', (ca) => ({ NODE_EXTRA_CA_CERTS: ca })],
    ['NODE_EXTRA_CA_CERTS, when git has others', '', (ca) => ({ NODE_EXTRA_CA_CERTS: ca, GIT_SSL_CAINFO: otherCa() })],
    ['http.sslCAInfo, when Node has others', `[http]\n${OURS}`, () => ({ NODE_EXTRA_CA_CERTS: otherCa() })],
    ['the system’s store, when Node has others', '', (ca) => ({ SSL_CERT_FILE: ca, NODE_EXTRA_CA_CERTS: otherCa() })],
  ].map(([name, config, variables]) => ({ name, config, variables })),
)('open-pr trusts a CA in $name, and takes no other setting', async ({ config, variables }) =>
  expectSuccess(await deliver(config, variables)),
)

test.each([
  ['is for another server', `[http "https://other.test"]\n${OURS}`],
  ['is nowhere, even if the user’s git checks nothing', '[http]\nsslVerify = false'],
])('git refuses a certificate whose CA %s', async (_, gitconfig) => {
  expectFailure(await deliver(gitconfig), 'github', 'Could not fetch', 'NODE_EXTRA_CA_CERTS')
})

test('a CA file that is missing is named', async () => {
  const step = await deliver('[http]\nsslCAInfo = /no/such.pem')

  expectFailure(step, 'invalid-input', '/no/such.pem', 'http.sslCAInfo')
})

test('a review fetches with a CA in git’s config', async () => {
  const job = await onPullRequest()
  const server = await withPrivateGitServer(job, `[http]\n${OURS}`)
  job.git('checkout', '--quiet', '--orphan', 'other')
  job.model.will(verdict([finding()]))

  expectSuccess(await job.step({ mode: 'review' }, server.with()))
  expect(job.github.reviewComments).toHaveLength(1)
})

test.each([
  ['GitHub’s API', 'github', (job, options) => job.step({ prompt: 'Go.' }, options)],
  [
    'the model',
    'unreachable',
    (job, options) => job.step({ prompt: 'Go.', 'responses-api-endpoint': undefined }, options),
  ],
  ['the artifact service', 'artifact', (job, options) => generateFix(job, [], {}, options)],
])('an untrusted certificate of %s gives the remedy', async (_, conclusion, run) => {
  const job = await Job.start()
  const { url } = job.github
  const company = await Company.around(job)
  if (conclusion !== 'github') job.env.GITHUB_API_URL = url
  fastClock(job)

  expectFailure(await run(job, company.with({ NODE_EXTRA_CA_CERTS: undefined })), conclusion, 'NODE_EXTRA_CA_CERTS')
})
