import { posix } from 'node:path'

const SOURCE_CODE =
  /\.([cm]?[jt]sx?|vue|svelte|html?|s?css|py|rb|php|pl|lua|r|go|rs|zig|[ch](c|h|pp|xx)?|mm?|swift|java|kts?|scala|groovy|gradle|cs|fs|vb|dart|exs?|erl|hs|ml|clj|sql|sol|tf|ya?ml|toml|(ba|z)?sh|ps[dm]?1|bat|cmd)$|(^|\/)(Makefile|Dockerfile)$/i
const DOCUMENTATION = /\.(mdx?|markdown|rst|adoc|txt)$|(^|\/)(docs?|documentation)\//i
const DATA =
  /\.([ct]sv|jsonl|ndjson|geojson|snap|svg|pot?|ipynb|log)$|(^|\/)(fixtures?|__snapshots__|testdata|vendor)\//i
/** These look like prose, and are build files. */
const BUILD_FILE = /(^|\/)(CMakeLists|requirements[^/]*)\.txt$/i
const LAYOUT_FOLDER = /(?<=^|\/)(src|lib|main|tests?|specs?|__tests__)\//g
const TEST_AFFIX = /^test_|[._-](test|spec)s?$|Tests?$/g

/** A NUL byte makes git take a file for binary, which must not be a way to hide code. */
export function isSourceCode(path: string): boolean {
  return SOURCE_CODE.test(path)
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
