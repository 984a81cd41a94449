// GitHub's artifact service. Its client is most of the bundle, so this file is a chunk of its own.

import { join } from 'node:path'
import client, { type Artifact, GHESNotSupportedError } from '@actions/artifact'
import { messageOf } from '../failure.ts'
import { listFolder } from '../files/listing.ts'

/** The client tells most of its errors apart only by their words. */
const OUTAGE =
  /after \d+ attempts|Unable to make request|stalled|timeout|socket hang up|\bE(CONN|TIMEDOUT|PIPE|AI_AGAIN)/i

export { unzip } from './zip.ts'

export function isUnsupported(error: unknown): boolean {
  return error instanceof GHESNotSupportedError
}

export function isOutage(error: unknown): boolean {
  const { statusCode = 0, code = '' } = error as { statusCode?: number; code?: string }
  return statusCode >= 500 || OUTAGE.test(`${code} ${messageOf(error)}`)
}

export async function listArtifacts(): Promise<Artifact[]> {
  return (await client.listArtifacts()).artifacts
}

/** Returns the artifact's id. */
export async function uploadArtifact(name: string, folder: string, files: string[]): Promise<number | undefined> {
  const paths = files.map((file) => join(folder, file))
  return (await client.uploadArtifact(name, paths, folder, { compressionLevel: 1 })).id
}

/** Returns the path of the archive, or nothing if it does not match its digest. The client would inflate any size. */
export async function downloadArtifact({ id, digest }: Artifact, folder: string): Promise<string | undefined> {
  const { digestMismatch } = await client.downloadArtifact(id, {
    path: folder,
    expectedHash: digest,
    skipDecompress: true,
  })
  return digestMismatch ? undefined : listFolder(folder)[0]?.path
}

export async function deleteArtifact(name: string): Promise<void> {
  await client.deleteArtifact(name)
}
