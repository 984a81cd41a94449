import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Run } from '../agent/host.ts'
import { OUTPUT_BYTES } from '../agent/message.ts'
import { NO_USAGE } from '../codex/usage.ts'
import { type Change, readable } from '../patch/git.ts'
import { checkSize } from '../patch/policy.ts'
import type { Recorder } from '../patch/recorder.ts'
import { findSecrets, KNOWN_SECRET } from '../patch/secret-scan.ts'
import * as log from '../report/log.ts'
import { secrets } from '../safety/secrets.ts'
import { uploadFix } from './artifact.ts'
import { MANIFEST_FILE, type Manifest, MOST_LISTED, PATCH_FILE } from './manifest.ts'
import { renderCaveats, renderChanges } from './render.ts'

type Facts = Partial<Pick<Manifest, 'failure' | 'title' | 'description' | 'verify' | 'attempts' | 'usage'>> &
  Pick<Manifest, 'commit'>

/** Writes `codex.patch` and `fix.json`, uploads them and sets the outputs. With no `recorder`, Codex never ran. */
export async function handOver({ step, report }: Run, name: string, facts: Facts, recorder?: Recorder): Promise<void> {
  const folder = join(step.keptFolder, 'fix')
  const patchFile = join(folder, PATCH_FILE)
  mkdirSync(folder)
  writeFileSync(patchFile, '')

  const patch = await recorder?.patch()
  const changes = patch?.changes ?? []
  let tree: string | null = null
  if (recorder && patch && changes.length > 0) {
    report.results.push(renderChanges(changes))
    // A fix that passed has been through policy. A failed one is uploaded for a person to read, if that is harmless.
    const objection = facts.failure && (await objectionTo(recorder, patch.tree, changes))
    if (objection) log.info(`The patch is not uploaded. ${objection}`)
    else {
      await recorder.write(patch, patchFile)
      tree = patch.tree
    }
  }

  const manifest: Manifest = {
    format: 1,
    status: facts.failure ? 'failed' : tree ? 'ready' : 'unchanged',
    failure: null,
    tree,
    title: '',
    description: '',
    verify: null,
    attempts: 0,
    usage: NO_USAGE,
    ...facts,
    sharedFiles: patch?.shared.slice(0, MOST_LISTED) ?? [],
    leftOutFiles: patch?.leftOut.slice(0, MOST_LISTED) ?? [],
    runAttempt: step.job.runAttempt,
  }
  // An object id is no secret, even if a variable with a secret's name holds it.
  const isText = (key: string, value: unknown) => typeof value === 'string' && key !== 'commit' && key !== 'tree'
  const redacted = JSON.stringify(manifest, (key, value) => (isText(key, value) ? secrets.redact(value) : value), 2)
  writeFileSync(join(folder, MANIFEST_FILE), `${redacted}\n`)
  const caveats = tree && renderCaveats(manifest)
  if (caveats) report.results.push(caveats)

  const changedFiles = JSON.stringify(changes.map(({ path }) => readable(path)))
  const fits = Buffer.byteLength(changedFiles) <= OUTPUT_BYTES / 2
  if (!fits)
    log.warning(
      'The list of changed files is too long for an output, so `changed-files` is not set. `git apply --numstat` on `patch-file` gives it.',
    )
  report.set({ 'has-patch': false, 'changed-files': fits ? changedFiles : undefined, 'patch-file': patchFile })
  if (!step.job.local) report.facts.push(`[artifact](${await uploadFix(step, name, folder)})`)
  report.set({ 'has-patch': manifest.status === 'ready' })
}

async function objectionTo({ git, head }: Recorder, tree: string, changes: Change[]): Promise<string | undefined> {
  const tooLarge = await checkSize(git, changes)
  if (tooLarge) return tooLarge
  const holdsSecret = (await findSecrets(git, head, tree)).some((finding) => finding.endsWith(`(${KNOWN_SECRET})`))
  return holdsSecret
    ? `It holds ${KNOWN_SECRET}, and anyone who can read the repository can read its artifacts.`
    : undefined
}
