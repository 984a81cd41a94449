import { createHash, type Hash } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs'
import { hostname } from 'node:os'
import { dirname, join } from 'node:path'
import { PassThrough, type Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createInflateRaw } from 'node:zlib'
import { extract } from 'tar'
import { Failure } from '../failure.ts'
import { listFolder } from '../files/listing.ts'
import { isRunning } from '../process/kill.ts'

// Inflating is the slowest stage, and it idles whenever it waits for the main thread. Large pieces make that rare.
const PIECE_BYTES = 4 * 2 ** 20
/** A gzip header with no optional field, as npm writes it. */
const BARE_GZIP = Buffer.of(0x1f, 0x8b, 8, 0)
const BARE_GZIP_BYTES = 10
const WANTED = /^package\/vendor\/[^/]+\/(?!codex-resources\/voice\/)/
const STAGING = /^\.staging-(.*)-(\d+)-\w+$/
const ABANDONED_MS = 60 * 60_000

/** Hashes, inflates and extracts in one pass. `folder` appears whole, and only if the hash is right. */
export async function unpack(
  archive: Readable,
  integrity: string | undefined,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const cache = dirname(dirname(folder))
  let staging: string | undefined
  try {
    staging = createStaging(cache)
    const hash = createHash('sha512')
    const readAhead = new PassThrough({ highWaterMark: 2 * PIECE_BYTES })
    const download = pipeline(archive, (chunks) => hashed(chunks, hash), readAhead, {
      signal,
    })
    const extraction = extractFrom(readAhead, staging)
    const [downloaded, extracted] = await Promise.allSettled([download, extraction])

    if (downloaded.status === 'rejected') throw downloaded.reason
    if (!integrity?.split(' ').includes(`sha512-${hash.digest('base64')}`)) {
      throw new Failure(
        'install',
        'The Codex package that was downloaded does not match its SHA-512 hash, so nothing was installed. Check the npm registry or mirror that this runner uses.',
      )
    }
    if (extracted.status === 'rejected') throw extracted.reason
    publish(staging, folder)
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    if (!/^E(ACCES|PERM|ROFS|NOSPC|NOTDIR)$/.test(code)) throw error
    throw new Failure(
      'install',
      `The tool cache ${cache} can't be written (${code}). Free some space, or set RUNNER_TOOL_CACHE to a folder that can.`,
    )
  } finally {
    archive.destroy()
    if (staging) rmSync(staging, { recursive: true, force: true })
  }
}

async function extractFrom(compressed: Readable, folder: string): Promise<void> {
  await once(compressed, 'readable')
  const first: Buffer = compressed.read() ?? Buffer.alloc(0)
  // SHA-512 already proves the archive, so the data is inflated raw, without gzip's slower checksum.
  const isBare = first.length >= BARE_GZIP_BYTES && first.subarray(0, BARE_GZIP.length).equals(BARE_GZIP)
  const inflater = (isBare ? createInflateRaw : createGunzip)({ chunkSize: PIECE_BYTES })
  inflater.write(first.subarray(isBare ? BARE_GZIP_BYTES : 0))
  // Unlike `pipe`, the iterator gives all that has come since it was last asked, so the pieces grow as inflating lags.
  const feeding = pipeline(compressed.iterator({ destroyOnReturn: false }), inflater).catch(() => {})
  try {
    await extract({
      input: inflater,
      cwd: folder,
      strip: 3,
      strict: true,
      preserveOwner: false,
      filter: (path, entry) => entry.type === 'File' && WANTED.test(path),
    })
  } finally {
    // The hash needs every byte, also of an archive that is corrupt.
    inflater.destroy()
    await feeding
    compressed.resume()
  }
}

async function* hashed(chunks: AsyncIterable<Buffer>, hash: Hash): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    hash.update(chunk)
    yield chunk
  }
}

function createStaging(cache: string): string {
  mkdirSync(cache, { recursive: true })
  // Remove the staging folders that killed steps left, but not one that a running job is using.
  for (const { name, path } of listFolder(cache)) {
    const [, host, pid] = STAGING.exec(name) ?? []
    const age = () => Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
    if (pid && ((host === hostname() && !isRunning(Number(pid))) || age() > ABANDONED_MS))
      rmSync(path, { recursive: true, force: true })
  }
  return mkdtempSync(join(cache, `.staging-${hostname()}-${process.pid}-`))
}

function publish(staging: string, folder: string): void {
  chmodSync(staging, 0o755)
  mkdirSync(dirname(folder), { recursive: true })
  try {
    renameSync(staging, folder)
  } catch (error) {
    // Another job got there first.
    if (!existsSync(join(folder, 'codex-package.json'))) throw error
  }
}
