// What `npm run check` asks of the generated files that are committed.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Every file under `folder`, as a map from its path to its bytes. */
export function readTree(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : []
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name))
  return new Map(paths.map((path) => [path, readFileSync(path)]))
}

export function differingPaths(before, after) {
  const paths = [...new Set([...before.keys(), ...after.keys()])]
  return paths.filter((path) => !(before.has(path) && after.get(path)?.equals(before.get(path)))).sort()
}

/** The files that name a registry: the one in use here, one by its usual form, or any in a lock file's `resolved`. */
export function namingRegistry(files, registryUrl) {
  const { host } = new URL(registryUrl)
  const anyRegistry = /\/\/registry\.[\w-]+\.\w|"resolved": *"https?:/
  return [...files].filter(([, bytes]) => bytes.includes(host) || anyRegistry.test(bytes)).map(([path]) => path)
}
