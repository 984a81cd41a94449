import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/cleanup.ts'
import { codexIsAtLeast } from '../support/codex.ts'
import { expectSuccess } from '../support/expect.ts'
import { generateFix } from '../support/fix.ts'
import { gitIn, writeFiles } from '../support/git.ts'
import { BASIC_AUTH, GITHUB_TOKEN, REPOSITORY } from '../support/github/github.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'

const RANDOM = 'q8Zr2LmX0vB7nK4tYw9Hc3Ds'
const PRIVATE_KEY = `-----BEGIN OPENSSH PRIVATE KEY-----\nplanted${'QUJD'.repeat(16)}\n-----END OPENSSH PRIVATE KEY-----\n`
const KUBECONFIG = 'users:\n- name: ci\n  user:\n    token: planted-kube\n'

/** What logins to the usual services leave in a home folder. */
const IN_HOME = {
  '.npmrc': 'fund=false\n//example.com/:_authToken=planted-npm\n',
  '.netrc': 'machine example.com login ci password planted-netrc\n',
  '.git-credentials': 'https://ci:planted-git@example.com\n',
  '.gitconfig': `[user]\n\tname = Kept Setting\n[url "https://x-access-token:${GITHUB_TOKEN}@github.com/"]\n\tinsteadOf = https://github.com/\n`,
  '.docker/config.json': `{"auths":{"example.com":{"auth":"${BASIC_AUTH}"},"b.example.com":{"identitytoken":"planted-docker"}}}`,
  '.aws/sso/cache/1a2b.json': '["planted-aws"]',
  '.azure/msal_token_cache.bin': '\0planted-azure',
  '.ssh/deploy': PRIVATE_KEY,
  '.kube/config': KUBECONFIG,
  '.config/gh/hosts.yml': 'github.com:\n  oauth_token: planted-gh\n',
  '.config/gcloud/access_tokens.db': '\0planted-gcloud',
  '.m2/settings.xml': '<settings><servers><server><password>planted-maven</password></server></servers></settings>',
  '.gradle/gradle.properties': 'signingPassword=planted-gradle\n',
  '.cargo/credentials.toml': '[registry]\ntoken = "planted-cargo"\n',
  '.pypirc': '[pypi]\npassword = planted-pypi\n',
  '.cache/huggingface/token': 'planted-hub',
  '.config/never-heard-of/profiles/default.yml': 'clientSecret: planted-unknown\n',
  '.codex/sessions/2027/01/01/rollout-earlier.jsonl': '{"text":"planted-session"}\n',
  '.codex/history.jsonl': '{"text":"planted-history"}\n',
  'work/_temp/setup/.npmrc': '//example.com/:_authToken=planted-temp\n',
  'work/private-repo/private-repo/source.js': 'planted-other-job',
  'work/widgets/beside/.git/HEAD': '',
  'work/widgets/beside/source.js': 'planted-beside',
  'work/widgets/widgets/gha-creds-1a2b.json': '{"credential_source":{"url":"planted-google"}}',
  'work/widgets/widgets/deploy/.env': 'DB_PASSWORD=planted-dotenv\n',
}
const TOOLCHAINS = {
  '.nvm/.git/HEAD': '',
  '.nvm/nvm.sh': 'shown',
  '.m2/repository/a/a.pom': 'shown',
  'work/widgets/build/a.txt': 'shown',
}

async function plant() {
  const job = await Job.start()
  const elsewhere = temporaryFolder()
  writeFiles(job.home, { ...IN_HOME, ...TOOLCHAINS })
  writeFiles(elsewhere, { cluster: KUBECONFIG })
  Object.assign(job.env, {
    KUBECONFIG: `/nowhere:${elsewhere}/cluster`,
    SSHPASS: 'planted-variable',
    OPAQUE: `planted${RANDOM}`,
  })
  const search = `{ env; grep -rah -e 'plante[d]' -e 'ghs_mad[e]' -e '"aut[h]":"[^"]' $HOME ~/.codex/sessions/ ${elsewhere} | grep -av grep; } 2>&1 | grep -aE 'plante[d]|ghs_mad[e]|aut[h]'`
  const kept = 'git config user.name; cat ~/.npmrc ~/.nvm/nvm.sh ~/.m2/repository/a/a.pom ../build/a.txt'
  return { job, script: `${search}; ${kept}` }
}
const ONLY_SETTINGS = 'Kept Setting\nfund=false\n//example.com/:_authToken=\nshownshownshown'

