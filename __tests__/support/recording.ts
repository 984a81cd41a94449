import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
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
  const recorder = await Recorder.start(await inspectCheckout(root, signal), {
    store,
    excludedFolders: [],
    run: runProcess,
    mayEnterNested,
    reclaimFiles: async () => {},
    signal,
  })

  /** Runs a script or writes files. A file's time lags the clock by a few milliseconds, which starting Codex takes too. */
  async function apply(edit) {
    await setTimeout(12)
    if (typeof edit === 'string') shell(edit)
    else writeFiles(root, edit)
  }

  /** Makes an edit as a turn of Codex's, and gives the patch so far. */
  async function change(edit) {
    await recorder.recordTurn(() => apply(edit))
    const patch = await recorder.patch()
    return { ...patch, listing: patch.changes.map(({ status, path }) => `${status} ${path}`) }
  }
  return { root, git, recorder, apply, change }
}
