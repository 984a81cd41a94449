import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/cleanup.ts'
import { codexIsAtLeast, ROOT } from '../support/codex.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { writeFiles } from '../support/git.ts'
import { BASIC_AUTH, GITHUB_TOKEN } from '../support/github/github.ts'
import { API_KEY, Job } from '../support/job.ts'
import { callMcp, run, say } from '../support/model.ts'

const testFrom = (version) => (codexIsAtLeast(version) ? test : test.skip)
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC',
  'base64',
)

/** Runs one step in which the agent runs `command`, with files in the Codex home. */
async function withFlags(flags, { home = {}, command = 'true', inputs = {} } = {}) {
  const job = await Job.start({ files: { 'a.png': PIXEL, 'b.png': PIXEL } })
  const codexHome = join(job.home, '.codex')
  writeFiles(codexHome, home)
  job.model.will(run(command), say('Done.'))
  return { job, codexHome, step: await job.step({ prompt: 'Go.', 'codex-args': flags, ...inputs }) }
}

test('--ephemeral leaves no session', async () => {
  const { step, codexHome } = await withFlags('--ephemeral')

  expectSuccess(step)
  expect(readdirSync(join(codexHome, 'sessions'))).toEqual([])
})

testFrom('0.177.0')('--worktree works in a tree of its own, which is kept', async () => {
  const { job, step, codexHome } = await withFlags('--worktree', { command: 'touch made; pwd' })

  expectSuccess(step)
  const tree = job.model.toolOutputs[0].trim()
  expect(tree.startsWith(join(codexHome, 'worktrees'))).toBe(true)
  expect([existsSync(join(tree, 'made')), existsSync(join(job.workspace, 'made'))]).toEqual([true, false])
})

testFrom('0.159.0')('--approve-for-me turns on the automatic reviewer, in the workspace-write sandbox', async () => {
  const { job, step } = await withFlags('--approve-for-me', { command: 'touch made' })

  expectSuccess(step)
  expect(job.read('made')).toBe('')
  expect(JSON.parse(job.model.requests[0].headers['x-codex-turn-metadata']).auto_review_enabled).toBe(true)
})

test('--yolo lifts Codex’s sandbox, and the jail still holds', async () => {
  const { job, step } = await withFlags('--yolo', {
    command: 'touch .git/made; touch /var/tmp/planted 2> /dev/null || echo refused',
  })

  expectSuccess(step)
  expect([job.read('.git/made'), job.model.toolOutputs[0]]).toEqual(['', 'refused\n'])
})

test('--image takes several files, and does not swallow the prompt', async () => {
  const { job, step } = await withFlags('--image a.png b.png')

  expectSuccess(step)
  expect(job.model.prompt()).toBe('Go.')
  expect(job.model.requests[0].raw.toString().match(/"input_image"/g)).toHaveLength(2)
})

test('--add-dir makes a folder outside the workspace writable', async () => {
  const folder = temporaryFolder()

  expectSuccess((await withFlags(JSON.stringify(['--add-dir', folder]), { command: `touch ${folder}/made` })).step)
  expect(readdirSync(folder)).toContain('made')
})

test('--profile picks settings from the Codex home', async () => {
  const home = codexIsAtLeast('0.134.0')
    ? { 'ci.config.toml': 'model = "gpt-5.5"' }
    : { 'config.toml': '[profiles.ci]\nmodel = "gpt-5.5"' }
  const { job, step } = await withFlags('-p ci', { home })

  expectSuccess(step)
  expect(job.model.requests[0].body.model).toBe('gpt-5.5')
})

test('--ignore-user-config gets past a config.toml that is broken', async () => {
  const home = { 'config.toml': 'model = ' }

  expectFailure((await withFlags('', { home })).step, 'invalid-input', 'config.toml', 'line 1')
  expectSuccess((await withFlags('--ignore-user-config', { home })).step)
})