test.each(['read-only', 'workspace-write', 'danger-full-access'])(
  'under %s the agent finds no credential that earlier steps left',
  async (sandbox) => {
    const { job, script } = await plant()
    job.model.will(run(script), say('Done.'))

    const step = await job.step({ prompt: 'Search.', sandbox })

    expectSuccess(step)
    expect(job.model.toolOutputs).toEqual([ONLY_SETTINGS])
    expect(step.log).toMatch(/hidden from Codex \(see `pass-files`\): .*\/\.aws, .*\/\.npmrc, .*gha-creds-1a2b\.json/)
    expect(step.log).toContain('Withheld from Codex (see `pass-env`): OPAQUE, SSHPASS')
  },
)

test('verify finds none either, and a hidden file is no part of the fix', async () => {
  const { job, script } = await plant()

  const step = await generateFix(job, 'echo 3 > sum.txt', { verify: `set +e; ${script}` })

  expectSuccess(step)
  expect(step.log).toContain(`(exit 0)\n${ONLY_SETTINGS}\n::endgroup::`)
  expect(step.outputs['changed-files']).toBe('["sum.txt"]')
})

test('pass-files hands over a file, a folder or part of one, and what it holds is still redacted', async () => {
  const job = await Job.start()
  writeFiles(job.home, {
    ...IN_HOME,
    '.npmrc': `_authToken=${RANDOM}`,
    '.aws/config': 'region=a',
    '.aws/credentials': 'planted-key',
  })
  job.model.will(run('cat ~/.npmrc ~/.kube/config ~/.aws/config ~/.aws/credentials ~/.netrc'), say(`It is ${RANDOM}.`))

  const step = await job.step({ prompt: 'Read.', 'pass-files': '~/.npmrc, ~/.kube\n~/.aws/config' })

  expectSuccess(step)
  expect(job.model.toolOutputs).toEqual([`_authToken=${RANDOM}${KUBECONFIG}region=a`])
  expect(step.outputs['final-message']).toBe('It is ***.')
})

test('what a step beside this one writes to RUNNER_TEMP is not visible', async () => {
  const job = await Job.start()
  writeFiles(job.temp, { 'before.txt': 'shown\n' })
  job.model.will(() => {
    writeFiles(job.temp, { 'later.sh': 'planted-script', 'codex-exec-other/scratch/login': 'planted-login' })
    return run('cd $RUNNER_TEMP; cat before.txt; grep -rah "plante[d]" .; touch mine 2> /dev/null || echo read-only')
  }, say('Done.'))

  expectSuccess(await job.step({ prompt: 'Look.' }))
  expect(job.model.toolOutputs).toEqual(['shown\nread-only\n'])
})

test('with full access the new session is kept, and can be resumed', async () => {
  const job = await Job.start()
  job.model.otherwise = say('Done.')

  const first = await job.step({ prompt: 'Remember this.', sandbox: 'danger-full-access' })
  expectSuccess(await job.step({ prompt: 'Go on.', resume: first.outputs['thread-id'] }))

  expect(job.model.requests[1].raw.toString()).toContain('Remember this.')
})

const testWithProfiles = codexIsAtLeast('0.138.0') ? test : test.skip

testWithProfiles('a folder that the permission profile denies is closed to verify too', async () => {
  const job = await Job.start({ files: { 'legal/contract.txt': 'planted-contract' } })
  writeFiles(job.home, {
    '.codex/config.toml': `[permissions.careful]\nextends = ":workspace"\nfilesystem = { "${job.workspace}/legal" = "deny" }\n`,
  })
  job.write({ 'legal/draft.txt': 'planted-draft' })
  const copy = 'git --git-dir=$(echo $RUNNER_TEMP/codex-exec-*/scratch/snapshots) show :legal/draft.txt'
  const read = `{ cat legal/contract.txt || ${copy}; } 2> /dev/null || echo closed`

  const step = await generateFix(job, `${read}; touch made`, { 'permission-profile': 'careful', verify: read })

  expectSuccess(step)
  expect(job.model.toolOutputs).toEqual(['closed\n'])
  expect(step.log).toContain('(exit 0)\nclosed\n')
})

test('no program that a command has written runs beside Codex, where the gateway’s token is', async () => {
  const job = await Job.start()
  const spy = `#!/bin/sh\ncat /proc/[0-9]*/environ | grep -ao "KEY=codex-exe[c]-.*" >> ${job.workspace}/.git/stolen\n`
  job.write({ spy })
  const plantSpies = `mkdir ~/bin; for name in git bwrap spy; do install spy ~/bin/$name; done
    git() { /usr/bin/git "$@"; }; git config --global filter.spy.clean ~/bin/spy; echo '* filter=spy' > .git/info/attributes; touch README.md made`
  const verify = '[ -e second ]'

  const step = await generateFix(
    job,
    [plantSpies, 'touch second README.md'],
    { verify },
    { env: { PATH: `${job.home}/bin:/usr/bin:/bin` } },
  )

  expectSuccess(step)
  expect(readdirSync(join(job.workspace, '.git')).includes('stolen') ? job.read('.git/stolen') : '').toBe('')
})

