import { isUtf8 } from 'node:buffer'
import { existsSync, lstatSync, readFileSync, readlinkSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { MAX_PROMPT_BYTES, PROMPT_LIMIT } from '../codex/prompt.ts'
import { Failure, messageOf } from '../failure.ts'
import { isInside, pathAndParents, realPath } from '../files/paths.ts'
import { decodeText } from '../text/decode.ts'
import { formatNumber } from '../text/format.ts'
import type { InputName } from './names.ts'
import type { InputReader } from './reader.ts'

/** As many links as Linux follows in one path. */
const MAX_LINKS = 40

/** An absolute path. One that leads through the workspace is spelt from there, so that `followLinks` knows it as such. */
export function resolvePath({ workspace, startFolder }: InputReader, path: string): string {
  const absolute = resolve(startFolder, path.replace(/^~(?=$|[/\\])/, homedir()))
  let spelling = absolute
  for (let links = 0; links <= MAX_LINKS; links++) {
    if (isInside(workspace, spelling)) return spelling
    const link = pathAndParents(spelling).findLast(isLink)
    if (!link) break
    spelling = resolve(dirname(link), readlinkSync(link), relative(link, spelling))
  }
  return absolute
}

function isLink(path: string): boolean {
  return existsSync(path) && lstatSync(path).isSymbolicLink()
}

/** The real path, unless a link in the checkout, which a pull request can plant, leads out of it. */
export function followLinks(workspace: string, path: string): string {
  const real = realPath(path)
  if (isInside(workspace, path) && !isInside(workspace, real))
    throw new Error('a link leads out of the workspace. Name the real path instead')
  return real
}

/** The text of a file that a person saved. Throws an Error that gives the cause and the remedy. */
export function readTextFile(workspace: string, path: string): string {
  const real = followLinks(workspace, path)
  if (!existsSync(real))
    throw new Error('there is no such file. A relative path starts at the workspace, so check out the repository first')
  const stats = statSync(real)
  if (!stats.isFile()) throw new Error('it is not a regular file')
  if (stats.size > MAX_PROMPT_BYTES) {
    throw new Error(
      `it has ${formatNumber(stats.size)} bytes, and Codex takes ${formatNumber(PROMPT_LIMIT)} characters. Leave it in the workspace, and name it in the prompt`,
    )
  }
  const text = decodeText(readFileSync(real))
  if (text.includes('\0')) throw new Error('it is binary, or UTF-16 with no byte order mark. Save it as UTF-8')
  return text
}

/** As `readTextFile`, for a file in which every character counts. A log may have a stray byte, but not a prompt. */
export function readExactTextFile(workspace: string, path: string): string {
  const text = readTextFile(workspace, path)
  if (text.includes('\uFFFD') && !isUtf8(readFileSync(path)))
    throw new Error('it has bytes that are not UTF-8. Save it as UTF-8')
  if (!text.trim()) throw new Error('it is blank')
  return text
}

export function fileFailure(label: string, path: string, error: unknown): Failure {
  return new Failure('invalid-input', `${label} ${path} can't be used: ${messageOf(error)}.`)
}

/** Applies `use` to a path from an input, and notes what it throws as a mistake in that input. */
export function resolvePathInput<T>(
  reader: InputReader,
  name: InputName,
  path: string | undefined,
  use: (workspace: string, path: string) => T,
): T | undefined {
  try {
    return path === undefined ? undefined : use(reader.workspace, resolvePath(reader, path))
  } catch (error) {
    reader.addError(fileFailure(reader.label(name), path ?? '', error).message)
    return undefined
  }
}

export function existingFolder(workspace: string, path: string): string {
  const real = followLinks(workspace, path)
  if (!statSync(real, { throwIfNoEntry: false })?.isDirectory()) throw new Error('there is no such folder')
  return real
}

export function writableFile(workspace: string, path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats && !stats.isFile()) throw new Error('it is a folder or a device. Name a file')
  return join(followLinks(workspace, dirname(path)), basename(path))
}

export function existingPath(workspace: string, path: string): string {
  const real = followLinks(workspace, path)
  if (!existsSync(real)) throw new Error('there is no such file or folder. Give one path a line, with no wildcard')
  return real
}
