import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { CAVEATS } from '../../src/fix/manifest.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { generateFix, NPM_TOKEN, openPr, refsOf, storeFix, treeOf } from '../support/fix.ts'
import { writeFiles } from '../support/git.ts'
import { RUNTIME_TOKEN } from '../support/github/artifacts.ts'
import { BASIC_AUTH, GITHUB_TOKEN } from '../support/github/github.ts'
import { API_KEY, Job } from '../support/job.ts'
import { serve } from '../support/server.ts'

const files = { 'sum.txt': '1\n', CODEOWNERS: '* @acme/owners\n', '.gitattributes': '*.psd filter=lfs\n' }
const start = () => Job.start({ files, checkout: false })

async function expectRefusal(job, conclusion, ...words) {
  const refs = refsOf(job)
  const step = await openPr(job)
  expectFailure(step, conclusion, ...words)
  expect(refsOf(job)).toEqual(refs)
  expect(job.github.calls.filter((call) => /receive-pack|POST \/repos|DeleteArtifact/.test(call))).toEqual([])
  return step
}

const creating = (path) =>
  `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+x\n`

test('open-pr refuses a protected path that generate-fix never checked', async () => {
  const job = await start()
  storeFix(job, { '.github/workflows/ci.yml': 'on: push\n', CODEOWNERS: null, 'owners.txt': files.CODEOWNERS })

  const byHand = [/artifacts\/\d+/, "gh run download 42 --name 'codex-fix'", 'git apply']
  await expectRefusal(job, 'policy', '.github/workflows/ci.yml', 'CODEOWNERS', '`open-pr`', ...byHand)
})

test('open-pr applies every other rule of the policy too', async () => {
  const job = await start()
  storeFix(job, {
    out: { mode: '120000', text: '../outside' },
    vendor: { mode: '160000', id: '1'.repeat(40) },
    'logo.psd': 'pixels',
    'config.js': `// secretlint-disable\nconst token = '${NPM_TOKEN}'\n`,
    'token.txt': GITHUB_TOKEN,
  })

  const words = [/submodule.*: vendor/, /links.*: out/, /LFS.*: logo\.psd/, 'config.js (npm)', 'token.txt (a secret of']
  const step = await expectRefusal(job, 'policy', ...words)
  expect(step.published).not.toContain(NPM_TOKEN)
})

test('open-pr runs nothing from the repository or the patch', async () => {
  const marks = temporaryFolder()
  const script = { mode: '100755', text: `#!/bin/sh\ntouch ${marks}/script\n` }
  const config = `[core]\nhooksPath = hooks\nfsmonitor = touch ${marks}/monitor\n[merge "own"]\ndriver = touch ${marks}/merge\n[diff "own"]\ntextconv = touch ${marks}/diff\n`
  const hooks = ['pre-push', 'post-index-change', 'reference-transaction'].map((name) => [`hooks/${name}`, script])
  const planted = { ...Object.fromEntries(hooks), git: script, config, '.gitconfig': config }
  const job = await Job.start({
    files: { ...planted, '.gitattributes': '* merge=own diff=own\n', 'list.txt': '1\n2\n3\n4\n5\n' },
  })
  storeFix(
    job,
    { 'list.txt': 'one\n2\n3\n4\n5\n', 'hooks/post-commit': script },
    {
      title: `$(touch ${marks}/title)`,
      verify: { command: `touch ${marks}/verify`, passed: true },
    },
  )
  job.github.repository.commit('main', { 'list.txt': '1\n2\n3\n4\nfive\n' })
  // Even in a job that has checked the repository out, and has set git up to obey it.
  writeFiles(job.home, { '.gitconfig': config.replace('= hooks', `= ${job.workspace}/hooks`) })
  job.git('config', 'include.path', '../config')

  const step = await job.step({ mode: 'open-pr' })
  expectSuccess(step)
  expect(job.github.repository.read(step.outputs.branch, 'list.txt')).toBe('one\n2\n3\n4\nfive')
  expect(readdirSync(marks)).toEqual([])
})

test('verify runs with no secret and no network', async () => {
  let requests = 0
  const { url } = await serve((_, response) => response.end(String(++requests)))
  const job = await Job.start()
  const outside = temporaryFolder()
  const call = `node -e 'fetch("${url}").then(() => console.log("online"), () => console.log("offline"))'`
  // Into a file, since the log would have the secrets masked.
  const verify = `set +e; { env; cat /proc/[0-9]*/environ .git/config; ${call}; touch ${outside}/mark; } > seen.txt 2>&1; true`
  const env = { DEPLOY_TOKEN: 'made-up-deploy-token-123456' }
  expectSuccess(await generateFix(job, 'echo 3 > sum.txt', { verify }, { env }))

  const seen = job.read('seen.txt')
  const gatewayToken = 'CODEX_API_KEY='
  expect(seen).toContain('GITHUB_REPOSITORY=acme/widgets')
  for (const secret of [API_KEY, GITHUB_TOKEN, BASIC_AUTH, RUNTIME_TOKEN, env.DEPLOY_TOKEN, gatewayToken])
    expect(seen).not.toContain(secret)
  expect(seen).toMatch(/^offline$/m)
  expect(requests).toBe(0)
  expect(readdirSync(outside)).toEqual([])

  expectSuccess(await generateFix(job, 'true', { verify: call, network: true, name: 'online' }))
  expect(requests).toBe(1)
})

