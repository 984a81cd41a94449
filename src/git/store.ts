import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** An empty repository of the action's own, with no hooks. `config` is in the syntax of git's config file. */
export function createStore(folder: string, config: string[]): void {
  for (const name of ['objects/info', 'refs', 'info']) mkdirSync(join(folder, name), { recursive: true })
  writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/none\n')
  // Nothing here is kept, so speed matters more than size or durability.
  const core = ['[core]', 'repositoryformatversion = 1', 'looseCompression = 1', 'fsync = none', 'safecrlf = false']
  // Refuses the names that macOS takes for `.git`, whichever system this runs on.
  core.push('protectHFS = true')
  writeFileSync(
    join(folder, 'config'),
    `${['[gc]', 'auto = 0', '[maintenance]', 'auto = false', ...core, ...config].join('\n')}\n`,
  )
}
