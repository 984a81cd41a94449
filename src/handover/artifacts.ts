// GitHub's artifact service. Its client is most of the bundle, so this file is a chunk of its own.
import { join } from 'node:path'
import client, { type Artifact, ArtifactNotFoundError } from '@actions/artifact'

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
