import { createWriteStream } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { openPromise } from 'yauzl'

/**
 * Takes the files that `limits` names out of an archive, and no others. Returns the size of each that it has.
 * One that is past its limit is not written, and yauzl stops at one that is larger than it claims.
 */
export async function unzip(
  archive: string,
  folder: string,
  limits: Map<string, number>,
): Promise<Map<string, number>> {
  const sizes = new Map<string, number>()
  const zip = await openPromise(archive)
  for await (const entry of zip.eachEntry()) {
    const { fileName, uncompressedSize } = entry
    const limit = limits.get(fileName)
    if (limit === undefined || sizes.has(fileName)) continue
    sizes.set(fileName, uncompressedSize)
    if (uncompressedSize <= limit)
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(join(folder, fileName)))
  }
  return sizes
}