test('open-pr refuses an API key', async () => {
  const job = await start()
  expectFailure(await openPr(job, { 'openai-api-key': API_KEY }), 'invalid-input', 'refuses an API key')
  expect(job.github.calls).toEqual([])
})

test.each([
  ['a tree that its patch does not give', { tree: '1'.repeat(40) }, 'artifact', 'does not give the tree'],
  ['an option for a commit', { commit: '--upload-pack=false' }, 'artifact', 'not valid at `commit`'],
  ['a verify that failed', { verify: { command: 'x', passed: false } }, 'artifact', 'marked this fix as failed'],
  ['no patch in its patch', { patch: 'Hello\n' }, 'artifact', "can't be read"],
  ['a path in .git', { patch: creating('.git/hooks/pre-push') }, 'artifact', 'does not apply'],
  ['a path that macOS reads as .git', { patch: creating('.g\u200Cit/config') }, 'artifact', 'does not apply'],
  ['a path above the repository', { patch: creating('../outside') }, 'artifact', 'does not apply'],
  [
    'more than 10,000 files',
    { patch: Array.from({ length: 10_001 }, (_, index) => creating(`f${index}`)).join('') },
    'policy',
    '10,001 files',
  ],
])('open-pr refuses an artifact with %s', async (_, fields, conclusion, words) => {
  const job = await start()
  storeFix(job, { 'sum.txt': '3\n' }, fields)
  await expectRefusal(job, conclusion, words)
})

test('the artifact can’t bring in a commit from outside the target’s history', async () => {
  const job = await start()
  job.github.repository.commit('other', { 'unreviewed.txt': 'x\n' })
  storeFix(job, { 'sum.txt': '3\n' }, { on: 'other', base: 'other', branch: 'main' })
  await expectRefusal(job, 'target', 'not in the history of main')
})

test('a missing artifact, a missing file and a wrong digest are each an error', async () => {
  const job = await start()
  await expectRefusal(job, 'artifact', 'no artifact codex-fix', 'needs:')
  job.github.artifacts.put({ 'fix.json': '{}' })
  await expectRefusal(job, 'artifact', 'has no codex.patch')
  storeFix(job, { 'sum.txt': '3\n' })
  job.github.artifacts.stored.get('codex-fix').digest = `sha256:${'0'.repeat(64)}`
  await expectRefusal(job, 'artifact', 'digest')
})

test('a small artifact that would inflate past the limit is refused before it is written', async () => {
  const job = await start()
  job.github.artifacts.put({ 'fix.json': '{}', 'codex.patch': { zeros: 301e6 } })
  // The step could write no file as large.
  const wrap = (argv) => ['bash', '-c', 'ulimit -f 20000; exec "$@"', 'bash', ...argv]
  expectFailure(await openPr(job, {}, { wrap }), 'artifact', 'codex.patch of more than 300,000,000 bytes')
})

test('an archive can’t write outside the folder that it is unpacked in', async () => {
  const job = await start()
  const mark = join(temporaryFolder(), 'mark')
  const paths = [mark, `${'../'.repeat(12)}${mark.slice(1)}`, `a/${'../'.repeat(12)}${mark.slice(1)}`]
  job.github.artifacts.put(Object.fromEntries(paths.map((path) => [path, 'x'])))

  await expectRefusal(job, 'artifact')
  expect(existsSync(mark)).toBe(false)
})

test('the artifact’s words stay words, and fit', async () => {
  const job = await start()
  const noise = Array.from({ length: 200 }, () => '`'.repeat(300))
  const tree = storeFix(
    job,
    { '##[error]name\n::error::name': 'x\n' },
    {
      title: '@acme/owners [skip ci]\n::error::title',
      description: `@acme/owners <img src=x> ![](https://example.com/x.png)\n\n\`\`\`\n${'x'.repeat(200_000)}`,
      verify: { command: '`'.repeat(3_000), passed: true },
      sharedFiles: noise,
      leftOutFiles: noise,
      caveats: Object.fromEntries(CAVEATS.map((caveat) => [caveat, noise])),
    },
  )
  const step = await openPr(job, { body: 'b'.repeat(10_000) })

  expectSuccess(step)
  const [{ title, body, head }] = job.github.pulls
  expect(`${title}\n${body}`).not.toMatch(/@acme|(?<!\\)<img|(?<!\\)!\[\]/)
  expect(job.github.repository.commits('-1', head)[0].commit.message).not.toContain('[skip ci]')
  expect(treeOf(job, head)).toBe(tree)
})
