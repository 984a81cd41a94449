// The folders of src/, from the top down. A folder may import only from the rows below its own.
import { dirname, join, relative, sep } from 'node:path'
import ts from 'typescript'

const LAYERS = [
  ['index.ts', 'cli'],
  ['main.ts'],
  ['modes'],
  ['fix', 'release', 'review', 'setup', 'triage'],
  ['agent', 'context', 'handover', 'patch'],
  ['inputs'],
  ['gateway', 'github', 'isolation'],
  ['codex', 'git'],
  ['actions'],
  ['markdown', 'net', 'process'],
  ['files', 'secrets', 'text'],
  ['failure.ts'],
]

const folderOf = (path) => relative('src', path).split(sep)[0]
const layerOf = (folder) => LAYERS.findIndex((folders) => folders.includes(folder))

/** One line for each import that points up or sideways. `files` maps paths such as `src/fix/apply.ts` to their source. */
export function layerViolations(files) {
  return [...files].flatMap(([path, source]) => {
    const folder = folderOf(path)
    if (layerOf(folder) === -1) return [`${path}: add ${folder} to a layer in scripts/layers.ts`]
    return ts
      .preProcessFile(String(source))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => folderOf(join(dirname(path), fileName)))
      .filter((imported) => imported !== folder && layerOf(imported) <= layerOf(folder))
      .map((imported) => `${path} imports from ${imported}`)
  })
}
