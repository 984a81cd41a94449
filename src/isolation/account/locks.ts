import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { Failure, messageOf } from '../../failure.ts'
import { listFolder } from '../../files/listing.ts'
import { isInside, pathAndParents, realPath } from '../../files/paths.ts'

const SHARED_FOLDERS = ['/tmp', '/var/tmp']
const ANY_BY_OTHERS = 0o077
const WRITE_BY_OTHERS = 0o022

/** With no jail, file permissions are all that keeps an account out. These changes to them last for the step. */
export class Locks {
  readonly #undo: (() => void)[] = []

  /** Closes files and folders to all but their owners. */
  close(paths: string[]): void {
    for (const path of paths) this.#remove(ANY_BY_OTHERS, path)
  }

  /** Git stops at a config that it can't read, so that is rewritten instead. */
  replace(texts: Map<string, string>): void {
    for (const [path, text] of texts) {
      const original = readFileSync(path)
      this.#undo.push(() => writeFileSync(path, original))
      writeFileSync(path, text)
    }
  }

  /** Only their owners can then change or move these paths, or the entries of those that are folders. */
  forbidWrites(paths: string[]): void {
    const entries = paths.flatMap((path) => listFolder(path).map((entry) => entry.path))
    const real = [...paths, ...entries].flatMap((path) => [realPath(dirname(path)), realPath(path)])
    for (const path of new Set(real.flatMap(pathAndParents)))
      if (!SHARED_FOLDERS.includes(path) && !isInside('/dev', path)) this.#remove(WRITE_BY_OTHERS, path)
  }

  release(): void {
    for (const undo of this.#undo.splice(0).reverse()) undo()
  }

  #remove(bits: number, path: string): void {
    const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0
    if ((mode & bits) === 0) return
    try {
      chmodSync(path, mode & ~bits)
    } catch (error) {
      // Nothing can be written on a read-only mount anyway.
      if ((error as NodeJS.ErrnoException).code === 'EROFS' && bits === WRITE_BY_OTHERS) return
      throw lockFailure(path, error)
    }
    this.#undo.push(() => existsSync(path) && chmodSync(path, mode))
  }
}

function lockFailure(path: string, error: unknown): Failure {
  return new Failure(
    'sandbox',
    `${path} could not be closed to \`codex-user\`: ${messageOf(error)}. Mount it so that only its owner can use it, or hand it over with \`pass-files\`.`,
  )
}
