// Git compares trees, so each side of a list of files becomes a flat tree whose entries are named by their index.
// One process then compares any versions in any order, no path has to be quoted, and no .gitattributes has a say.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LineSplitter } from '../text/lines.ts'
import { type FileChange, isBlob, type PartialClone } from './partial-clone.ts'

/** A longer line comes in pieces, on lines that start with a backslash. */
const LINE_BYTES = 8_000

/** The hunks of one file, or why there are none. They are empty if its content is the same. */
export type Patch = { text: string } | { problem: 'binary' | 'too long' }

interface PatchOptions {
  maxLength: number
  /** Whether to compare a file as text even if it has a NUL byte. */
  isText: (path: string) => boolean
}

/** Joins each deletion and addition that git takes for a rename. */
export async function pairRenames(clone: PartialClone, files: FileChange[]): Promise<FileChange[]> {
  const candidates = files.filter(({ before, after }) => !before !== !after && isBlob(before ?? after))
  if (!candidates.some(({ before }) => before) || !candidates.some(({ after }) => after)) return files
  const trees = await flatTrees(clone, candidates, () => '')
  const listing = await clone.git.run(['diff-tree', '--find-renames', '--name-status', '--diff-filter=R', ...trees])
  const origins = new Map(
    [...listing.matchAll(/^R\d+\t(\d+)\t(\d+)$/gm)].map(([, from, to]) => [
      candidates[Number(to)],
      candidates[Number(from)],
    ]),
  )
  const moved = new Set(origins.values())
  return files.flatMap((file) => {
    const origin = origins.get(file)
    if (origin) return { ...file, oldPath: origin.path, before: origin.before }
    return moved.has(file) ? [] : file
  })
}

/** Gives `onPatch` each file in turn. Only one patch is in memory at a time. */
export async function forEachPatch(
  clone: PartialClone,
  files: FileChange[],
  { maxLength, isText }: PatchOptions,
  onPatch: (file: FileChange, patch: Patch) => void,
): Promise<void> {
  if (files.length === 0) return
  writeFileSync(join(clone.folder, 'info/attributes'), '*.text diff\n')
  const trees = await flatTrees(clone, files, ({ path }) => (isText(path) ? '.text' : ''))

  let current = 0
  let lines: string[] = []
  let length = 0
  let isBinary = false
  /** Git prints nothing for a file whose content is the same, so this may pass several. */
  function advanceTo(index: number): void {
    for (const file of files.slice(current, index)) {
      onPatch(
        file,
        isBinary ? { problem: 'binary' } : length > maxLength ? { problem: 'too long' } : { text: lines.join('\n') },
      )
      lines = []
      length = 0
      isBinary = false
    }
    current = index
  }
  const splitter = new LineSplitter(LINE_BYTES, ({ text, continued }) => {
    const header = !continued && /^diff --git a\/(\d+)/.exec(text)
    if (header) advanceTo(Number(header[1]))
    else if (length === 0 && !text.startsWith('@@')) isBinary ||= text.startsWith('Binary files')
    else {
      length += text.length + 1
      if (length <= maxLength) lines.push(continued ? `\\${plainLine(text)}` : plainLine(text))
    }
  })
  await clone.git.run(['diff-tree', '--patch', '--no-renames', ...trees], { onStdout: (chunk) => splitter.push(chunk) })
  splitter.end()
  advanceTo(files.length)
}

/** A line without what its file's encoding adds: a carriage return, a byte order mark, or the NUL bytes of UTF-16. */
export function plainLine(line: string): string {
  return line.replace(/[\0\uFEFF]/g, '').replace(/\r$/, '')
}

async function flatTrees(clone: PartialClone, files: FileChange[], suffixOf: (file: FileChange) => string) {
  await clone.fetchBlobs(files.flatMap(({ before, after }) => [before, after]))
  const treeOf = (side: 'before' | 'after') => {
    const entries = files.flatMap((file, index) => {
      const entry = file[side]
      return isBlob(entry) ? `100644 blob ${entry.id}\t${String(index).padStart(8, '0')}${suffixOf(file)}\n` : []
    })
    return clone.git.run(['mktree'], { input: entries.join('') })
  }
  return Promise.all([treeOf('before'), treeOf('after')])
}
