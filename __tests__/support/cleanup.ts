import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'

const pending = []

export function onCleanUp(action) {
  pending.push(action)
}

export async function cleanUp() {
  while (pending.length > 0) await pending.pop()()
}

/** By default not under /tmp, which the agent may write to. */
export function temporaryFolder(parent = '/var/tmp') {
  const folder = realpathSync(mkdtempSync(join(parent, 'codex-exec-test-')))
  chmodSync(folder, 0o755)
  onCleanUp(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  return folder
}
