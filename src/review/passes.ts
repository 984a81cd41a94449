import { diffHeader } from '../context/diff.ts'
import { forEachPatch } from '../git/file-diffs.ts'
import { SUBMODULE } from '../git/objects.ts'
import type { FileChange, PartialClone } from '../git/partial-clone.ts'
import { secrets } from '../secrets/redactor.ts'
import { inReadingOrder, isDisguisedText, isSourceCode, topicOf } from './file-kinds.ts'
import { numberLines } from './hunks.ts'

/** In characters: about 60,000 tokens, which leaves a model room to look around. */
export const PASS_LENGTH = 250_000
const MAX_PASSES = 16

/** A file's diff, or a piece of one that is too long for a pass. */
interface Part {
  file: FileChange
  topic: string
  text: string
}

/** What one thread with the model reads. */
export type Pass = Part[]

export interface Division {
  passes: Pass[]
  binary: FileChange[]
  /** These wait for the next run. */
  deferred: FileChange[]
  /** No run has room for one of these. */
  oversized: FileChange[]
}

const lengthOf = (parts: Part[]) => parts.reduce((total, { text }) => total + text.length + 2, 0)

/** Divides the diffs of `files` among passes. A file is taken whole or not at all. Those in `first` go before all others. */
export async function divideIntoPasses(
  clone: PartialClone,
  files: FileChange[],
  passLength: number,
  first: FileChange[] = [],
): Promise<Division> {
  const division: Division = { passes: [], binary: [], deferred: [], oversized: [] }
  const maxLength = MAX_PASSES * passLength
  const take: Parameters<typeof forEachPatch>[3] = (file, patch) => {
    if ('problem' in patch) return void division[patch.problem === 'binary' ? 'binary' : 'oversized'].push(file)
    const parts = splitIntoParts(file, patch.text, passLength)
    const passes = parts.reduce((passes, part) => withPart(passes, part, passLength), division.passes)
    if (passes.length <= MAX_PASSES) division.passes = passes
    else division[parts.length > MAX_PASSES ? 'oversized' : 'deferred'].push(file)
  }
  await forEachPatch(
    clone,
    [...new Set([...first, ...inReadingOrder(files)])],
    { maxLength, isText: isSourceCode },
    take,
  )

  const disguised: FileChange[] = []
  for (const file of division.binary.splice(0))
    ((await isDisguisedText(clone, file)) ? disguised : division.binary).push(file)
  await forEachPatch(clone, disguised, { maxLength, isText: () => true }, take)
  return division
}

function withPart(passes: Pass[], part: Part, passLength: number): Pass[] {
  const last = passes.at(-1)
  if (!last) return [[part]]
  const earlier = passes.slice(0, -1)
  if (lengthOf(last) + lengthOf([part]) <= passLength) return [...earlier, [...last, part]]
  // A small folder moves on to the next pass together.
  const start = last.findLastIndex(({ topic }) => topic !== part.topic) + 1
  const related = [...last.slice(start), part]
  return lengthOf(related) <= passLength / 2 ? [...earlier, last.slice(0, start), related] : [...passes, [part]]
}

function splitIntoParts(file: FileChange, patch: string, passLength: number): Part[] {
  const header = [diffHeader(file.before && file.oldPath, file.after && file.path), ...notesOn(file)].join('\n')
  const texts: string[] = []
  let text = patch ? header : `${header}\n(no line changed)`
  // A secret of several lines is redacted line by line, which keeps the numbers true.
  for (const line of patch ? numberLines(secrets.redact(patch)) : []) {
    if (text.length + line.length + 3 > passLength) {
      texts.push(text)
      text = `${header}\n(continued from another pass)`
    }
    text += `\n${line}`
  }
  return [...texts, text].map((text) => ({ file, topic: topicOf(file.path), text }))
}

/** What the hunks do not show. */
function notesOn({ before, after }: FileChange): string[] {
  const notes = [before, after].flatMap((entry) =>
    entry?.mode === SUBMODULE ? `(${entry === before ? 'was' : 'is'} a submodule at ${entry.id})` : [],
  )
  const isModeNew = after && after.mode !== (before?.mode ?? '100644')
  return isModeNew ? [...notes, `(git mode ${after.mode})`] : notes
}
