import { statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Sandbox, Thread } from '../codex/arguments.ts'
import { composePrompt, type Data } from '../codex/prompt.ts'
import type { OutputSchema } from '../codex/schema.ts'
import type { Usage } from '../codex/usage.ts'
import { messageOf } from '../failure.ts'
import { CONTEXT_SOURCES, type ContextRequest, type ContextSource } from '../github/context/request.ts'
import * as log from '../report/log.ts'
import type { Job } from '../runner/job.ts'
import { type Flag, readCodexArgs } from './codex-args.ts'
import type { CodexHome } from './codex-home.ts'
import { existingFolder, followLinks, readExactTextFile, readTextFile, usePath } from './files.ts'
import { type HostInputs, readHostInputs } from './host.ts'
import { type Reach, readReach } from './permissions.ts'
import type { InputReader } from './reader.ts'

/** The inputs of every mode that runs the agent. */
export interface AgentInputs extends HostInputs, Reach {
  workingDirectory: string
  model: string | undefined
  effort: string | undefined
  flags: Flag[]
  thread: (Thread & { usage: Usage }) | undefined
  contextFiles: Data[]
  context: ContextRequest
  outputFile: string | undefined
}

interface Usual {
  sandbox: Sandbox
  context: ContextSource[]
  /** The mode posts to a pull request or issue, so `number` has a use without any context. */
  posts: boolean
}

export async function readAgentInputs(
  reader: InputReader,
  job: Job,
  env: NodeJS.ProcessEnv,
  usual: Usual,
): Promise<AgentInputs> {
  const { workspace } = job
  // First, since a flag can stand for an input.
  const flags = readCodexArgs(reader, workspace)
  const host = await readHostInputs(reader, job, env, flags)
  const workingDirectory =
    (await usePath(reader, 'working-directory', workspace, reader.text('working-directory'), existingFolder)) ??
    workspace
  return {
    ...host,
    ...readReach(reader, env, host, flags, usual.sandbox),
    workingDirectory,
    model: reader.text('model'),
    effort: reader.text('effort'),
    flags,
    thread: await readThread(reader, host.home, workingDirectory),
    contextFiles: await readContextFiles(reader, workspace),
    context: readContextRequest(reader, usual),
    outputFile: await usePath(reader, 'output-file', workspace, reader.text('output-file'), writablePath),
  }
}

/** Exactly one of `prompt` and `prompt-file`. */
export async function readPrompt(reader: InputReader, workspace: string, contextFiles: Data[]): Promise<string> {
  reader.atMostOne('prompt', 'prompt-file')
  if (!reader.has('prompt') && !reader.has('prompt-file')) {
    reader.problem(
      'Set `prompt` or `prompt-file`: both are empty. To install Codex without running it, use `mode: setup`.',
    )
  }
  const fromFile = await usePath(reader, 'prompt-file', workspace, reader.text('prompt-file'), readExactTextFile)
  const prompt = reader.raw('prompt') ?? fromFile ?? ''
  try {
    composePrompt(prompt, contextFiles)
  } catch (error) {
    reader.refuse(contextFiles.length > 0 ? 'context-file' : 'prompt-file', `is too long. ${messageOf(error)}`)
  }
  return prompt
}

export async function readSchema(reader: InputReader, workspace: string): Promise<OutputSchema | undefined> {
  reader.atMostOne('output-schema', 'output-schema-file')
  const fromFile = await usePath(
    reader,
    'output-schema-file',
    workspace,
    reader.text('output-schema-file'),
    readExactTextFile,
  )
  const source = reader.text('output-schema') ?? fromFile
  if (source === undefined) return undefined
  try {
    return (await import('../codex/schema.ts')).compileSchema(source)
  } catch (error) {
    return reader.refuse(
      fromFile ? 'output-schema-file' : 'output-schema',
      `is not a JSON Schema: ${messageOf(error)}. Correct it.`,
    )
  }
}

async function readThread(
  reader: InputReader,
  home: CodexHome,
  workingDirectory: string,
): Promise<AgentInputs['thread']> {
  reader.atMostOne('resume', 'fork')
  const [thread] = (['resume', 'fork'] as const).flatMap((verb) => {
    const id = reader.matching(
      verb,
      /^(last|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$/i,
      '`last`, or the `thread-id` output of an earlier step',
    )
    return id ? [{ verb, id: id.toLowerCase() }] : []
  })
  if (!thread) return undefined
  const { findThread } = await import('../codex/sessions.ts')
  return findThread(home.path, thread, home.isDefault ? workingDirectory : undefined).catch((error) =>
    reader.refuse(thread.verb, messageOf(error)),
  )
}

async function readContextFiles(reader: InputReader, workspace: string): Promise<Data[]> {
  const files: Data[] = []
  for (const source of reader.list('context-file')) {
    const text = await usePath(reader, 'context-file', workspace, source, readTextFile)
    if (text?.includes('\uFFFD'))
      log.warning(`\`context-file\` ${source} has bytes that are not UTF-8. Codex sees \uFFFD in their place.`)
    if (text !== undefined) files.push({ source, text })
  }
  return files
}

function readContextRequest(reader: InputReader, usual: Usual): ContextRequest {
  const sources = [...new Set([...usual.context, ...reader.choices('context', CONTEXT_SOURCES)])]
  const request = {
    sources,
    number: reader.wholeNumber('number'),
    since: reader.text('since'),
    excludePaths: reader.globs('exclude-paths'),
  }
  const uses = [
    ['since', sources.includes('unreleased'), '`context: unreleased`'],
    ['exclude-paths', sources.includes('pull-request'), '`context: pull-request`'],
    [
      'number',
      usual.posts || sources.includes('pull-request') || sources.includes('issue'),
      '`comment: true`, or `context: pull-request` or `issue`',
    ],
  ] as const
  for (const [name, isUsed, companion] of uses) {
    if (reader.has(name) && !isUsed)
      reader.refuse(name, `has no use without ${companion}. Add that, or remove this input.`)
  }
  return request
}

function writablePath(workspace: string, path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats && !stats.isFile()) throw new Error('it is a folder or a device. Name a file')
  return join(followLinks(workspace, dirname(path)), basename(path))
}
