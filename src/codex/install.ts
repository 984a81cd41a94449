import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Step } from '../actions/step.ts'
import { platform } from '../process/platform.ts'
import { Npm } from './npm.ts'
import tested from './release.json' with { type: 'json' }
import { EXACT_VERSION, isAtLeast, SINCE } from './versions.ts'

export interface Codex {
  version: string
  executable: string
  bwrap: string
  /** Runs the JavaScript through which newer models call tools. */
  codeModeHost: string | undefined
  /** Has `rg`, which the model counts on. Older releases leave it to npm's launcher to put that on PATH. */
  toolFolder: string
}

/** Codex from the tool cache, downloaded first if need be. `requested` is a version, a range or a dist-tag. */
export async function installCodex(toolCache: string, requested: string | undefined, step: Step): Promise<Codex> {
  const folderOf = (version: string) => join(toolCache, 'codex', version, platform.target)
  // A folder gets its name only when it is complete and its hash is right.
  const isCached = (version: string) => existsSync(join(folderOf(version), 'codex-package.json'))

  let version = requested ?? tested.version
  if (!EXACT_VERSION.test(version) || !isCached(version)) {
    const npm = new Npm(step)
    const { Registry } = await import('./registry.ts')
    const registry = new Registry(step, npm)
    version = await registry.resolve(version)
    const hashes: Record<string, string> = version === tested.version ? tested.integrity : {}
    if (!isCached(version))
      await registry.download(`${version}-${platform.target}`, hashes[platform.target], folderOf(version))
  }

  const folder = folderOf(version)
  const layout = JSON.parse(readFileSync(join(folder, 'codex-package.json'), 'utf8')) as {
    entrypoint: string
    resourcesDir: string
    pathDir: string
  }
  return {
    version,
    executable: join(folder, layout.entrypoint),
    codeModeHost: isAtLeast(version, SINCE.codeModeHost) ? join(folder, 'bin/codex-code-mode-host') : undefined,
    bwrap: join(folder, layout.resourcesDir, 'bwrap'),
    toolFolder: join(folder, layout.pathDir),
  }
}
