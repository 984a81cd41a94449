import { posix } from 'node:path'
import type { FileChange, PartialClone } from '../git/partial-clone.ts'

const SOURCE_CODE =
  /\.([cm]?[jt]sx?|vue|svelte|html?|s?css|py|rb|php|pl|lua|r|go|rs|zig|[ch](c|h|pp|xx)?|mm?|swift|java|kts?|scala|groovy|gradle|cs|fs|vb|dart|exs?|erl|hs|ml|clj|sql|sol|tf|ya?ml|toml|(ba|z)?sh|ps[dm]?1|bat|cmd)$|\.(mk|cmake|erb|rake|gemspec|bzl|nix)$|(^|\/)([A-Z]\w+file)(\.\w+)?$/i
const DOCUMENTATION = /\.(mdx?|markdown|rst|adoc|txt)$|(^|\/)(docs?|documentation)\//i
const DATA =
  /\.([ct]sv|jsonl|ndjson|geojson|snap|svg|pot?|ipynb|log)$|(^|\/)(fixtures?|__snapshots__|testdata|vendor)\//i
/** These look like prose, and are build files. */
const BUILD_FILE = /(^|\/)(CMakeLists|requirements[^/]*)\.txt$/i
/** As many as git looks at. */
const SNIFFED_BYTES = 8_000
const MEDIA = /\.(png|jpe?g|gif|webp|ico|pdf|woff2?|[ot]tf|mp[34]|zip|t?gz|jar)$/i
const LAYOUT_FOLDER = /(?<=^|\/)(src|lib|main|tests?|specs?|__tests__)\//g
const TEST_AFFIX = /^test_|[._-](test|spec)s?$|Tests?$/g

/** A NUL byte makes git take a file for binary, which must not be a way to hide code. */
export function isSourceCode(path: string): boolean {
  return SOURCE_CODE.test(path)
}

/** The same for a file that no name gives away: it is a script, it was text before, or it is nearly all text. */
export async function isDisguisedText(clone: PartialClone, file: FileChange): Promise<boolean> {
  const after = MEDIA.test(file.path) ? undefined : await clone.read(file.after)
  if (!after) return false
  const before = await clone.read(file.before)
  const start = after.toString('latin1', 0, SNIFFED_BYTES)
  const wasText = before !== undefined && before.length > 0 && !before.includes(0)
  return start.startsWith('#!') || wasText || start.replace(/[\t-\r -~]/g, '').length < start.length / 20
}

/** The folder of a file, where `src/pay` and `tests/pay` are the same. */
export function topicOf(path: string): string {
  return posix.dirname(path.replace(LAYOUT_FOLDER, ''))
}

/** Source, then documentation, then data. Within each, a folder's files are together, and a test follows its subject. */
export function inReadingOrder<T extends { path: string }>(files: T[]): T[] {
  const keyOf = ({ path }: T) => {
    const rank = DATA.test(path) ? 2 : DOCUMENTATION.test(path) && !BUILD_FILE.test(path) ? 1 : 0
    const { name } = posix.parse(path)
    return [rank, topicOf(path), name.replace(TEST_AFFIX, ''), name.length, path].join('\0')
  }
  return files
    .map((file) => ({ file, key: keyOf(file) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ file }) => file)
}