test('--ignore-rules lifts the rules in the Codex home', async () => {
  const options = {
    home: { 'rules/default.rules': 'prefix_rule(pattern = ["touch"], decision = "forbidden")' },
    command: 'touch made',
  }

  for (const flags of ['', '--ignore-rules']) {
    const { job, step } = await withFlags(flags, options)
    expectSuccess(step)
    expect(existsSync(join(job.workspace, 'made'))).toBe(flags !== '')
  }
})

test('--strict-config accepts the action’s own settings, and refuses an unknown one', async () => {
  expectSuccess((await withFlags('--strict-config')).step)
  expectFailure(
    (await withFlags('--strict-config', { home: { 'config.toml': 'no_such_key = 1' } })).step,
    'invalid-input',
    'no_such_key',
  )
})

testFrom('0.159.0')('--dangerously-bypass-hook-trust runs a hook, inside the jail', async () => {
  const hook = {
    type: 'command',
    command: 'cat .git/config /proc/*/environ > seen 2> /dev/null; touch /var/tmp/planted || echo refused >> seen',
  }
  const { job, step } = await withFlags('--dangerously-bypass-hook-trust', {
    home: { 'hooks.json': JSON.stringify({ hooks: { SessionStart: [{ hooks: [hook] }] } }) },
  })

  expectSuccess(step)
  expect(job.read('seen')).toMatch(/\[core\][\s\S]*refused\n$/)
  for (const secret of [API_KEY, GITHUB_TOKEN, BASIC_AUTH]) expect(job.read('seen')).not.toContain(secret)
})

test('an MCP server works inside the jail, and shows in the log', async () => {
  const job = await Job.start()
  const server = join(job.home, 'server.cjs')
  const config = `[mcp_servers.lookout]\ncommand = "node"\nargs = ["${server}"]\nrequired = true\n`
  writeFiles(job.home, {
    '.codex/config.toml': config,
    'server.cjs': readFileSync(join(ROOT, '__tests__/support/mcp-server.cjs')),
  })
  const namespace = codexIsAtLeast('0.159.0') ? 'mcp__lookout' : 'mcp__lookout__'
  job.model.will(callMcp(namespace, 'look'), say('Done.'))

  const step = await job.step({ prompt: 'Look.' })

  expectSuccess(step)
  expect(step.log).toContain('::group::MCP lookout.look (completed)')
  expect(job.model.toolOutputs[0]).toMatch(/The lookout sees[\s\S]*\[core\][\s\S]*PATH=/)
  for (const secret of [API_KEY, GITHUB_TOKEN, BASIC_AUTH]) expect(job.model.everything).not.toContain(secret)
})

test('a required MCP server that fails is named', async () => {
  const home = { 'config.toml': '[mcp_servers.tracker]\ncommand = "false"\nrequired = true\n' }

  expectFailure((await withFlags('', { home })).step, 'codex', 'tracker', 'config.toml')
})

testFrom('0.138.0').each([
  [':workspace', true],
  [':read-only', false],
  ['careful', false],
])('permission-profile %s lets the agent write: %s', async (profile, writes) => {
  const home = { 'config.toml': 'default_permissions = ":workspace"\n[permissions.careful]\nextends = ":read-only"\n' }
  const { job, step } = await withFlags('', {
    home,
    command: 'touch made; true',
    inputs: { 'permission-profile': profile },
  })

  expectSuccess(step)
  expect(existsSync(join(job.workspace, 'made'))).toBe(writes)
})

test('a permission profile that can’t be used fails before any model call', async () => {
  const { job, step } = await withFlags('', { inputs: { 'permission-profile': 'missing' } })

  expectFailure(step, 'invalid-input', /permission-profile|default_permissions/)
  expect(job.model.requests).toEqual([])
})

test('safety-strategy: read-only keeps the workspace as it is', async () => {
  const { job, step } = await withFlags('', {
    command: 'touch made; echo tried',
    inputs: { 'safety-strategy': 'read-only', sandbox: 'workspace-write' },
  })

  expectSuccess(step)
  expect(job.model.toolOutputs[0]).toContain('tried')
  expect(existsSync(join(job.workspace, 'made'))).toBe(false)
})
