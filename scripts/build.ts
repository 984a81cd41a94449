import { chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { rolldown } from 'rolldown'

const ENTRIES = { index: 'src/index.ts', cli: 'src/cli/index.ts' }
const MAIN = 'src/main.ts'
const AGENT = 'src/agent/agent.ts'
const OCTOKIT = 'src/github/octokit.ts'
const MODES = 'src/modes/on-demand.ts'
/** Each wraps a large library, and is loaded only by a step that needs it. */
const ON_DEMAND = [
  'src/codex/registry.ts',
  'src/codex/schema.ts',
  'src/gateway/websocket.ts',
  'src/handover/artifacts.ts',
  'src/patch/secretlint.ts',
]
/** @actions/core imports these for `getIDToken`, which we don't call. Only the artifact client uses them. */
const TOOLKIT_HTTP = /node_modules[\\/](@actions[\\/]http-client|undici|tunnel)[\\/]/
/** Azure's client and a zip writer hang on this one function, and a job that only downloads has no use for them. */
const UPLOADER = resolve('node_modules/@actions/artifact/lib/internal/upload/upload-artifact.js')
/** The uploader and secretlint share it. */
const DEBUG = /node_modules[\\/](debug|ms|supports-color|has-flag)[\\/]/
/** These chunks hold nearly all of our own code. */
const WITH_SOURCE_MAP = ['main.js.map', 'action.js.map', 'agent.js.map', 'modes.js.map']

/** Builds the action into an empty `folder`, so that no stale chunk survives. */
export async function build(folder, plugins = []) {
  rmSync(folder, { recursive: true, force: true })
  const bundle = await rolldown({
    input: ENTRIES,
    platform: 'node',
    treeshake: { moduleSideEffects: [{ test: TOOLKIT_HTTP, sideEffects: false }] },
    preserveEntrySignatures: false,
    plugins: [...plugins, loadUploaderOnDemand()],
  })
  await bundle.write({
    dir: folder,
    // An ES module that imports node:http makes Node load all of `fetch` too, to fill in the module's exports.
    format: 'cjs',
    strict: true,
    chunkFileNames: '[name].js',
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [
        { name: 'debug', test: DEBUG },
        { name: chunkNamer(), debugName: 'shared' },
      ],
    },
    comments: false,
    // V8 reads a file faster if each character is one byte.
    charset: 'ascii',
    minifyInternalExports: false,
    sourcemap: true,
    sourcemapExcludeSources: true,
  })
  await bundle.close()
  const unusedMaps = readdirSync(folder).filter((name) => name.endsWith('.map') && !WITH_SOURCE_MAP.includes(name))
  for (const name of unusedMaps) rmSync(join(folder, name))
  chmodSync(join(folder, 'cli.js'), 0o755)
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n')
}

function loadUploaderOnDemand() {
  const standIn = '\0uploader'
  const code = `export const uploadArtifact = async (...args) => (await import(${JSON.stringify(UPLOADER)})).uploadArtifact(...args)`
  return {
    name: 'uploader on demand',
    resolveId: (source) => (source === './upload/upload-artifact.js' ? standIn : null),
    load: (id) => (id === standIn ? code : null),
  }
}

/** Keeps our code apart from the libraries, so that a change to it makes a diff that can be read. */
function chunkNamer() {
  let roots
  return (id, graph) => {
    roots ??= [...Object.values(ENTRIES), MAIN, OCTOKIT, AGENT, MODES, ...ON_DEMAND].map((path) => ({
      path,
      ids: importsOf(path, graph),
    }))
    const users = roots.filter(({ ids }) => ids.has(id)).map(({ path }) => path)
    if (users.includes(OCTOKIT) && !users.includes(MAIN)) return 'octokit'
    // A module with one user, or only the uploader, stays in that user's own chunk.
    const isPrivate = users.length <= 1 && ![MAIN, AGENT, MODES].includes(users[0])
    if (id === resolve(MAIN) || TOOLKIT_HTTP.test(id) || isPrivate) return null
    if (!id.startsWith(resolve('src'))) return 'libraries'
    if (users.includes(MAIN)) return 'action'
    if (users.includes(AGENT)) return 'agent'
    return users.includes(MODES) ? 'modes' : 'action'
  }
}

/** A module, and all that it imports statically. */
function importsOf(path, graph) {
  const ids = new Set([resolve(path)])
  for (const id of ids) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) ids.add(imported)
  return ids
}
