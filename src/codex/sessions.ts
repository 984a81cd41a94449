import { createReadStream, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { parseJsonAs } from '../text/json.ts'
import { LineSplitter } from '../text/lines.ts'
import type { Thread } from './arguments.ts'
import { CodexUsage } from './events.ts'
import { NO_USAGE, type Usage } from './usage.ts'

const SESSION_FILE = /^rollout-.*([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.jsonl$/
const Header = v.object({ payload: v.object({ cwd: v.string(), source: v.string() }) })
const TokenCount = v.object({ payload: v.object({ info: v.object({ total_token_usage: CodexUsage }) }) })

interface Session {
  id: string
  /** Absent for a sub-agent's thread. */
  cwd?: string
  lastUsed: string
  usage: Usage
}

/**
 * Finds the thread that `resume` or `fork` means. Codex's own `--last` starts a new one when it finds none.
 * With `cwd`, `last` means the last thread there: a machine's default home is shared by all its repositories.
 */
export async function findThread(
  home: string,
  { verb, id }: Thread,
  cwd: string | undefined,
): Promise<Thread & { usage: Usage }> {
  let found: Session | undefined
  for (const file of listSessionFiles(home)) {
    if (id !== 'last' && id !== file.id) continue
    const session = await readSession(file.path, file.id)
    const fits = id !== 'last' || (session.cwd !== undefined && session.cwd === (cwd ?? session.cwd))
    if (fits && session.lastUsed >= (found?.lastUsed ?? '')) found = session
  }
  if (!found) {
    const thread = id === 'last' ? `earlier thread${cwd ? ` for ${cwd}` : ''}` : `thread ${id}`
    throw new Error(
      `finds no ${thread} in ${join(home, 'sessions')}. Use the \`codex-home\` of the step that made it; in a later job, restore that folder first.`,
    )
  }
  return { verb, id: found.id, usage: found.usage }
}

export function listSessionFiles(home: string): { id: string; path: string }[] {
  const folder = join(home, 'sessions')
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : []
  return entries.flatMap((entry) => {
    const id = entry.isFile() && SESSION_FILE.exec(entry.name)?.[1]
    return id ? [{ id, path: join(entry.parentPath, entry.name) }] : []
  })
}

async function readSession(path: string, id: string): Promise<Session> {
  // Times come from the records, because a cache or an artifact does not keep modification times.
  const session: Session = { id, lastUsed: '', usage: NO_USAGE }
  const lines = new LineSplitter(2 ** 20, ({ text }) => {
    const start = text.slice(0, 200)
    session.lastUsed = /^\{"timestamp":"([^"]+)"/.exec(start)?.[1] ?? session.lastUsed
    if (start.includes('"session_meta"')) session.cwd ??= parseJsonAs(Header, text)?.payload.cwd
    if (start.includes('"token_count"'))
      session.usage = parseJsonAs(TokenCount, text)?.payload.info.total_token_usage ?? session.usage
  })
  for await (const chunk of createReadStream(path)) lines.push(chunk)
  lines.end()
  return session
}
