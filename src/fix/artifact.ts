import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import client, { type Artifact, ArtifactNotFoundError } from '@actions/artifact'
import { Failure, messageOf } from '../failure.ts'
import { MOST_BYTES } from '../patch/limits.ts'
import * as log from '../report/log.ts'
import { type Step, until } from '../runner/step.ts'
import { number } from '../text/wording.ts'
import { MANIFEST_FILE, type Manifest, PATCH_FILE, parseManifest } from './manifest.ts'

/** A patch holds the old content as well as the new, and binary files in Base85. */
const PATCH_BYTES = 3 * MOST_BYTES
const MANIFEST_BYTES = 4 * 2 ** 20

export interface StoredFix {
  manifest: Manifest
  patchFile: string
  url: string
}

export function artifactName(name: string): string {
  return `${name}-fix`
}

/** Uploads the two files in `folder`. It replaces the artifact of an earlier attempt of the run, and no other. */
export async function uploadFix(step: Step, name: string, folder: string): Promise<string> {
  const clash = new Failure(
    'artifact',
    `Another step of this run has uploaded the artifact ${artifactName(name)}. Give each \`generate-fix\` step its own \`name\`.`,
  )
  return translated('uploaded', step.graceSignal, async () => {
    const earlier = await find(name)
    if (earlier) {
      if ((await attemptOf(step, earlier)) >= step.job.runAttempt) throw clash
      await client.deleteArtifact(artifactName(name))
    }
    const files = [PATCH_FILE, MANIFEST_FILE].map((file) => join(folder, file))
    const { id } = await client
      .uploadArtifact(artifactName(name), files, folder, { compressionLevel: 1 })
      .catch((error) => {
        throw /\(409\)/.test(messageOf(error)) ? clash : error
      })
    return `${step.job.runUrl}/artifacts/${id}`
  })
}

export function downloadFix(step: Step, name: string): Promise<StoredFix> {
  return translated('downloaded', step.signal, async () => {
    const artifact = await find(name)
    if (artifact) return download(step, artifact)
    throw new Failure(
      'artifact',
      `This run has no artifact ${artifactName(name)}. Make this job \`needs:\` the one with \`mode: generate-fix\`, and give both the same \`name\`.`,
    )
  })
}

async function find(name: string) {
  try {
    return (await client.getArtifact(artifactName(name))).artifact
  } catch (error) {
    if (error instanceof ArtifactNotFoundError) return undefined
    throw error
  }
}

/** A damaged fix counts as the first attempt's, so that a re-run can replace it. What is no fix is never replaced. */
async function attemptOf(step: Step, artifact: Artifact): Promise<number> {
  try {
    return (await download(step, artifact)).manifest.runAttempt
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    return existsSync(join(folderFor(step, artifact.id), MANIFEST_FILE)) ? 1 : Number.POSITIVE_INFINITY
  }
}

function folderFor(step: Step, id: number): string {
  return join(step.scratch, `artifact-${id}`)
}

async function download(step: Step, { id, size, digest }: Artifact): Promise<StoredFix> {
  const refuse = (problem: string) =>
    new Failure('artifact', `The artifact ${problem}. Run the \`generate-fix\` job again.`)
  if (size > PATCH_BYTES) throw refuse(`has ${number(size)} bytes, more than any patch within the limit of 100 MB`)
  const folder = folderFor(step, id)
  const { digestMismatch } = await client.downloadArtifact(id, { path: folder, expectedHash: digest })
  if (digestMismatch) throw refuse('does not match its digest')

  for (const [file, limit] of [
    [MANIFEST_FILE, MANIFEST_BYTES],
    [PATCH_FILE, PATCH_BYTES],
  ] as const) {
    const stats = lstatSync(join(folder, file), { throwIfNoEntry: false })
    if (!stats?.isFile()) throw refuse(`has no ${file}`)
    if (stats.size > limit) throw refuse(`has a ${file} of more than ${number(limit)} bytes`)
  }
  const manifest = parseManifest(readFileSync(join(folder, MANIFEST_FILE), 'utf8'))
  return { manifest, patchFile: join(folder, PATCH_FILE), url: `${step.job.runUrl}/artifacts/${id}` }
}

function translated<T>(verb: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  return log
    .folded(`The artifact is being ${verb}`, () => until(signal, work()))
    .catch((error) => {
      if (error instanceof Failure) throw error
      throw new Failure('artifact', `The fix could not be ${verb}: ${messageOf(error)}\nRun the job again.`)
    })
}
