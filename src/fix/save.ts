import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { OUTPUT_BYTES } from '../actions/final-message.ts'
import type { Job } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import type { Report } from '../actions/report.ts'
import type { Step } from '../actions/step.ts'
import { NO_USAGE } from '../codex/usage.ts'
import { decodeBytes } from '../git/git.ts'
import { Handover } from '../handover/handover.ts'
import { writePatchFile } from '../patch/patch-file.ts'
import { checkSize } from '../patch/policy.ts'
import type { Patch, Recorder } from '../patch/recorder.ts'
import { secretsIn, withoutSecrets } from '../patch/secret-scan.ts'
import { secrets } from '../secrets/redactor.ts'
import { type Caveats, renderEvidence, renderLeftOut } from './evidence.ts'
import { FIX, type FixManifest, MAX_LISTED_PATHS, PATCH_FILE } from './manifest.ts'
import { renderChanges, renderPatch } from './render.ts'
import { findWeakening } from './weakening.ts'

type FixResult = Partial<
  Pick<FixManifest, 'failure' | 'title' | 'description' | 'verify' | 'attempts' | 'usage' | 'model' | 'effort'>
> &
  Pick<FixManifest, 'commit'>

/** What Codex did, if it ran. */
export interface Work {
  recorder: Recorder
  /** The folder of the repository that `verify` ran in. */
  folder: string
  allowSecretsIn: string[]
  refusedSecrets: Iterable<string>
}

/** Writes `codex.patch` and `fix.json`, uploads them and sets the outputs. */
export async function saveFix(
  { job, step, report }: { job: Pick<Job, 'run' | 'isLocal'>; step: Step; report: Report },
  name: string,
  result: FixResult,
  work?: Work,
): Promise<void> {
  const folder = join(step.outputFolder, 'fix')
  const patchFile = join(folder, PATCH_FILE)
  mkdirSync(folder)
  writeFileSync(patchFile, '')

  const patch = await work?.recorder.patch()
  const changes = patch?.changes ?? []
  const [tree, caveats] =
    work && patch && changes.length > 0
      ? await Promise.all([writePatch(work, patch, result, patchFile), caveatsOf(work, patch, result)])
      : [null, undefined]
  // Codex's reply may quote a secret, from its patch or from anywhere else.
  const quoted = work ? await secretsIn('reply.md', `${result.title}\n${result.description}`) : []
  for (const secret of [...(work?.refusedSecrets ?? []), ...quoted.map(({ secret }) => secret)]) secrets.add(secret)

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
    sharedFiles: [],
    leftOutFiles: patch?.leftOut.slice(0, MAX_LISTED_PATHS) ?? [],
    caveats,
    runAttempt: job.run.attempt,
  }
  const handover = new Handover(FIX, name, job.run, step)
  handover.writeManifest(folder, manifest)
  if (manifest.status === 'ready') report.results.push(renderEvidence(manifest))
  else if (patch && patch.leftOut.length > 0) report.results.push(renderLeftOut(patch.leftOut))
  if (changes.length > 0) report.results.push(renderChanges(changes))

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

/** Returns the tree that the file gives. A failed fix is kept for a person to read, and so has to be made harmless. */
async function writePatch(
  { recorder, allowSecretsIn }: Work,
  patch: Patch,
  { failure }: FixResult,
  file: string,
): Promise<string | null> {
  const { git, head } = recorder
  const tooLarge = failure && (await checkSize(git, patch.changes))
  if (tooLarge) {
    log.info(`The patch is not uploaded. ${tooLarge}`)
    return null
  }
  const tree = failure ? await withoutSecrets(git, head, patch.tree, allowSecretsIn) : patch.tree
  if (tree !== patch.tree)
    log.info('The uploaded patch has *** for each secret, since all who can read the repository can read it.')
  await writePatchFile(git, head, { ...patch, tree }, file)
  return tree
}

async function caveatsOf(
  { recorder, folder }: Work,
  patch: Patch,
  { commit, verify, failure }: FixResult,
): Promise<Caveats> {
  const { split, generated, ignoredEdits } = patch
  const weakening =
    !failure && (await findWeakening(recorder.git, { ...patch, commit, folder, command: verify?.command }))
  const lists = Object.entries({ ...weakening, split, generated, ignoredEdits })
  return Object.fromEntries(
    lists.flatMap(([name, paths]) => (paths.length > 0 ? [[name, paths.slice(0, MAX_LISTED_PATHS)]] : [])),
  )
}
