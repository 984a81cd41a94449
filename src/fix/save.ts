import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { OUTPUT_BYTES } from '../actions/final-message.ts'
import type { Job } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { Report } from '../actions/report.ts'
import type { Step } from '../actions/step.ts'
import { NO_USAGE } from '../codex/usage.ts'
import { decodeBytes } from '../git/git.ts'
import type { Change } from '../git/objects.ts'
import { Handover } from '../handover/handover.ts'
import { writePatchFile } from '../patch/patch-file.ts'
import { checkSize } from '../patch/policy.ts'
import type { Recorder } from '../patch/recorder.ts'
import { findSecrets, KNOWN_SECRET } from '../patch/secret-scan.ts'
import { FIX, type FixManifest, MAX_LISTED_PATHS, PATCH_FILE } from './manifest.ts'
import { renderCaveats, renderChanges, renderPatch } from './render.ts'

type FixResult = Partial<
  Pick<FixManifest, 'failure' | 'title' | 'description' | 'verify' | 'attempts' | 'usage' | 'model' | 'effort'>
> &
  Pick<FixManifest, 'commit'>

/** Writes `codex.patch` and `fix.json`, uploads them and sets the outputs. With no `recorder`, Codex never ran. */
export async function saveFix(
  { job, step, report }: { job: Pick<Job, 'run' | 'isLocal'>; step: Step; report: Report },
  name: string,
  result: FixResult,
  recorder?: Recorder,
): Promise<void> {
  const folder = join(step.outputFolder, 'fix')
  const patchFile = join(folder, PATCH_FILE)
  mkdirSync(folder)
  writeFileSync(patchFile, '')

  const patch = await recorder?.patch()
  const changes = patch?.changes ?? []
  let tree: string | null = null
  if (recorder && patch && changes.length > 0) {
    report.results.push(renderChanges(changes))
    // A fix that passed has been through policy. A failed one is uploaded for a person to read, if that is harmless.
    const refusal = result.failure && (await reasonNotToUpload(recorder, patch.tree, changes))
    if (refusal) log.info(`The patch is not uploaded. ${refusal}`)
    else {
      await writePatchFile(recorder.git, recorder.head, patch, patchFile)
      tree = patch.tree
    }
  }

  const manifest: FixManifest = {
    format: 1,
    status: result.failure ? 'failed' : tree ? 'ready' : 'unchanged',
    failure: null,
    tree,
    title: '',
    description: '',
    verify: null,
    attempts: 0,
    usage: NO_USAGE,
    ...result,
    sharedFiles: patch?.shared.slice(0, MAX_LISTED_PATHS) ?? [],
    leftOutFiles: patch?.leftOut.slice(0, MAX_LISTED_PATHS) ?? [],
    runAttempt: job.run.attempt,
  }
  const handover = new Handover(FIX, name, job.run, step)
  handover.writeManifest(folder, manifest)
  const caveats = tree && renderCaveats(manifest)
  if (caveats) report.results.push(caveats)

  const changedFiles = JSON.stringify(changes.map(({ path }) => decodeBytes(path)))
  const fits = Buffer.byteLength(changedFiles) <= OUTPUT_BYTES / 2
  if (!fits)
    log.warning(
      'The list of changed files is too long for an output, so `changed-files` is not set. `git apply --numstat` on `patch-file` gives it.',
    )
  report.set({ 'has-patch': false, 'changed-files': fits ? changedFiles : undefined, 'patch-file': patchFile })
  try {
    if (!job.isLocal) report.facts.push(`[artifact](${await handover.send(folder)})`)
  } catch (error) {
    if (tree) report.results.push(await renderPatch(patchFile))
    throw error
  }
  report.set({ 'has-patch': manifest.status === 'ready' })
}

async function reasonNotToUpload(
  { git, head }: Recorder,
  tree: string,
  changes: Change[],
): Promise<string | undefined> {
  const tooLarge = await checkSize(git, changes)
  if (tooLarge) return tooLarge
  const holdsSecret = (await findSecrets(git, head, tree)).some((finding) => finding.endsWith(`(${KNOWN_SECRET})`))
  return holdsSecret
    ? `It holds ${KNOWN_SECRET}, and anyone who can read the repository can read its artifacts.`
    : undefined
}
