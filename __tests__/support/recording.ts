import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { inspectCheckout } from '../../src/git/checkout.ts'
import { Recorder } from '../../src/patch/recorder.ts'
import { runProcess } from '../../src/process/run.ts'
import { temporaryFolder } from './cleanup.ts'
import { GIT_ENV, gitIn, writeFiles } from './git.ts'

/** A real checkout of `files`, with a recorder on it. `before` is a script for the job's earlier steps. */
export async function startRecording(files = { 'a.txt': 'a\n' }, before = '', { mayEnterNested = true } = {}) {
  const root = temporaryFolder()
  const git = gitIn(root)
  const shell = (script) => execFileSync('sh', ['-ec', script], { cwd: root, env: GIT_ENV, stdio: 'pipe' })
  writeFiles(root, files)
  shell(`git init -q --template=; git add -A; git commit -qm Start; ${before}`)

  const { signal } = new AbortController()
  const store = join(temporaryFolder(), 'store')
  const recorder = new Recorder(await inspectCheckout(root, signal), {
    store,
    excludedFolders: [],
    run: runProcess,
    mayEnterNested,
    signal,
  })
  await recorder.snapshot('others')

  /** Runs a script or writes files, and gives the patch so far. */
  async function change(edit, author = 'codex') {
    if (typeof edit === 'string') shell(edit)
    else writeFiles(root, edit)
    await recorder.snapshot(author)
    const patch = await recorder.patch()
    return { ...patch, listing: patch.changes.map(({ status, path }) => `${status} ${path}`) }
  }
  return { root, git, recorder, change }
}
