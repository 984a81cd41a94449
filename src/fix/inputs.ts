import { readName } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'

/** What `git check-ref-format --branch` takes. */
const BRANCH = /^(?![-./])(?!.*(\.\.|\/\/|\/\.|@\{|\.lock(\/|$)))[^\s\p{Cc}~^:?*[\\]+(?<![./])$/u

/** The inputs that both jobs of the fix flow take. */
export function readFixInputs(reader: InputReader) {
  return { name: readName(reader), base: readBranch(reader, 'base'), protectedPaths: reader.globs('protected-paths') }
}

export function readBranch(reader: InputReader, name: 'base' | 'branch'): string | undefined {
  return reader.matching(name, BRANCH, 'the name of a branch')?.replace(/^refs\/heads\//, '')
}