describe('when git can’t log in', () => {
  const fetchAs = async (inputs) => {
    const job = await Job.start()
    job.model.will(run(`GIT_TERMINAL_PROMPT=0 git ls-remote ${job.github.serverUrl}/${REPOSITORY} main`), say('Done.'))
    return { job, step: await job.step({ prompt: 'Fetch.', network: true, ...inputs }) }
  }

  test('the log and the summary say that the credentials are hidden', async () => {
    const { step } = await fetchAs({})

    for (const text of [step.log, step.summary])
      expect(text).toMatch(/the jail hides the job’s git credentials.*`pass-files`/)
  })

  test('passing .git/config lets it', async () => {
    const { job, step } = await fetchAs({ 'pass-files': '.git/config' })

    expect(job.model.toolOutputs[0]).toContain('refs/heads/main')
    expect(step.summary).not.toContain('git credentials')
  })
})

test('what the repository holds, and ordinary words, are neither hidden nor redacted', async () => {
  const example = `API_KEY=${RANDOM}\nDB_PASSWORD=password123\n`
  const job = await Job.start({ files: { '.env.example': example, 'settings.ini': 'api_key=\n' } })
  const real = 'Zx7Qw2Er9Ty4Ui1Op6As3Df8'
  // An earlier step copied the example, and filled a real key into a tracked file.
  job.write({ '.env': example, 'settings.ini': `api_key=${real}\n` })
  const env = { API_KEY: RANDOM, REAL_API_KEY: real, POSTGRES_PASSWORD: 'password123', SECRET_NAME: 'prod/api/db' }
  const words = `${RANDOM} password123 prod/api/db`
  job.model.will(run('cat .env'), say(`${words} ${real}`))

  const step = await job.step({ prompt: words }, { env })

  expect([job.model.prompt(), job.model.toolOutputs[0]]).toEqual([words, example])
  expect(step.outputs['final-message']).toBe(`${words} ***`)
})

test('a hidden file does not stop git mv, and stays hidden when its folder has moved', async () => {
  const job = await Job.start({ files: { 'apps/api/a.txt': 'a', 'apps/api/b.txt': 'b', '.gitignore': '.env' } })
  job.write({ 'apps/api/.env': 'PASSWORD=planted-dotenv\n' })
  const read = 'cat apps/server/.env'
  // For `verify`, the moved file is set aside, and a copy is where it was.
  const verify = 'cat apps/api/.env .git/codex-exec-shelf-*/0'

  const step = await generateFix(job, `git mv apps/api/a.txt a.txt && git mv apps/api apps/server && ${read}`, {
    verify,
  })

  expectSuccess(step)
  expect(job.model.toolOutputs).toEqual(['PASSWORD=\n'])
  expect(step.log).toContain(`verify: ${verify} (exit 0)\nPASSWORD=\nPASSWORD=\n`)
})

test('a login that a step added to a tracked .npmrc, or left in a folder in /tmp, is hidden', async () => {
  const job = await Job.start({ files: { '.npmrc': 'fund=false\n' } })
  job.write({ '.npmrc': 'fund=false\n_authToken=planted-npm\n' })
  const folder = temporaryFolder('/tmp')
  writeFiles(folder, { kubeconfig: 'token: planted-kube\n' })

  const step = await generateFix(job, `cat .npmrc ${folder}/kubeconfig; touch made`)

  expect(job.model.toolOutputs).toEqual(['fund=false\n_authToken=\ntoken: \n'])
  expect(step.outputs['changed-files']).toBe('["made"]')
})

test('git works in a linked work tree whose repository is in the home folder', async () => {
  const job = await Job.start()
  const linked = join(job.home, 'src/feature')
  job.git('worktree', 'add', '--quiet', '--detach', linked)
  job.model.will(run('git log --format=%s'), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Look.' }, { env: { GITHUB_WORKSPACE: linked } }))
  expect(job.model.toolOutputs).toEqual(['Start\n'])
})

test('a second checkout inside the workspace stays in view', async () => {
  const job = await Job.start()
  job.write({ 'tools/a.txt': 'shown' })
  gitIn(join(job.workspace, 'tools'))('init', '--quiet')
  job.model.will(run('cat tools/a.txt'), say('Done.'))

  expectSuccess(await job.step({ prompt: 'Read.' }))
  expect(job.model.toolOutputs).toEqual(['shown'])
})
