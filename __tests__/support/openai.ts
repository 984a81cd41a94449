import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ciSettings } from '../../src/codex/arguments.ts'
import { codexFolder } from './codex.ts'
import { API_KEY } from './job.ts'
import { sendItems, USAGE } from './model.ts'
import { acceptSockets } from './model-socket.ts'
import { sendJson } from './server.ts'
import { tlsProxy } from './tls-proxy.ts'

export const CODEX = join(codexFolder(), 'bin/codex')

/** Puts the job's model behind a proxy, under OpenAI's name. `step` runs the action with its default endpoint. */
export async function asOpenAi(job, otherHosts = {}) {
  const proxy = await tlsProxy({
    'api.openai.com': (request, response) => job.model.handle(request, response),
    ...otherHosts,
  })
  acceptSockets(job.model, proxy.server)
  Object.assign(job.env, proxy.env)
  const step = (inputs, options) => job.step({ prompt: 'Go.', 'responses-api-endpoint': undefined, ...inputs }, options)
  return { proxy, step }
}

/** Runs Codex with its built-in provider and the key itself, as the action would run it otherwise. */
export async function plainCodex(job, args = [], sandbox = ['--sandbox', 'workspace-write']) {
  const CODEX_HOME = join(job.home, '.codex')
  mkdirSync(CODEX_HOME, { recursive: true })
  const SSL_CERT_FILE = job.env.NODE_EXTRA_CA_CERTS
  const settings = [...ciSettings(), '-c', 'approval_policy="never"', ...sandbox]
  const child = spawn(CODEX, ['exec', '--json', ...settings, ...args, '-'], {
    cwd: job.workspace,
    timeout: 30_000,
    env: { ...job.runnerEnvironment, CODEX_HOME, CODEX_API_KEY: API_KEY, SSL_CERT_FILE },
  })
  child.stdin.end('Go.')
  const [events, diagnostics, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  if (exitCode !== 0) throw new Error(`Plain Codex failed:\n${events}\n${diagnostics}`)
}

/** The flags by which the jail describes itself to the model, from the debug log of a step. */
export function jailFlagsOf({ commands }) {
  const logged = commands.find(({ data }) => data.startsWith("Codex's arguments: ")).data
  const settings = JSON.parse(logged.slice(logged.indexOf('[')))
  return settings
    .filter((arg) => /^(default_permissions|permissions\.|developer_instructions)/.test(arg))
    .flatMap((arg) => ['-c', arg])
}

/** A reply that fills the context window, so that Codex compacts the history. */
export const overflowing = (item) => (_, response) => sendItems(response, [item], { ...USAGE, total_tokens: 5e6 })

const SEALED = { type: 'compaction', encrypted_content: 'sealed' }

/** Older releases of Codex ask for it on a route of its own. */
export const compaction = ({ url }, response) =>
  url.endsWith('/compact') ? sendJson(response, 200, { output: [SEALED], usage: USAGE }) : SEALED

export const FOUND = (_, response) => sendJson(response, 200, { encrypted_output: 'sealed', output: 'Ducks swim.' })
