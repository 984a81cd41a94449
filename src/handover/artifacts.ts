// GitHub's artifact service. Its client is most of the bundle, so this file is a chunk of its own.
import { join } from 'node:path'
import client, { type Artifact, ArtifactNotFoundError } from '@actions/artifact'
import { messageOf } from '../failure.ts'

/** The client tells most of its errors apart only by their words. */
const OUTAGE =
  /after \d+ attempts|Unable to make request|stalled|timeout|socket hang up|\bE(CONN|TIMEDOUT|PIPE|AI_AGAIN)/i

export function isOutage(error: unknown): boolean {
  const { statusCode = 0, code = '' } = error as { statusCode?: number; code?: string }
  return statusCode >= 500 || OUTAGE.test(`${code} ${messageOf(error)}`)
}

export async function findArtifact(name: string): Promise<Artifact | undefined> {
  try {
    return (await client.getArtifact(name)).artifact
  } catch (error) {
    if (error instanceof ArtifactNotFoundError) return undefined
    throw error
  }
}

/** Returns the artifact's id. */
export async function uploadArtifact(name: string, folder: string, files: string[]): Promise<number | undefined> {
  const paths = files.map((file) => join(folder, file))
  return (await client.uploadArtifact(name, paths, folder, { compressionLevel: 1 })).id
}

export function downloadArtifact({ id, digest }: Artifact, folder: string): Promise<{ digestMismatch?: boolean }> {
  return client.downloadArtifact(id, { path: folder, expectedHash: digest })
}

export async function deleteArtifact(name: string): Promise<void> {
  await client.deleteArtifact(name)
}
